"""Making mazes, against SciPy's minimum spanning tree of a ready-made grid graph."""

from collections.abc import Callable, Iterator

from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from benchmarks.measure import Row, best_times, peak_bytes
from spanmaze import Square, generate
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
    yield Row("Kruskal against SciPy, 2000x2000", f"{kruskal:.1f} and {scipy:.0f} ns a cell", scipy / kruskal, 25)
    yield Row("Prim against SciPy, 2000x2000", f"{prim:.1f} and {scipy:.0f} ns a cell", scipy / prim, 12)


def memory() -> Iterator[Row]:
    making(1000, "kruskal")()  # so that the measured process does not compile
    peak = peak_bytes("import spanmaze; spanmaze.generate(spanmaze.Square(10000, 10000), seed=1, threads=1)")
    figures = f"{peak / 1e6:.0f} MB, whole process"
    yield Row("Kruskal's peak memory, 10000x10000", figures, peak / 1e8, 4, " bytes a cell", at_most=True)
