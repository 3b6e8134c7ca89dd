"""How hard a maze is: a heuristic, not tested on people. Recipes depend on it, so it must not change."""

from collections.abc import Callable, Sequence
from math import inf

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.graphs.explorer import explore
from spanmaze.graphs.search import degrees
from spanmaze.mazes.search import Route

MAX_CELLS = 1_000_000
SAMPLE = 32  # mazes that set the bands of a board

LEVELS = {"easy": 0, "medium": 1, "hard": 2}


def score(board: Board, passages: Flags, route: Route) -> float:
    """The decisions on the route, plus a fifth of the cells by which a solver who heads for the goal strays."""
    ways_on = degrees(board.graph, passages)[route.cells[:-1]] - 1
    ways_on[:1] += 1  # no passage led into the start
    offsets = board.centres - board.centres[route.cells[-1]]
    remoteness = (1000 * (offsets**2).sum(axis=1) + 0.25).astype(np.int64)  # whole, so every machine agrees
    astray = explore(board.graph, passages, int(route.cells[0]), remoteness) - len(route.cells)
    return int(5 * np.count_nonzero(ways_on > 1) + astray) / 5


def band(level: str, sample: Sequence[float]) -> Callable[[float], bool]:
    """A test for the lowest quarter, the middle fifth or the highest quarter of the sample's distinct scores."""
    scores = sorted(set(sample))
    if len(scores) < len(LEVELS):
        raise SpanmazeError("mazes on this board are too alike to have three difficulties. Choose a larger size.")
    last = len(scores) - 1
    quarter = last // 4
    middle = max(quarter + 1, 2 * last // 5)
    bands = ((-inf, scores[quarter]), (scores[middle], scores[last - middle]), (scores[last - quarter], inf))
    low, high = bands[LEVELS[level]]
    return lambda value: low <= value <= high
