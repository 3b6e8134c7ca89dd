"""Prove that some edges are a minimum spanning forest, with no union-find and no heap.

They are one exactly if they hold no loop, join whatever the graph joins, and every other edge is at least as
heavy as each forest edge on the path between its ends. The last says that no lighter edge crosses any cut.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.graphs.search import regions
from spanmaze.kernels.compile import helper, kernel


class _Climb(NamedTuple):
    """Each node's way up its tree: by one step, or by a jump so spaced that any climb takes O(log n) moves."""

    depth: Indices
    parent: Indices
    step_weight: Weights
    jump: Indices
    jump_weight: Weights  # the heaviest edge that the jump passes


def flaw(graph: Graph, weights: Weights, chosen: Flags) -> str | None:
    """Why the chosen edges are not a minimum spanning forest, or None if they are."""
    forest = Graph(graph.node_count, graph.ends[chosen])
    tree = regions(forest, np.ones(len(forest.ends), np.bool_))
    if len(forest.ends) != graph.node_count - (tree.max(initial=-1) + 1):
        return "the chosen edges hold a loop"
    if (apart := np.flatnonzero(tree[graph.ends[:, 0]] != tree[graph.ends[:, 1]])).size:
        return f"edge {apart[0]} joins two trees that the chosen edges leave apart"
    edge = _first_improvement(graph, weights, forest, weights[chosen])
    return None if edge < 0 else f"edge {edge} is better than a chosen edge across the same cut"


@kernel
def _first_improvement(graph: Graph, weights: Weights, forest: Graph, forest_weights: Weights) -> int:
    """An edge that is lighter than one on the forest's path between its ends, or -1."""
    depth, parent, step_weight, jump, jump_weight = _hang(forest, forest_weights)
    for edge in range(len(weights)):
        a, b = graph.ends[edge]
        while a != b:
            if depth[a] < depth[b]:
                a, b = b, a
            # Jump, unless that might pass the node where the two climbs meet.
            far = jump[a] != jump[b] if depth[a] == depth[b] else depth[jump[a]] >= depth[b]
            if weights[edge] < (jump_weight[a] if far else step_weight[a]):
                return edge
            a = jump[a] if far else parent[a]
    return -1


@helper
def _hang(forest: Graph, weights: Weights) -> _Climb:
    """Hang each tree from its first node, breadth first. Two equal jumps in a row merge into one."""
    count, around = forest.node_count, incidence(forest)
    depth = np.full(count, -1, np.int32)
    parent, jump, queue = np.arange(count, dtype=np.int32), np.arange(count, dtype=np.int32), np.empty(count, np.int32)
    step_weight, jump_weight = np.zeros(count, weights.dtype), np.zeros(count, weights.dtype)
    head = tail = 0
    for root in range(count):
        if depth[root] < 0:
            depth[root], queue[tail] = 0, root
            tail += 1
        while head < tail:
            node = queue[head]
            head += 1
            above = jump[node]
            merges = depth[above] > 0 and depth[node] - depth[above] == depth[above] - depth[jump[above]]
            for edge in edges_at(around, node):
                child = across(forest, edge, node)
                if depth[child] < 0:
                    depth[child], parent[child], step_weight[child] = depth[node] + 1, node, weights[edge]
                    jump[child] = jump[above] if merges else node
                    jump_weight[child] = (
                        max(weights[edge], jump_weight[node], jump_weight[above]) if merges else weights[edge]
                    )
                    queue[tail] = child
                    tail += 1
    return _Climb(depth, parent, step_weight, jump, jump_weight)
