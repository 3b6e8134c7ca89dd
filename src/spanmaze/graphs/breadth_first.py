"""Breadth-first search: visit the nodes in the order in which they were seen.

The nodes that wait form a queue, so all those one move from the start are visited before any that is two moves away,
and so on. The first goal to come up is therefore a nearest one. For m edges it takes O(m) steps.
"""

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.graphs.puzzle import NOWHERE, Puzzle, neighbours
from spanmaze.graphs.search import UNREACHED, descend
from spanmaze.graphs.trace import SEE, VISIT, Trace, record
from spanmaze.kernels.compile import kernel


@kernel
def breadth_first(puzzle: Puzzle, trace: Trace | None) -> Indices:
    """A shortest route."""
    distance = np.full(puzzle.graph.node_count, UNREACHED, np.int32)
    distance[puzzle.start] = 0
    queue = np.full(puzzle.graph.node_count, puzzle.start)
    head, tail = 0, 1  # the nodes from head to tail are waiting
    while head < tail:
        node = queue[head]
        head += 1
        record(trace, VISIT, node)
        if puzzle.is_goal[node]:
            return descend(puzzle.graph, puzzle.is_open, distance, node)[0]
        for other in neighbours(puzzle, node):
            if distance[other] == UNREACHED:
                distance[other], queue[tail] = distance[node] + 1, other
                tail += 1
                record(trace, SEE, other, node)
    return np.full(0, NOWHERE)
