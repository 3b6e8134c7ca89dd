"""Kruskal's tree with no loop over the edges, for when there is no compiler: Borůvka's rounds in NumPy.

In a round, every tree takes the lightest edge that leaves it, which Kruskal would take too. That at least halves
the number of trees.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.graphs.graph import Graph


def kruskal(graph: Graph, order: Indices) -> Flags:
    """The edges that `graphs.kruskal` chooses. An edge's place in `order` stands for its weight."""
    chosen, trees = np.zeros(len(graph.ends), np.bool_), graph.node_count
    a, b = graph.ends[order].T  # the trees at the ends of the edges in `order`
    while (leaves := a != b).any():
        a, b, order = a[leaves], b[leaves], order[leaves]
        lightest, places = np.full(trees, len(order), np.int32), np.arange(len(order), dtype=np.int32)
        np.minimum.at(lightest, a, places)
        np.minimum.at(lightest, b, places)
        own = np.arange(trees, dtype=np.int32)
        choosers = own[lightest < len(order)]
        taken = lightest[choosers]
        chosen[order[taken]] = True

        parent = own.copy()
        parent[choosers] = np.where(a[taken] == choosers, b[taken], a[taken])
        is_root = (parent[parent] == own) & (own <= parent)  # of two trees that chose each other, the first
        parent[is_root] = own[is_root]
        while not is_root[parent].all():
            parent = parent[parent]
        label = (np.cumsum(is_root, dtype=np.int32) - 1)[parent]
        a, b, trees = label[a], label[b], int(is_root.sum())
    return chosen
