"""Kruskal's tree with no loop over the edges, so with nothing to compile: Borůvka's rounds in NumPy.

In a round, every tree takes the lightest edge that leaves it, which Kruskal would take too. That at least halves
the number of trees.
"""

from collections.abc import Callable

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights, Words, roots_of
from spanmaze.fast.boruvka import HALF, LOW, NONE, Edges
from spanmaze.graphs.graph import Graph

BATCH = 1 << 15  # edges at a time, so that NumPy's temporary arrays stay in the processor's cache


def kruskal(graph: Graph, weigh: Callable[[Words], Weights]) -> Flags:
    """The edges that `graphs.kruskal` chooses. `weigh` gives the 32-bit weights of an array of edges."""
    batches = []
    for first in range(0, len(graph.ends), BATCH):
        a, b = graph.ends[first : first + BATCH].T
        edges = np.arange(first, first + len(a), dtype=np.uint64)
        batches.append(_between_trees(a, b, weigh(edges).astype(np.uint64) << HALF | edges))
    chosen, trees = np.zeros(len(graph.ends), np.bool_), graph.node_count
    tree_of = np.arange(trees, dtype=np.int32)
    while batches := [batch for batch in batches if len(batch.keys)]:
        parent = _choose(batches, trees, graph, tree_of, chosen)
        label, trees = _merged(parent)
        tree_of = label.take(tree_of)
        for index, (a, b, keys) in enumerate(batches):
            batches[index] = _between_trees(label.take(a), label.take(b), keys)
    return chosen


def _between_trees(a: Indices, b: Indices, keys: Words) -> Edges:
    kept = np.flatnonzero(a != b)
    return Edges(a, b, keys) if len(kept) == len(a) else Edges(a.take(kept), b.take(kept), keys.take(kept))


def _choose(batches: list[Edges], trees: int, graph: Graph, tree_of: Indices, chosen: Flags) -> Indices:
    """Mark each tree's lightest edge in `chosen`, and give the tree across it. One with no edge gets itself."""
    lightest, parent = np.full(trees, NONE), np.arange(trees, dtype=np.int32)
    for a, b, keys in batches:
        np.minimum.at(lightest, a, keys)
        np.minimum.at(lightest, b, keys)
    for first in range(0, trees, BATCH):
        choosers = first + np.flatnonzero(lightest[first : first + BATCH] != NONE)
        edges = (lightest.take(choosers) & LOW).astype(np.intp)
        chosen[edges] = True
        a, b = tree_of.take(graph.ends.take(edges, axis=0)).T
        parent[choosers] = a ^ b ^ choosers
    return parent


def _merged(parent: Indices) -> tuple[Indices, int]:
    """Number the trees that the choices make: each old tree's new number, and how many there are."""
    own = np.arange(len(parent), dtype=np.int32)
    is_root = (parent.take(parent) == own) & (own <= parent)  # of two trees that chose each other, the first
    np.copyto(parent, own, where=is_root)
    numbers = np.cumsum(is_root, dtype=np.int32) - 1
    return numbers.take(roots_of(parent)), int(numbers[-1]) + 1
