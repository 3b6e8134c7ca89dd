"""What a solver is given, and how it reads its route off once it is at a goal.

A route is an array of nodes from the start to a goal. It is empty if the solver found none.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.graphs.graph import Graph, Incidence, across, edges_at
from spanmaze.kernels.compile import helper

NOWHERE = -1


class Puzzle(NamedTuple):
    graph: Graph
    around: Incidence
    is_open: Flags  # for each edge, whether it may be crossed
    start: int
    is_goal: Flags


@helper
def neighbours(puzzle: Puzzle, node: int) -> list[int]:
    """The nodes one move from `node`."""
    return [across(puzzle.graph, edge, node) for edge in edges_at(puzzle.around, node) if puzzle.is_open[edge]]


@helper
def route_to(node: int, came_from: Indices) -> Indices:
    """The route that ends at `node`, found backwards. The start came from itself, and no route ends `NOWHERE`."""
    route, length = np.empty(len(came_from), np.int64), 0
    while node != NOWHERE:
        route[length] = node
        length += 1
        node = NOWHERE if came_from[node] == node else came_from[node]
    return route[:length][::-1].copy()
