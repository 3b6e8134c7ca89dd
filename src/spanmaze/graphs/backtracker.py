"""The backtracker: a depth-first search that turns at random. It makes long winding corridors."""

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.graphs.graph import Graph, across, edges_at
from spanmaze.graphs.growing import extend, plant, record_kept
from spanmaze.graphs.trace import BACK, Trace, record
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.randomness import pick


@kernel
def backtracker(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """Step to a random new neighbour while there is one, and otherwise step back."""
    tree = plant(graph, root, trace)
    stack = np.full(graph.node_count, root, np.int32)  # the way back to the root
    ways = np.empty(len(graph.ends), np.int32)  # the first `count` lead to new neighbours
    depth, draws = 1, 0
    while depth > 0:
        node, count = stack[depth - 1], 0
        for edge in edges_at(tree.around, node):
            if not tree.reached[across(graph, edge, node)]:
                ways[count] = edge
                count += 1
        if count == 0:
            depth -= 1
            record(trace, BACK, node)
        else:
            edge = ways[pick(key, draws, count)]
            draws += 1
            stack[depth] = across(graph, edge, node)
            extend(tree, edge, stack[depth], trace)
            record_kept(tree, stack[depth], trace)
            depth += 1
    return tree.chosen
