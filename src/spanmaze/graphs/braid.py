"""Braiding: open dead ends, so that a maze has loops."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.randomness import pick


@kernel
def braid(graph: Graph, is_open: Flags, degree: Indices, dead_ends: Indices, wanted: int, key: np.uint64) -> None:
    """Go through `dead_ends`, opening a random closed edge of each, until `wanted` of them are gone."""
    around = incidence(graph)
    ways = np.empty(len(graph.ends), np.int32)
    for node in dead_ends:
        count = 0
        for edge in edges_at(around, node):
            gain = 1 + int(degree[across(graph, edge, node)] == 1)  # one opening may cure two
            if degree[node] == 1 and not is_open[edge] and gain <= wanted:
                ways[count] = edge
                count += 1
        if count:
            edge = ways[pick(key, node, count)]
            is_open[edge] = True
            for end in graph.ends[edge]:
                wanted -= int(degree[end] == 1)
                degree[end] += 1
