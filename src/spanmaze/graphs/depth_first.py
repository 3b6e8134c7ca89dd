"""Depth-first search: always go on from the node that was seen last.

The nodes that wait form a stack, so the search follows one corridor to its end before it tries another. It finds a
route if there is one, in O(m) steps for m edges; but where there are loops, that route may be far from the shortest.
"""

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.graphs.puzzle import NOWHERE, Puzzle, neighbours, route_to
from spanmaze.graphs.trace import SEE, VISIT, Trace, record
from spanmaze.kernels.compile import kernel


@kernel
def depth_first(puzzle: Puzzle, trace: Trace | None) -> Indices:
    """Some route."""
    came_from = np.full(puzzle.graph.node_count, NOWHERE)
    came_from[puzzle.start] = puzzle.start
    visited = np.zeros(puzzle.graph.node_count, np.bool_)
    stack = [puzzle.start]
    while stack:
        node = stack.pop()
        if visited[node]:  # it was seen twice, and the later sighting came up first
            continue
        visited[node] = True
        record(trace, VISIT, node)
        if puzzle.is_goal[node]:
            return route_to(node, came_from)
        for other in neighbours(puzzle, node):
            if not visited[other]:
                came_from[other] = node
                stack.append(other)
                record(trace, SEE, other, node)
    return route_to(NOWHERE, came_from)
