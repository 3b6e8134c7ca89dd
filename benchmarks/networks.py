"""A general graph, against SciPy's minimum spanning tree of its ready-made matrix."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from benchmarks.measure import Row, added_bytes, best_times

NODES, EDGES = 1_000_000, 8_000_000


def jobs() -> tuple[Callable[[], object], Callable[[], object]]:
    from spanmaze import minimum_spanning_forest

    random = np.random.default_rng(1)
    (u, v), weights = random.integers(NODES, size=(2, EDGES), dtype=np.int32), random.random(EDGES)
    matrix = csr_array((weights, (u, v)), shape=(NODES, NODES))
    minimum_spanning_forest(u[:200_000] % 9999, v[:200_000] % 9999, weights[:200_000])  # load the kernels
    return lambda: minimum_spanning_tree(matrix), lambda: minimum_spanning_forest(u, v, weights)


def graph() -> Iterator[Row]:
    scipy, ours = best_times(*jobs())
    yield Row("A million nodes and 8 million edges, against SciPy", f"{ours:.2f} and {scipy:.2f} s", scipy / ours, 5)
    scipy, ours = (
        added_bytes(f"from benchmarks.networks import jobs; job = jobs()[{side}]", "job()") for side in (0, 1)
    )
    figures = f"{ours / 1e6:.0f} and {scipy / 1e6:.0f} MB"
    yield Row("The memory that this adds, against SciPy", figures, ours / scipy, 1, at_most=True)
