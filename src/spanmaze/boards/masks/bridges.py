"""Join the islands of a mask by a minimum spanning tree of bridges.

All islands spread over the water at once. Where two of them meet there could be a bridge, and Kruskal's algorithm
chooses among those. They include a minimum spanning tree of all the distances between islands (Mehlhorn, 1988).
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.boards.board import Board
from spanmaze.boards.plan import BORDER, pair_names
from spanmaze.boards.regions import islands
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal

UNREACHED = -1


def bridged(board: Board, land: Flags) -> Flags:
    """`land`, and the cells of the bridges that make it one piece."""
    island = islands(board, land)
    if not island.any():
        return land
    nearest, distance, inland = _spread(board, land, island)
    a, b = board.graph.ends.T
    meetings = board.graph.ends[nearest[a] != nearest[b]]
    # Of equally short bridges, prefer the lowest, at the letters' feet, and then the one under the middle of a dot.
    x, y = board.centres.T
    middle = np.bincount(island, x[land]) / np.bincount(island)
    aside = np.abs(x[meetings] - middle[nearest[meetings]])
    order = np.lexsort([key.sum(axis=1).round(6) for key in (aside, -y[meetings], distance[meetings])])
    pairs = pair_names(*nearest[meetings[order]].T)
    _, best = np.unique(pairs, return_index=True)  # of the bridges between two islands, only the first can be chosen
    meetings = meetings[order[np.sort(best)]]
    chosen = kruskal(Graph(len(middle), nearest[meetings]), np.arange(len(meetings)), None)

    joined, cells = land.copy(), meetings[chosen].reshape(-1)
    while (cells := cells[~joined[cells]]).size:
        joined[cells] = True
        cells = inland[cells]
    return joined


def _spread(board: Board, land: Flags, island: Indices) -> tuple[Indices, Indices, Indices]:
    """For each cell: the nearest island, the distance to it, and if it is water, the next cell on the way there."""
    nearest, inland = np.zeros((2, board.cell_count), np.int32)
    nearest[land] = island
    distance = np.full(board.cell_count, UNREACHED, np.int32)
    distance[land] = 0
    wave = np.flatnonzero(land & board.exposed_to(~land))
    while wave.size:
        sides = board.sides_of(wave)
        onward = (sides.neighbour != BORDER) & (distance[sides.neighbour] == UNREACHED)
        here, there = sides.cell[onward], sides.neighbour[onward]
        np.maximum.at(inland, there, here.astype(np.int32))  # of several cells that reach one, the last
        wave = np.sort(there[inland[there] == here])
        nearest[wave], distance[wave] = nearest[inland[wave]], distance[inland[wave]] + 1
    return nearest, distance, inland
