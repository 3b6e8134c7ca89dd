"""A*: always go on from the node through which the whole route could be shortest.

That is the node with the least sum of the moves so far and an estimate of the moves still to come. The estimate is
what it would take with no wall in the way. It is never too high, and one move lowers it by one at most, so the first
goal to come up is a nearest one. The better the estimate, the fewer nodes are visited: O(m log m) steps at worst.
"""

from heapq import heappop, heappush

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.graphs.puzzle import NOWHERE, Puzzle, neighbours, route_to
from spanmaze.graphs.trace import SEE, VISIT, Trace, record
from spanmaze.kernels.compile import kernel


@kernel
def astar(puzzle: Puzzle, estimate: Indices, trace: Trace | None) -> Indices:
    """A shortest route. Of two equal sums, the one nearer to a goal goes first."""
    start, count = puzzle.start, puzzle.graph.node_count
    came_from, moves = np.full(count, NOWHERE), np.full(count, count)  # no route has that many moves
    came_from[start], moves[start] = start, 0
    heap = [(estimate[start], estimate[start], start)]
    while heap:
        total, _, node = heappop(heap)
        if total > moves[node] + estimate[node]:  # a shorter way here was found while it waited
            continue
        record(trace, VISIT, node)
        if puzzle.is_goal[node]:
            return route_to(node, came_from)
        for other in neighbours(puzzle, node):
            if moves[node] + 1 < moves[other]:
                came_from[other], moves[other] = node, moves[node] + 1
                heappush(heap, (moves[other] + estimate[other], estimate[other], other))
                record(trace, SEE, other, node)
    return route_to(NOWHERE, came_from)
