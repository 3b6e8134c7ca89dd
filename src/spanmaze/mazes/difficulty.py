"""How hard a maze is: a heuristic, not tested on people. Recipes depend on it, so it must not change."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Literal, TypeAlias, get_args

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.graphs.search import degrees
from spanmaze.kernels.compile import kernel
from spanmaze.mazes.search import Route

MAX_CELLS = 1_000_000
SAMPLE = 32  # mazes that set the bands of a board

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def score(board: Board, passages: Flags, route: Route) -> float:
    """The decisions on the route, plus a fifth of the cells by which a solver who heads for the goal strays."""
    ways_on = degrees(board.graph, passages)[route.cells[:-1]] - 1
    ways_on[:1] += 1  # no passage led into the start
    offsets = board.centres - board.centres[route.cells[-1]]
    remoteness = (1000 * (offsets**2).sum(axis=1) + 0.25).astype(np.int64)  # whole, so every machine agrees
    astray = explore(board.graph, passages, int(route.cells[0]), remoteness) - len(route.cells)
    return int(5 * np.count_nonzero(ways_on > 1) + astray) / 5


def band(level: Level, sample: Sequence[float]) -> Callable[[float], bool]:
    """A test for the lowest quarter, the middle fifth or the highest quarter of the sample's distinct scores."""
    scores = sorted(set(sample))
    if len(scores) < len(LEVELS):
        raise SpanmazeError(
            "mazes on this board are too alike to have three difficulties. Choose a larger size.",
            code="difficulty.alike",
        )
    last = len(scores) - 1
    quarter = last // 4
    middle = max(quarter + 1, 2 * last // 5)
    bands = ((-inf, scores[quarter]), (scores[middle], scores[last - middle]), (scores[last - quarter], inf))
    low, high = bands[LEVELS.index(level)]
    return lambda value: low <= value <= high


@kernel
def explore(graph: Graph, is_open: Flags, start: int, remoteness: Indices) -> int:
    """How many nodes a person enters who heads for the goal: depth first, the least remote new neighbour first.

    It ends at a node of remoteness 0, or when it has been everywhere that it can reach.
    """
    around = incidence(graph)
    entered = np.zeros(graph.node_count, np.bool_)
    entered[start] = True
    stack = np.full(graph.node_count, start, np.int32)
    depth = count = 1
    while depth > 0 and remoteness[stack[depth - 1]] > 0:
        node, best = stack[depth - 1], -1
        for edge in edges_at(around, node):
            other = across(graph, edge, node)
            if is_open[edge] and not entered[other] and (best < 0 or remoteness[other] < remoteness[best]):
                best = other
        if best < 0:
            depth -= 1
        else:
            stack[depth], entered[best] = best, True
            depth += 1
            count += 1
    return count
