"""Join the islands of a mask by a minimum spanning tree of bridges.

All islands spread over the water at once. Where two of them meet there could be a bridge, and Kruskal's algorithm
chooses among those. They include a minimum spanning tree of all the distances between islands (Mehlhorn, 1988).
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.boards.board import Board
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal
from spanmaze.graphs.search import distances, regions


def islands(graph: Graph, land: Flags) -> Indices:
    """For each cell, the number of its island. A cell of water has a number to itself."""
    return regions(graph, land[graph.ends[:, 0]] & land[graph.ends[:, 1]])


def bridged(board: Board, land: Flags) -> Flags:
    """`land`, and the cells of the bridges that make it one piece."""
    graph = board.graph
    island = islands(graph, land)
    if np.ptp(island[land]) == 0:
        return land
    distance = _distance_from(land, graph)
    inland = _steps_to_land(graph, distance)
    nearest = island[_last_steps(inland)]

    meetings = graph.ends[nearest[graph.ends[:, 0]] != nearest[graph.ends[:, 1]]]
    # Of equally short bridges, those at the letters' feet show least, and then those under the middle of a dot.
    x, y = board.centres.T
    middle = np.bincount(island, x) / np.bincount(island)
    aside = np.abs(x - middle[nearest])
    order = np.lexsort([key[meetings].sum(axis=1).round(6) for key in (aside, -y, distance)])
    chosen = kruskal(Graph(graph.node_count, nearest[meetings]), order, None)

    joined, cells = land.copy(), meetings[chosen].reshape(-1)
    while (cells := cells[~joined[cells]]).size:
        joined[cells] = True
        cells = inland[cells]
    return joined


def _distance_from(land: Flags, graph: Graph) -> Indices:
    """Each cell's distance from land, by a search from one extra node that touches all the land."""
    source, cells = graph.node_count, np.flatnonzero(land)
    ends = np.vstack((graph.ends, np.column_stack((cells, np.full_like(cells, source))))).astype(np.int32)
    return np.asarray(distances(Graph(source + 1, ends), np.ones(len(ends), np.bool_), source)[:-1] - 1)


def _steps_to_land(graph: Graph, distance: Indices) -> Indices:
    """For each cell of water, a neighbour that is nearer to land. A cell of land stays where it is."""
    here, there = np.vstack((graph.ends, graph.ends[:, ::-1])).T
    nearer = distance[there] < distance[here]
    step = np.where(distance == 0, np.arange(graph.node_count), 0)
    np.maximum.at(step, here[nearer], there[nearer])
    return step


def _last_steps(step: Indices) -> Indices:
    """For each cell, where following `step` ends. Each round doubles the stride."""
    while not np.array_equal(further := step[step], step):
        step = further
    return step
