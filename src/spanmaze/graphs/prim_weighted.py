"""The textbook Prim: grow one tree, each time through the lightest edge of its frontier.

With ties settled by edge id a graph has one minimum spanning tree, so this ends where Kruskal does.
"""

from heapq import heappop, heappush

import numpy as np

from spanmaze.base.arrays import Flags, Weights
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.graphs.trace import FRONTIER, KEEP, LOOK, OPEN, REACH, Trace, record
from spanmaze.kernels.compile import kernel


@kernel
def prim_weighted(graph: Graph, root: int, weights: Weights, trace: Trace | None) -> Flags:
    """Grow a minimum spanning tree from `root`, then one in each part that it could not reach."""
    around = incidence(graph)
    reached = np.zeros(graph.node_count, np.bool_)
    chosen = np.zeros(len(graph.ends), np.bool_)
    frontier = [(weights[edge], edge) for edge in around.edges[:0]]  # an empty heap, of a type Numba can see
    for offset in range(graph.node_count):
        node = (root + offset) % graph.node_count
        while not reached[node]:
            reached[node] = True
            record(trace, REACH, node, 0)
            for edge in edges_at(around, node):
                if not reached[across(graph, edge, node)]:
                    heappush(frontier, (weights[edge], edge))
                    record(trace, FRONTIER, edge, 0)
                elif not chosen[edge]:
                    record(trace, KEEP, edge, 0)  # it lingers in the heap, and is dropped when popped

            while reached[node] and frontier:
                _, edge = heappop(frontier)
                a, b = graph.ends[edge]
                node = b if reached[a] else a
                if not reached[node]:
                    chosen[edge] = True
                    record(trace, LOOK, edge, 0)
                    record(trace, OPEN, edge, 0)
    return chosen
