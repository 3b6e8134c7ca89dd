"""Random Prim: grow one tree, each time through a uniformly random edge of its frontier."""

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.graphs.trace import FRONTIER, KEEP, LOOK, OPEN, REACH, Trace, record
from spanmaze.kernels.compile import helper, kernel
from spanmaze.kernels.randomness import pick

PAGE = 32


@helper
def whole_pages(size: int) -> int:
    """`size` rounded up to a multiple of `PAGE`.

    Slots are drawn below this, and an empty one is drawn again. That is as fair as drawing below `size`,
    but the limit seldom changes, so a processor can start on the next draws before this one is done.
    """
    return (size + PAGE - 1) // PAGE * PAGE


@kernel
def prim(graph: Graph, root: int, key: np.uint64, trace: Trace | None) -> Flags:
    """Grow a tree from `root` over all that it can reach, with random numbers from the stream `key`."""
    around = incidence(graph)
    reached = np.zeros(graph.node_count, np.bool_)
    chosen = np.zeros(len(graph.ends), np.bool_)
    frontier = np.empty(len(graph.ends), np.int32)
    size = draws = 0
    node = root
    while not reached[node]:
        reached[node] = True
        record(trace, REACH, node, 0)
        for edge in edges_at(around, node):
            if not reached[across(graph, edge, node)]:
                frontier[size] = edge
                size += 1
                record(trace, FRONTIER, edge, 0)
            elif not chosen[edge]:
                record(trace, KEEP, edge, 0)  # it lingers in the array, and is dropped when drawn

        while reached[node] and size > 0:
            slot = pick(key, draws, whole_pages(size))
            draws += 1
            if slot < size:
                edge = frontier[slot]
                size -= 1
                frontier[slot] = frontier[size]  # swap-remove: the last entry fills the hole
                a, b = graph.ends[edge]
                node = b if reached[a] else a
                if not reached[node]:
                    chosen[edge] = True
                    record(trace, LOOK, edge, 0)
                    record(trace, OPEN, edge, 0)
    return chosen
