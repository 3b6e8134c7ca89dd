"""A general graph, against SciPy's minimum spanning tree of its ready-made matrix."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from networkx import read_weighted_edgelist
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from benchmarks.measure import Row, added_bytes, best_times
from spanmaze import load_network, minimum_spanning_forest
from spanmaze.kernels.choice import forced

NODES, EDGES = 1_000_000, 8_000_000


def jobs() -> tuple[Callable[[], object], Callable[[], object]]:
    random = np.random.default_rng(1)
    (u, v), weights = random.integers(NODES, size=(2, EDGES), dtype=np.int32), random.random(EDGES)
    matrix = csr_array((weights, (u, v)), shape=(NODES, NODES))
    with forced("compiled"):  # load the kernels
        minimum_spanning_forest(u[:200_000] % 9999, v[:200_000] % 9999, weights[:200_000])
    return lambda: minimum_spanning_tree(matrix), lambda: minimum_spanning_forest(u, v, weights)


def graph() -> Iterator[Row]:
    scipy, ours = best_times(*jobs())
    yield Row("A million nodes and 8 million edges, against SciPy", f"{ours:.2f} and {scipy:.2f} s", scipy / ours)
    scipy, ours = (
        added_bytes(f"from benchmarks.networks import jobs; job = jobs()[{side}]", "job()") for side in (0, 1)
    )
    figures = f"{ours / 1e6:.0f} and {scipy / 1e6:.0f} MB"
    yield Row("The memory that this adds, against SciPy", figures, ours / scipy)


def graph_file() -> Iterator[Row]:
    random = np.random.default_rng(1)
    columns = *random.integers(NODES, size=(2, EDGES)).tolist(), random.random(EDGES).tolist()
    with TemporaryDirectory() as folder:
        path = Path(folder, "graph.csv")
        with path.open("w") as file:
            file.writelines(f"{a},{b},{weight}\n" for a, b, weight in zip(*columns, strict=True))
        ours, networkx = best_times(
            lambda: load_network(path), lambda: read_weighted_edgelist(path, delimiter=","), rounds=1
        )
    yield Row("Reading that graph from CSV, against NetworkX", f"{ours:.0f} and {networkx:.0f} s", networkx / ours)
