"""Every peer at a size that it can finish, and the floor: hashing each wall's weight and nothing more."""

from collections.abc import Callable, Iterator
from pathlib import Path

import networkx
import numpy as np
import rustworkx
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from scipy.sparse.csgraph import minimum_spanning_tree

from benchmarks.bar_chart import bar_chart
from benchmarks.mazes import grid_matrix, making
from benchmarks.measure import Row, best_times
from spanmaze.kernels.choice import forced
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.randomness import key_of, weight

CHART = Path(__file__).parent.parent / "docs/images/speed.svg"


@kernel
def hash_walls(key: np.uint64, row: np.ndarray, rows: int) -> None:
    for first in range(0, rows * len(row), len(row)):
        for wall in range(len(row)):
            row[wall] ^= weight(key, first + wall)


def jobs() -> dict[str, tuple[int, Callable[[], object]]]:
    row, matrix = np.zeros(100_000, np.uint32), grid_matrix(2000)
    slow = networkx.from_scipy_sparse_array(grid_matrix(300))
    rust, entries = rustworkx.PyGraph(), grid_matrix(1000).tocoo()
    rust.extend_from_weighted_edge_list(zip(*(a.tolist() for a in (*entries.coords, entries.data)), strict=True))
    return {
        "spanmaze, Kruskal": (2000, making(2000, "kruskal")),
        "spanmaze, Prim": (2000, making(2000, "prim")),
        "spanmaze, Wilson": (2000, making(2000, "wilson")),
        "spanmaze, backtracker": (2000, making(2000, "backtracker")),
        "hashing alone": (2000, lambda: hash_walls(key_of(1), row, 80)),
        "SciPy": (2000, lambda: minimum_spanning_tree(matrix)),
        "rustworkx": (1000, lambda: rustworkx.minimum_spanning_edges(rust, float)),
        "NetworkX": (300, lambda: list(networkx.minimum_spanning_edges(slow))),
        "mazelib, Prim": (200, Prims(200, 200).generate),
        "mazelib, Kruskal": (50, Kruskal(50, 50).generate),
    }


def peers() -> Iterator[Row]:
    every = jobs()
    with forced("compiled"):
        times = best_times(*(job for _, job in every.values()), rounds=3)
    sides = {name: side for name, (side, _) in every.items()}
    costs = {name: seconds / sides[name] ** 2 * 1e9 for name, seconds in zip(every, times, strict=True)}
    bars = {f"{name} ({sides[name]}x{sides[name]})": costs[name] for name in sorted(costs, key=costs.get)}
    CHART.write_text(bar_chart("Nanoseconds a cell on one thread, on a log scale", bars))
    for name, cost in costs.items():
        what = f"The time a cell of {name} at {sides[name]}x{sides[name]}, against our Kruskal"
        if not name.startswith(("spanmaze", "SciPy")):
            yield Row(what, f"{cost:,.{int(cost < 10)}f} ns", cost / costs["spanmaze, Kruskal"])
