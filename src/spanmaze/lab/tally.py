"""How often an algorithm makes each maze of a board so small that all of them can be listed."""

from collections import Counter
from itertools import combinations

import numpy as np

from spanmaze.boards.square import Square
from spanmaze.graphs.kruskal import kruskal
from spanmaze.kernels.randomness import key_of
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.twins import Job

BOARD = Square(3, 2)

Passages = tuple[int, ...]  # the walls removed, in order of id


def all_mazes() -> list[Passages]:
    """Every way to remove one wall fewer than there are cells, and close no loop.

    >>> len(all_mazes())
    15
    """
    choices = combinations(range(BOARD.wall_count), BOARD.cell_count - 1)
    return [walls for walls in choices if _has_no_loop(walls)]


def _has_no_loop(walls: Passages) -> bool:
    graph = BOARD.graph._replace(ends=BOARD.graph.ends[list(walls)])
    return bool(kruskal(graph, np.arange(len(walls)), None).all())


def tally(algorithm: AlgorithmName, seeds: range) -> Counter[Passages]:
    """How many of these seeds give each maze."""
    carve, root = ALGORITHMS[algorithm].carve, BOARD.cell_at(BOARD.default_ends()[0])
    return Counter(tuple(carve(Job(BOARD, root, key_of(seed))).nonzero()[0].tolist()) for seed in seeds)
