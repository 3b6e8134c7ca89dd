"""Wilson's algorithm: random walks with their loops erased. Every spanning tree is equally likely."""

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.graphs.graph import Graph, across, edges_at
from spanmaze.graphs.growing import extend, plant, record_kept
from spanmaze.graphs.trace import ERASE, WALK, Trace, record
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.randomness import pick


@kernel
def wilson(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """From each node outside the tree, walk at random until the tree is met. The graph must be connected."""
    tree = plant(graph, root, trace)
    path = np.empty(graph.node_count, np.int32)  # the nodes of the walk, without its loops
    left_by = np.empty(graph.node_count, np.int32)  # the edge by which the walk left each of them
    on_path = np.zeros(graph.node_count, np.bool_)
    draws = 0
    for first in range(graph.node_count):
        node, length = first, 0
        while not tree.reached[node]:
            record(trace, WALK, node)
            if on_path[node]:
                while path[length - 1] != node:  # the walk has closed a loop: forget it
                    length -= 1
                    on_path[path[length]] = False
                    record(trace, ERASE, path[length])
            else:
                path[length], on_path[node] = node, True
                length += 1
            edges = edges_at(tree.around, node)
            left_by[length - 1] = edges[pick(key, draws, len(edges))]
            draws += 1
            node = across(graph, left_by[length - 1], node)
        for step in range(length - 1, -1, -1):
            extend(tree, left_by[step], path[step], trace)
            record_kept(tree, path[step], trace)
    return tree.chosen
