"""How often an algorithm makes each maze of a board so small that all of them can be listed."""

from collections import Counter
from itertools import combinations

import numpy as np

from spanmaze.boards.square import Square
from spanmaze.graphs.kruskal import kruskal
from spanmaze.mazes.generate import generate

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


def tally(algorithm: str, seeds: range) -> Counter[Passages]:
    """How many of these seeds give each maze."""
    mazes = (generate(BOARD, algorithm, seed, threads=1) for seed in seeds)
    return Counter(tuple(np.flatnonzero(maze.passages).tolist()) for maze in mazes)
