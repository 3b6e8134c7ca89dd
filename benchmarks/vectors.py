"""Read the generated code of a chunk's passes, to see that each became vector instructions."""

import re
from collections.abc import Iterator

import numba

from benchmarks.mazes import making
from benchmarks.measure import Row
from spanmaze.fast import chunk
from spanmaze.fast.area import Area
from spanmaze.kernels.randomness import key_of


def vectors() -> Iterator[Row]:
    making(1000, "kruskal")()  # which makes the helpers known to Numba
    lanes = []

    def compiled(function, *arguments):
        function = numba.njit(function, error_model="numpy")
        result = function(*arguments)
        stores = re.findall(r"store <(\d+) x i\d+> %", function.inspect_llvm(function.signatures[0]))
        lanes.append(max(map(int, stores), default=1))
        return result

    area = Area(0, 0, 256, 256)
    weights = compiled(chunk._weights, area, area, key_of(1))
    choice, heaviest = compiled(chunk._lightest_walls, weights, 256), compiled(chunk._heaviest_walls, weights, 256)
    compiled(chunk._undecided_walls, compiled(chunk._chosen_walls, choice, 256), heaviest, 256)
    compiled(chunk._pass_labels_on, choice, 256, choice.astype("u2"), choice.astype("u2"))
    figures = f"{', '.join(map(str, lanes))} lanes"
    yield Row("A chunk's local passes that store vectors", figures, sum(n > 1 for n in lanes), len(lanes), " passes")
