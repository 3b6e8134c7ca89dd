"""Prim's algorithm: grow one tree from a root, each time through the lightest edge of its frontier.

It is `prim` with a heap in place of the bag, so m edges take O(m log m) steps. Every spanning tree must cross the
frontier somewhere, and can only gain by using its lightest edge: the result is a minimum spanning tree. With ties
going to the edge listed first a graph has just one, so Prim ends where Kruskal does.
"""

from heapq import heappop, heappush
from typing import Any

import numpy as np

from spanmaze.base.arrays import Flags, Weights
from spanmaze.graphs.graph import Graph, across, edges_at
from spanmaze.graphs.growing import Tree, bare_ground, extend, far_end, reach
from spanmaze.graphs.trace import FRONTIER, KEEP, Trace, record
from spanmaze.kernels.compile import helper, kernel
from spanmaze.kernels.randomness import weights


@kernel
def prim_weighted(graph: Graph, root: int, edge_weights: Weights, trace: Trace | None) -> Flags:
    """For each edge, whether it is in the minimum spanning forest. Each part of the graph gets a tree of its own."""
    tree = bare_ground(graph)
    for offset in range(graph.node_count):
        node = (root + offset) % graph.node_count
        if not tree.reached[node]:
            _grow(tree, node, edge_weights, trace)
    return tree.chosen


@helper
def _grow(tree: Tree, root: int, edge_weights: Weights, trace: Trace | None) -> None:
    """Prim's loop, over all that `root` can reach."""
    reach(tree, root, trace)
    frontier = _empty_heap(edge_weights)
    _widen(frontier, tree, root, edge_weights, trace)
    while frontier:
        _, edge = heappop(frontier)
        node = far_end(tree, edge)
        if not tree.reached[node]:  # or else the edge is stale
            extend(tree, edge, node, trace)
            _widen(frontier, tree, node, edge_weights, trace)


@helper
def _widen(frontier: list[tuple[Any, Any]], tree: Tree, node: int, edge_weights: Weights, trace: Trace | None) -> None:
    """Add the edges that lead out of the tree from its newest node."""
    for edge in edges_at(tree.around, node):
        if not tree.reached[across(tree.graph, edge, node)]:
            heappush(frontier, (edge_weights[edge], edge))
            record(trace, FRONTIER, edge)
        elif not tree.chosen[edge]:
            record(trace, KEEP, edge)  # it has just gone stale


@helper
def _empty_heap(edge_weights: Weights) -> list[tuple[Any, Any]]:
    """Just `[]`, written so that the compiler can see what it will hold."""
    return [(edge_weights[edge], np.int32(edge)) for edge in range(0)]


def prim_weighted_maze(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """The tree of the same random weights that `kruskal_maze` sorts by."""
    return prim_weighted(graph, root, weights(key, len(graph.ends)), trace)
