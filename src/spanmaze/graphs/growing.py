"""A tree that grows one node at a time, as in Prim's and Wilson's algorithms and the backtracker."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.graphs.graph import Graph, Incidence, across, edges_at, incidence
from spanmaze.graphs.trace import KEEP, LOOK, OPEN, REACH, Trace, record
from spanmaze.kernels.compile import helper


class Tree(NamedTuple):
    graph: Graph
    around: Incidence
    reached: Flags  # for each node, whether it is in the tree
    chosen: Flags  # for each edge, the same


@helper
def bare_ground(graph: Graph) -> Tree:
    """A tree with no node yet."""
    return Tree(graph, incidence(graph), np.zeros(graph.node_count, np.bool_), np.zeros(len(graph.ends), np.bool_))


@helper
def plant(graph: Graph, root: int, trace: Trace | None) -> Tree:
    """A tree of one node."""
    tree = bare_ground(graph)
    reach(tree, root, trace)
    return tree


@helper
def reach(tree: Tree, node: int, trace: Trace | None) -> None:
    tree.reached[node] = True
    record(trace, REACH, node)


@helper
def extend(tree: Tree, edge: int, node: int, trace: Trace | None) -> None:
    """Add `edge`, which leads from the tree to `node`."""
    record(trace, LOOK, edge)
    tree.chosen[edge] = True
    record(trace, OPEN, edge)
    reach(tree, node, trace)


@helper
def far_end(tree: Tree, edge: int) -> int:
    """The end of `edge` that is outside the tree, if either is."""
    a, b = tree.graph.ends[edge]
    node: int = b if tree.reached[a] else a
    return node


@helper
def record_kept(tree: Tree, node: int, trace: Trace | None) -> None:
    """Tell the replay that the other edges from the newest node into the tree would now close loops."""
    if trace is not None:
        for edge in edges_at(tree.around, node):
            if not tree.chosen[edge] and tree.reached[across(tree.graph, edge, node)]:
                record(trace, KEEP, edge)
