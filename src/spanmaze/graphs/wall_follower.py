"""The wall follower: keep the left hand on a wall, and walk.

It needs no memory of the maze. In a perfect maze all the walls are of one piece, so the hand passes every cell, in
O(m) steps for m edges. With loops, some walls are islands. If the hand is on one piece of wall and the goal lies only
beside others, the walk comes back to where it began and would go round for ever.
"""

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.graphs.graph import Incidence, across, edges_at
from spanmaze.graphs.puzzle import NOWHERE, Puzzle, route_to
from spanmaze.graphs.trace import ISLAND, VISIT, Trace, record
from spanmaze.kernels.compile import kernel


@kernel
def wall_follower(puzzle: Puzzle, clockwise: Incidence, first_side: int, trace: Trace | None) -> Indices:
    """The walk to a goal, less its wrong turns. The hand begins on side `first_side` of the start.

    `clockwise` lists each node's sides in turn: an edge, or `NOWHERE` for the border.
    """
    node, side = puzzle.start, first_side
    came_from = np.full(puzzle.graph.node_count, NOWHERE)  # only to report the route; the walk never looks at it
    came_from[node] = node
    record(trace, VISIT, node)
    while not puzzle.is_goal[node]:
        sides = edges_at(clockwise, node)
        side = (side + 1) % len(sides)  # the hand slides on to the next side
        if sides[side] != NOWHERE and puzzle.is_open[sides[side]]:  # an opening: go through it
            edge, before = sides[side], node
            node = across(puzzle.graph, edge, node)
            side = int(np.argmax(edges_at(clockwise, node) == edge))
            if came_from[node] == NOWHERE:
                came_from[node] = before
            record(trace, VISIT, node)
        if node == puzzle.start and side == first_side:
            record(trace, ISLAND, node)
            return route_to(NOWHERE, came_from)
    return route_to(node, came_from)
