"""Small mazes made and solved in bulk, against a loop over SciPy on a ready-made grid graph."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree

from benchmarks.mazes import grid_matrix
from benchmarks.measure import Row, best_times
from spanmaze.datasets import make_dataset

SIDE, OURS, THEIRS = 16, 100_000, 2_000


def with_scipy() -> None:
    matrix, random = grid_matrix(SIDE), np.random.default_rng(1)
    for _ in range(THEIRS):
        matrix.data = 1 + random.random(matrix.nnz)
        _, before = breadth_first_order(minimum_spanning_tree(matrix), 0, directed=False)
        route = [SIDE * SIDE - 1]
        while route[-1]:
            route.append(before[route[-1]])


def with_spanmaze() -> None:
    make_dataset(SIDE, OURS, seed=1, threads=1)


def datasets() -> Iterator[Row]:
    our_time, their_time = best_times(with_spanmaze, with_scipy)
    ours, theirs = OURS / our_time, THEIRS / their_time
    figures = f"{ours:,.0f} and {theirs:,.0f} mazes a second"
    yield Row("`make_dataset` against a loop over SciPy, 16x16, made and solved", figures, ours / theirs)
