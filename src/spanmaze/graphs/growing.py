"""The step that Wilson's algorithm and the backtracker share: one more node joins the tree."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.graphs.graph import Graph, Incidence, across, edges_at, incidence
from spanmaze.graphs.trace import KEEP, LOOK, OPEN, REACH, Trace, record
from spanmaze.kernels.compile import helper


class Tree(NamedTuple):
    graph: Graph
    around: Incidence
    reached: Flags
    chosen: Flags


@helper
def plant(graph: Graph, root: int, trace: Trace | None) -> Tree:
    """A tree of one node."""
    tree = Tree(graph, incidence(graph), np.zeros(graph.node_count, np.bool_), np.zeros(len(graph.ends), np.bool_))
    tree.reached[root] = True
    record(trace, REACH, root, 0)
    return tree


@helper
def extend(tree: Tree, edge: int, node: int, trace: Trace | None) -> None:
    """Add `edge`, which leads from the tree to `node`."""
    tree.chosen[edge] = tree.reached[node] = True
    if trace is not None:
        record(trace, LOOK, edge, 0)
        record(trace, OPEN, edge, 0)
        record(trace, REACH, node, 0)
        for other in edges_at(tree.around, node):
            if other != edge and tree.reached[across(tree.graph, other, node)]:
                record(trace, KEEP, other, 0)
