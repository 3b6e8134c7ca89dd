"""How hard a maze is: a heuristic, not tested on people. Recipes depend on it, so it must not change."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Literal, TypeAlias, get_args

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.kernels.compile import flat_kernel, helper
from spanmaze.mazes.search import Route, Search

MAX_CELLS = 1_000_000
SAMPLE = 32  # mazes that set the bands of a board

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def score(search: Search, route: Route) -> float:
    """The decisions on the route, plus a fifth of the cells by which a solver who heads for the goal strays."""
    ways_on = search.degrees()[route.cells[:-1]] - 1
    ways_on[:1] += 1  # no passage led into the start
    board, (start, goal) = search.board, route.cells[[0, -1]].tolist()
    entered, stack = np.zeros(board.cell_count, np.bool_), np.empty(board.cell_count, np.int32)
    astray = explore(*search.exits, board.centres.reshape(-1), start, goal, entered, stack) - len(route.cells)
    return int(5 * np.count_nonzero(ways_on > 1) + astray) / 5


def band(level: Level, sample: Sequence[float]) -> Callable[[float], bool]:
    """A test for the lowest quarter, the middle fifth or the highest quarter of the sample's distinct scores."""
    scores = sorted(set(sample))
    if len(scores) < len(LEVELS):
        raise SpanmazeError(
            "mazes on this board are too alike to have three difficulties. Choose a larger size or more distant ends.",
            code="difficulty.alike",
        )
    last = len(scores) - 1
    quarter = last // 4
    middle = max(quarter + 1, 2 * last // 5)
    bands = ((-inf, scores[quarter]), (scores[middle], scores[last - middle]), (scores[last - quarter], inf))
    low, high = bands[LEVELS.index(level)]
    return lambda value: low <= value <= high


@flat_kernel
def explore(
    is_open: Flags,
    most: int,
    steps: Indices,
    stride: int,
    centres: Floats,
    start: int,
    goal: int,
    entered: Flags,
    stack: Indices,
) -> int:
    """How many cells a person enters who heads for the goal: depth first, the least remote new neighbour first.

    The first four arguments are a maze's `Exits`. `centres` holds each cell's x and y in turn.
    """
    cell, entered[start], depth, count = start, True, 0, 1
    while cell != goal:
        best, choices = -1, 0
        for way in range(most):
            other = cell + steps[cell * stride + way]
            if is_open[cell * most + way] and not entered[other]:
                if best < 0 or _remoteness(centres, other, goal) < _remoteness(centres, best, goal):
                    best = other
                choices += 1
        if choices > 1:  # worth coming back to
            stack[depth] = cell
            depth += 1
        if choices:
            cell, entered[best] = best, True
            count += 1
        else:
            depth -= 1
            cell = stack[depth]
    return count


@helper
def _remoteness(centres: Floats, cell: int, goal: int) -> int:
    """The squared distance, as a whole number so that every machine agrees."""
    x, y = centres[2 * cell] - centres[2 * goal], centres[2 * cell + 1] - centres[2 * goal + 1]
    return int(1000 * (x * x + y * y) + 0.25)
