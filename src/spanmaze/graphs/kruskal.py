"""Kruskal's algorithm: go through the edges, lightest first, and take each that closes no loop."""

from functools import partial

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.trace import KEEP, LOOK, OPEN, Trace, record
from spanmaze.graphs.union_find import singletons, union
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.threads import interruptibly


@kernel
def kruskal(graph: Graph, order: Indices, trace: Trace | None) -> Flags:
    """Take the edges in `order`, choosing each one that joins two separate trees."""
    trees = singletons(graph.node_count)
    chosen = np.zeros(len(graph.ends), np.bool_)
    for edge in order:
        record(trace, LOOK, edge, 0)
        chosen[edge] = union(trees, graph.ends[edge, 0], graph.ends[edge, 1], trace)
        record(trace, OPEN if chosen[edge] else KEEP, edge, 0)
    return chosen


def lightest_first(weights: Weights) -> Indices:
    """The edges by rising weight, ties by id. With random weights, this is a shuffle."""
    return interruptibly(partial(np.argsort, weights, kind="stable"))
