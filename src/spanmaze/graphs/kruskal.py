"""Kruskal's algorithm: go through the edges, lightest first, and take each that closes no loop."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.trace import KEEP, LOOK, OPEN, Trace, record
from spanmaze.graphs.union_find import Sets, singletons, union
from spanmaze.kernels.compile import kernel


@kernel
def kruskal(graph: Graph, order: Indices, trace: Trace | None) -> Flags:
    """Begin with every node as a tree of its own."""
    return join(singletons(graph.node_count), graph, order, trace)


@kernel
def join(trees: Sets, graph: Graph, order: Indices, trace: Trace | None) -> Flags:
    """Take the edges in `order`, choosing each one that joins two separate trees."""
    chosen = np.zeros(len(graph.ends), np.bool_)
    for edge in order:
        record(trace, LOOK, edge, 0)
        chosen[edge] = union(trees, graph.ends[edge, 0], graph.ends[edge, 1], trace)
        record(trace, OPEN if chosen[edge] else KEEP, edge, 0)
    return chosen
