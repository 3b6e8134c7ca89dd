"""An undirected graph as a list of edges, and the same graph listed node by node."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.kernels.compile import helper, kernel

MAX_EDGES = 2**30 - 1  # so that both ends of every edge can be counted in 32 bits


class Graph(NamedTuple):
    """Nodes are 0 to `node_count` - 1. Edge `e` joins the two nodes `ends[e]` (int32)."""

    node_count: int
    ends: Indices


class Incidence(NamedTuple):
    """Node `v` touches the edges `edges[first[v]:first[v + 1]]`, in rising order."""

    first: Indices
    edges: Indices


@kernel
def incidence(graph: Graph) -> Incidence:
    """The edges listed node by node. Count each node's edges, add up where its share begins, then deal them out."""
    first = np.zeros(graph.node_count + 1, np.int32)
    for edge in range(len(graph.ends)):
        for end in range(2):
            first[graph.ends[edge, end] + 1] += 1
    for node in range(graph.node_count):
        first[node + 1] += first[node]
    edges = np.empty(2 * len(graph.ends), np.int32)
    free = first.copy()  # where each node's next edge goes
    for edge in range(len(graph.ends)):
        for end in range(2):
            node = graph.ends[edge, end]
            edges[free[node]] = edge
            free[node] += 1
    return Incidence(first, edges)


@helper
def edges_at(around: Incidence, node: int) -> Indices:
    """The edges that touch `node`."""
    return around.edges[around.first[node] : around.first[node + 1]]


@helper
def across(graph: Graph, edge: int, node: int) -> int:
    """The end of `edge` that is not `node`."""
    other: int = graph.ends[edge, 0] - node + graph.ends[edge, 1]
    return other
