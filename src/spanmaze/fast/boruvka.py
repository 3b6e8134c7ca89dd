"""Borůvka's algorithm: every set takes its lightest edge, all at once. It needs no sort.

Each round at least halves the number of sets. The survivors are renumbered and the edges inside a set
are dropped, so every round runs over short, dense arrays.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.compile import helper, i64, kernel, u32, u64
from spanmaze.kernels.randomness import weight

LOW = u64(0xFFFFFFFF)
HALF = u64(32)
NONE = u64(0xFFFFFFFFFFFFFFFF)


class Edges(NamedTuple):
    """Edge `e` joins `a[e]` and `b[e]`. Its key holds its weight above a 32-bit tag that names it.

    Edges are listed so that, of two with one weight, the earlier wins.
    """

    a: Indices
    b: Indices
    keys: Words


@kernel
def kruskal(graph: Graph, key: np.uint64) -> Flags:
    """The maze of `graphs.kruskal.kruskal_maze`."""
    edges, chosen = room_for(len(graph.ends)), np.zeros(len(graph.ends), np.bool_)
    for wall in range(len(chosen)):
        edges.a[wall], edges.b[wall] = graph.ends[wall, 0], graph.ends[wall, 1]
        edges.keys[wall] = edge_key(weight(key, wall), wall)
    contract(edges, len(chosen), graph.node_count, i64(0), chosen)
    return chosen


@helper
def room_for(count: int) -> Edges:
    """Space for `count` edges, and a spare place for loops that write first and decide afterwards."""
    return Edges(np.empty(count + 1, u32), np.empty(count + 1, u32), np.empty(count + 1, u64))


@helper
def edge_key(weight: int, tag: int) -> np.uint64:
    return (u64(weight) << HALF) | u64(tag)


@kernel
def contract(edges: Edges, count: int, sets: int, terminals: int, taken: Flags) -> int:
    """Merge sets until only the first `terminals` have edges, and return how many edges are left.

    A terminal may have a lighter edge that is not in the list, so it never chooses; others may join it.
    With no terminals, this finds the whole minimum spanning forest. `taken[tag]` is set for each edge chosen.
    """
    lightest = np.empty(sets, u64)
    parent = np.empty(sets, u32)
    label = np.empty(sets, u32)
    while sets > terminals and count > 0:
        _find_lightest(edges, count, lightest[:sets])
        sets = _merge(edges, lightest[:sets], terminals, taken, parent, label)
        count = _relabel(edges, count, label)
    return count


@helper
def _find_lightest(edges: Edges, count: int, lightest: Words) -> None:
    """Give each set the weight and position of its lightest edge, in one number."""
    a, b, keys = edges
    lightest[:] = NONE
    for edge in range(u64(count)):
        key = (keys[edge] & ~LOW) | u64(edge)
        lightest[a[edge]] = min(lightest[a[edge]], key)
        lightest[b[edge]] = min(lightest[b[edge]], key)


@helper
def _merge(edges: Edges, lightest: Words, terminals: int, taken: Flags, parent: Indices, label: Indices) -> int:
    """Join each set to the one across its lightest edge. Fill in the new labels and count them."""
    a, b, keys = edges
    for node in range(u64(terminals)):
        parent[node] = label[node] = node
    roots = terminals
    for node in range(u64(terminals), u64(len(lightest))):
        if lightest[node] == NONE:  # no edges: it needs no label any more
            parent[node] = node
            continue
        edge = lightest[node] & LOW
        taken[keys[edge] & LOW] = True
        other = u32(a[edge] ^ b[edge] ^ u32(node))
        # Following lightest edges ends at a terminal, or at two sets that chose each other.
        is_root = (lightest[other] == lightest[node]) & (other > node)
        parent[node] = node if is_root else other
        label[node] = roots
        roots += int(is_root)
    _spread_labels(parent[: len(lightest)], label)
    return roots


@helper
def _spread_labels(parent: Indices, label: Indices) -> None:
    """Give every node the label of its root."""
    for node in range(u64(len(parent))):
        root = parent[parent[parent[parent[node]]]]  # nearly always enough, and no branch to mispredict
        while parent[root] != root:
            parent[root] = parent[parent[root]]
            root = parent[root]
        parent[node] = root
        label[node] = label[root]


@helper
def _relabel(edges: Edges, count: int, label: Indices) -> int:
    """Rename the ends of every edge, and drop those that now lie inside one set."""
    a, b, keys = edges
    kept = 0
    for edge in range(u64(count)):
        first, second = label[a[edge]], label[b[edge]]
        a[u64(kept)], b[u64(kept)], keys[u64(kept)] = first, second, keys[edge]
        kept += int(first != second)
    return kept
