"""Random Prim: grow one tree from a root, each time through a random edge of its frontier.

The frontier is the edges that lead from the tree to a node outside it. Crossing one always reaches a new node, so no
loop can close; and while a node is left outside, some edge of the frontier leads towards it.

An edge goes stale when the tree reaches its far end by another way. Searching the frontier for it would be slow, so
it stays until it is drawn, and is thrown away then. Each of m edges goes in and comes out once: O(m) steps.
"""

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.graphs.graph import Graph, across, edges_at
from spanmaze.graphs.growing import Tree, extend, far_end, plant
from spanmaze.graphs.trace import FRONTIER, KEEP, Trace, record
from spanmaze.kernels.bag import Bag, empty_bag, is_empty, put, take_at_random
from spanmaze.kernels.compile import helper, kernel


@kernel
def prim(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """For each edge, whether it is in the tree grown from `root`. `key` seeds the random numbers."""
    tree = plant(graph, root, trace)
    frontier = empty_bag(len(graph.ends), key)
    _widen(frontier, tree, root, trace)
    while not is_empty(frontier):
        edge = take_at_random(frontier)
        node = far_end(tree, edge)
        if not tree.reached[node]:  # or else the edge is stale
            extend(tree, edge, node, trace)
            _widen(frontier, tree, node, trace)
    return tree.chosen


@helper
def _widen(frontier: Bag, tree: Tree, node: int, trace: Trace | None) -> None:
    """Add the edges that lead out of the tree from its newest node."""
    for edge in edges_at(tree.around, node):
        if not tree.reached[across(tree.graph, edge, node)]:
            put(frontier, edge)
            record(trace, FRONTIER, edge)
        elif not tree.chosen[edge]:
            record(trace, KEEP, edge)  # it has just gone stale
