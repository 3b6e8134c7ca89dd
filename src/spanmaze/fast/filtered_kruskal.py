"""Kruskal for graphs with many edges, most of which need never be sorted.

The lightest edges already join most nodes. After them, a heavier edge within one tree can be dropped unsorted.
"""

from math import inf

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.fast import whole_arrays
from spanmaze.fast.order import lightest_first
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.union_find import Sets, find, singletons, union
from spanmaze.kernels.choice import quickest
from spanmaze.kernels.compile import kernel, u64

FIRST_BATCH = 1.5  # edges a node
SECONDS_PER_EDGE = 2e-7  # without machine code
MOST_UNCOMPILED = 4_000_000  # edges; that way takes three times the memory
SAMPLE = 4096  # weights from which a batch's heaviest is estimated


def filtered_kruskal(graph: Graph, weights: Weights) -> Flags:
    """The edges that `kruskal` would choose, taken in batches of rising weight."""

    def in_batches() -> Flags:
        return _join_batches(singletons(graph.node_count), graph.ends, weights, FIRST_BATCH * graph.node_count)

    def uncompiled() -> Flags:
        ranks = np.empty(len(weights), np.uint32)
        ranks[lightest_first(weights)] = np.arange(len(weights), dtype=np.uint32)
        return whole_arrays.kruskal(graph, lambda edges: ranks.take(edges.astype(np.intp)))

    seconds = SECONDS_PER_EDGE * len(weights) if len(weights) <= MOST_UNCOMPILED else inf
    return quickest("filtered kruskal", seconds, in_batches, uncompiled)


def _join_batches(trees: Sets, ends: Indices, weights: Weights, size: float) -> Flags:
    """Each batch is twice the one before, so there are few, whatever the graph."""
    chosen = np.zeros(len(weights), np.bool_)
    if len(weights):
        batch = np.flatnonzero(weights <= _weight_of_rank(weights, size)).astype(np.int32)
        batch = batch[lightest_first(weights[batch])]
        chosen[batch] = join(trees, ends.take(batch, axis=0))
        useful = _between_trees(trees, ends)  # none of the batch is, any more
        chosen[useful] = _join_batches(trees, ends.take(useful, axis=0), weights[useful], 2 * size)
    return chosen


def _weight_of_rank(weights: Weights, rank: float) -> object:
    """A weight that about `rank` edges do not exceed."""
    if len(weights) < 2 * rank:
        return weights.max()
    sample = np.sort(weights[:: len(weights) // SAMPLE + 1])
    return sample[int(len(sample) * rank / len(weights))]


@kernel
def join(trees: Sets, ends: Indices) -> Flags:
    """Kruskal's loop over edges that are in order already, going on from `trees`."""
    chosen = np.empty(len(ends), np.bool_)
    for edge in range(len(ends)):
        chosen[edge] = union(trees, ends[edge, 0], ends[edge, 1], None)
    return chosen


@kernel
def _between_trees(trees: Sets, ends: Indices) -> Indices:
    """The edges whose ends are in different trees."""
    root = trees.parent
    for node in range(len(root)):
        find(trees, node, None)  # after which the node's parent is its root
    edges = np.empty(len(ends) + 1, np.int32)
    count = 0
    for edge in range(len(ends)):
        edges[u64(count)] = edge
        count += int(root[u64(ends[edge, 0])] != root[u64(ends[edge, 1])])
    return edges[:count]
