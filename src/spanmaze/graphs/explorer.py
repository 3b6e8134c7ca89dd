"""A model of a person who solves a maze by heading for the goal."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.graphs.graph import Graph, across, edges_at, incidence
from spanmaze.kernels.compile import kernel


@kernel
def explore(graph: Graph, is_open: Flags, start: int, remoteness: Indices) -> int:
    """How many nodes a depth-first search enters, if it always tries the least remote new neighbour first.

    It ends at a node of remoteness 0, or when it has been everywhere that it can reach.
    """
    around = incidence(graph)
    entered = np.zeros(graph.node_count, np.bool_)
    entered[start] = True
    stack = np.full(graph.node_count, start, np.int32)
    depth = count = 1
    while depth > 0 and remoteness[stack[depth - 1]] > 0:
        node, best = stack[depth - 1], -1
        for edge in edges_at(around, node):
            other = across(graph, edge, node)
            if is_open[edge] and not entered[other] and (best < 0 or remoteness[other] < remoteness[best]):
                best = other
        if best < 0:
            depth -= 1
        else:
            stack[depth], entered[best] = best, True
            depth += 1
            count += 1
    return count
