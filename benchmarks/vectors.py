"""Read the generated code of a chunk's passes, to see that each became vector instructions."""

import re
from collections.abc import Iterator

import numba
import numpy as np

from benchmarks.mazes import making
from benchmarks.measure import Row
from spanmaze.fast import chunk, peeling
from spanmaze.fast.area import Area
from spanmaze.kernels.choice import forced
from spanmaze.kernels.randomness import key_of


def vectors() -> Iterator[Row]:
    with forced("compiled"):
        making(1000, "kruskal")()  # which makes the helpers known to Numba
    lanes = []

    def inspect(kernel, *arguments):
        function = numba.njit(kernel.__wrapped__, error_model="numpy")
        function(*arguments)
        stores = re.findall(r"store <(\d+) x i\d+> %", function.inspect_llvm(function.signatures[0]))
        lanes.append(max(map(int, stores), default=1))

    side = 256
    area, cells = Area(0, 0, side, side), side * side
    grades, ways = np.empty(2 * cells, np.uint8), np.full(cells, peeling.NEITHER)
    inspect(chunk._grade, area, area, key_of(1), grades)
    inspect(peeling._raise_levels, grades[:cells], grades[cells:], side, ways, *np.zeros((2, cells), np.uint8))
    inspect(peeling.flag_edges, ways, side, *np.zeros((2, cells), np.bool_))
    inspect(peeling._lengthen_hops, ways, side, *np.zeros((3, cells), np.int8))
    figures = f"{', '.join(map(str, lanes))} lanes"
    yield Row("A chunk's local passes that store vectors", figures, sum(n > 1 for n in lanes), " passes")
