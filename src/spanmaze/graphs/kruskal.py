"""Kruskal's algorithm: go through the edges, lightest first, and choose each one that closes no loop.

At first every node is a tree of its own. An edge between two trees joins them into one. An edge within one tree
would close a loop, since its ends are joined already. When the edges run out, one tree is left.

No other spanning tree is lighter. When an edge is chosen, no lighter edge leaves the tree at either of its ends, and
every spanning tree must leave that set of nodes somewhere: it can only gain by using this edge to do so.

For m edges the sort takes O(m log m) steps. The rest takes almost O(m), thanks to `union_find`.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.trace import KEEP, LOOK, OPEN, Trace, record
from spanmaze.graphs.union_find import singletons, union
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.randomness import weights


@kernel
def kruskal(graph: Graph, order: Indices, trace: Trace | None) -> Flags:
    """For each edge, whether it is chosen when the edges are taken in `order`.

    >>> triangle = Graph(3, np.array([[0, 1], [1, 2], [0, 2]]))
    >>> kruskal(triangle, lightest_first(np.array([5, 1, 2])), None).tolist()
    [False, True, True]
    """
    trees = singletons(graph.node_count)
    chosen = np.zeros(len(graph.ends), np.bool_)
    for edge in order:
        record(trace, LOOK, edge)
        a, b = graph.ends[edge]
        chosen[edge] = union(trees, a, b, trace)  # true if they were in different trees
        record(trace, OPEN if chosen[edge] else KEEP, edge)
    return chosen


def lightest_first(edge_weights: Weights) -> Indices:
    """The edges by rising weight. Of two equal edges, the one listed first comes first."""
    return np.argsort(edge_weights, kind="stable")


def kruskal_maze(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """A random spanning tree: sorting by random weights shuffles the edges. Kruskal has no use for a root."""
    return kruskal(graph, lightest_first(weights(key, len(graph.ends))), trace)
