"""Distances, regions and routes along the open edges of a graph. They share no code with the generators.

All come from one breadth-first search. `breadth_first` is the same search as a solver, which stops at the goal.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.graphs.graph import Graph, Incidence, across, edges_at, incidence
from spanmaze.kernels.compile import helper, kernel

UNREACHED = -1


@helper
def _flood(
    graph: Graph, around: Incidence, is_open: Flags, queue: Indices, tail: int, marks: Indices, step: int
) -> None:
    """Spread out from the nodes in `queue[:tail]`, giving each new node the mark of the one before it plus `step`.

    With a step of 1 the marks are distances. With a step of 0, a whole region gets one mark.
    """
    head = 0  # the nodes from head to tail are waiting for their turn
    while head < tail:
        node = queue[head]
        head += 1
        for edge in edges_at(around, node):
            other = across(graph, edge, node)
            if is_open[edge] and marks[other] == UNREACHED:
                marks[other] = marks[node] + step
                queue[tail] = other
                tail += 1


@kernel
def nearest(graph: Graph, is_open: Flags, sources: Indices) -> Indices:
    """The fewest moves to each node from any of `sources`, which all differ; or `UNREACHED`."""
    distance = np.full(graph.node_count, UNREACHED, np.int32)
    queue = np.empty_like(distance)
    for place, source in enumerate(sources):
        queue[place], distance[source] = source, 0
    _flood(graph, incidence(graph), is_open, queue, len(sources), distance, 1)
    return distance


def distances(graph: Graph, is_open: Flags, source: int) -> Indices:
    """The fewest moves from `source` to each node, or `UNREACHED`."""
    return nearest(graph, is_open, np.full(1, source, np.int64))


@kernel
def regions(graph: Graph, is_open: Flags) -> Indices:
    """For each node, the number of its connected region, counting from 0."""
    around = incidence(graph)
    region = np.full(graph.node_count, UNREACHED, np.int32)
    queue = np.empty_like(region)
    count = 0
    for node in range(graph.node_count):
        if region[node] == UNREACHED:
            queue[0], region[node] = node, count
            _flood(graph, around, is_open, queue, 1, region, 0)
            count += 1
    return region


@kernel
def descend(graph: Graph, is_open: Flags, distance: Indices, goal: int) -> tuple[Indices, Indices]:
    """The nodes and the edges of a shortest route to `goal`, found by walking back down the distances."""
    around = incidence(graph)
    nodes = np.full(distance[goal] + 1, goal, np.int64)
    edges = np.empty(distance[goal], np.int64)
    for moves in range(distance[goal] - 1, -1, -1):
        for edge in edges_at(around, nodes[moves + 1]):
            other = across(graph, edge, nodes[moves + 1])
            if is_open[edge] and distance[other] == moves:
                nodes[moves], edges[moves] = other, edge
                break
    return nodes, edges


def degrees(graph: Graph, is_open: Flags) -> Indices:
    """How many open edges each node has."""
    return np.bincount(graph.ends[is_open].reshape(-1), minlength=graph.node_count)


def route(graph: Graph, is_open: Flags, start: int, goals: list[int]) -> tuple[Indices, Indices] | None:
    """The nodes and the edges of a shortest route to the nearest goal, if any can be reached."""
    distance = distances(graph, is_open, start)
    within_reach = [goal for goal in goals if distance[goal] != UNREACHED]
    return descend(graph, is_open, distance, min(within_reach, key=distance.item)) if within_reach else None
