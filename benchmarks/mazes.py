"""Making and solving mazes, against SciPy on a ready-made grid graph and against themselves at other sizes."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree

from benchmarks.measure import Row, added_bytes, best_times, peak_bytes
from spanmaze import Circle, Square, generate
from spanmaze.kernels.randomness import key_of, weights


def grid_matrix(side: int) -> csr_array:
    nodes, ends = Square(side, side).graph
    return csr_array((weights(key_of(1), len(ends)) + 1.0, tuple(ends.T)), shape=(nodes, nodes))


def making(side: int, algorithm: str, threads: int = 1) -> Callable[[], object]:
    return lambda: generate(Square(side, side), algorithm, 1, threads=threads)


def speed() -> Iterator[Row]:
    matrix = grid_matrix(2000)
    times = best_times(lambda: minimum_spanning_tree(matrix), making(2000, "kruskal"), making(2000, "prim"))
    scipy, kruskal, prim = (seconds / 2000**2 * 1e9 for seconds in times)
    yield Row("Kruskal against SciPy, 2000x2000", f"{kruskal:.1f} and {scipy:.0f} ns a cell", scipy / kruskal)
    yield Row("Prim against SciPy, 2000x2000", f"{prim:.1f} and {scipy:.0f} ns a cell", scipy / prim)


def growth() -> Iterator[Row]:
    for algorithm in ("kruskal", "prim", "wilson", "backtracker"):
        small, large = best_times(making(1000, algorithm), making(3162, algorithm))
        small, large = small * 1e3, large * 100
        what = f"{algorithm.title()}'s time a cell, at ten times a million cells"
        yield Row(what, f"{large:.1f} and {small:.1f} ns", large / small)


def threads() -> Iterator[Row]:
    one, two = best_times(making(8000, "kruskal"), making(8000, "kruskal", 2))
    yield Row("Kruskal on two threads against one, 8000x8000", f"{two:.2f} and {one:.2f} s", one / two)


def solving() -> Iterator[Row]:
    maze = generate(Square(2000, 2000), seed=1)
    nodes, ends = maze.board.graph
    a, b = ends[maze.passages].T
    matrix = csr_array((np.ones(2 * len(a)), (np.r_[a, b], np.r_[b, a])), shape=(nodes, nodes))
    scipy, ours = best_times(lambda: breadth_first_order(matrix, nodes - 1), maze.solve)
    what = "`solve` against SciPy's `breadth_first_order`, 2000x2000"
    yield Row(what, f"{ours * 1e3:.0f} and {scipy * 1e3:.0f} ms", scipy / ours)


def memory() -> Iterator[Row]:
    making(4000, "kruskal")()  # so that the measured process does not compile
    peak = peak_bytes("import spanmaze; spanmaze.generate(spanmaze.Square(10000, 10000), seed=1, threads=1)")
    figures = f"{peak / 1e6:.0f} MB, whole process"
    yield Row("Kruskal's peak memory, 10000x10000", figures, peak / 1e8, " bytes a cell")
    for board, cells in ("Hex(1000, 1000)", 1e6), ("Circle(550)", Circle(550).cell_count):
        added = added_bytes("from spanmaze import *", f"generate({board}, seed=1)")
        yield Row(f"The memory that a maze on `{board}` adds", f"{added / 1e6:.0f} MB", added / cells, " bytes a cell")
