"""Borůvka's algorithm: in each round, every tree chooses the lightest edge that leaves it, all at once.

Kruskal would choose each of those edges too, so the two end in the same tree. But no sort is needed, and the trees
do not wait for one another, which is why the tuned code in `fast` works this way.

Every tree joins at least one other in a round, so n nodes need at most log2(n) rounds: O(m log n) steps for m edges.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.trace import KEEP, LOOK, OPEN, PICK, ROUND, Trace, record
from spanmaze.graphs.union_find import Sets, find, singletons, union
from spanmaze.kernels.compile import helper, kernel
from spanmaze.kernels.randomness import weights

NONE = -1


@kernel
def boruvka(graph: Graph, edge_weights: Weights, trace: Trace | None) -> Flags:
    """For each edge, whether it is in the minimum spanning forest."""
    trees = singletons(graph.node_count)
    chosen = np.zeros(len(graph.ends), np.bool_)
    decided = np.zeros(len(graph.ends), np.bool_)
    for number in range(1, graph.node_count + 1):  # it ends long before that
        picked = _lightest_ways_out(graph, edge_weights, trees, decided, trace)
        if not len(picked):
            break
        record(trace, ROUND, number, len(picked))
        for edge in picked:
            record(trace, PICK, edge)
        for edge in picked:
            record(trace, LOOK, edge)
            union(trees, graph.ends[edge, 0], graph.ends[edge, 1], trace)
            chosen[edge] = decided[edge] = True
            record(trace, OPEN, edge)
    return chosen


@helper
def _lightest_ways_out(
    graph: Graph, edge_weights: Weights, trees: Sets, decided: Flags, trace: Trace | None
) -> Indices:
    """The edges that the trees pick, each once. A tie goes to the edge listed first, or picks could close a loop."""
    lightest = np.full(graph.node_count, NONE)  # at each tree's root
    for edge in np.flatnonzero(~decided):
        a, b = find(trees, graph.ends[edge, 0], None), find(trees, graph.ends[edge, 1], None)
        if a == b:
            decided[edge] = True
            record(trace, KEEP, int(edge))
            continue
        for root in (a, b):
            if lightest[root] == NONE or edge_weights[edge] < edge_weights[lightest[root]]:
                lightest[root] = edge
    return np.unique(lightest[lightest != NONE])


def boruvka_maze(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """The tree of the same random weights that `kruskal_maze` sorts by."""
    return boruvka(graph, weights(key, len(graph.ends)), trace)
