"""What games add to a perfect maze: rooms and loops."""

from itertools import count
from math import isqrt

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.fast.order import lightest_first
from spanmaze.graphs.graph import Graph, Incidence, across, edges_at, incidence
from spanmaze.graphs.kruskal import kruskal
from spanmaze.graphs.search import degrees
from spanmaze.kernels.compile import kernel
from spanmaze.kernels.randomness import pick, weights

BYTES_PER_CELL = 120
MAX_ROOMS = 10_000
NARROWEST, WIDEST = 2, 8  # a room's sides, in corridor widths
TRIES = 300  # for each room


def with_loops(board: Board, passages: Flags, share: float, key: np.uint64) -> Flags:
    """Open `share` of the dead ends."""
    degree = degrees(board.graph, passages)
    dead_ends = np.flatnonzero(degree == 1)
    shuffled = dead_ends[lightest_first(weights(key, len(dead_ends)))]
    opened = passages.copy()
    braid(board.graph, opened, degree, shuffled, round(share * len(dead_ends)), ~key)
    return opened


def with_rooms(board: Board, passages: Flags, rooms: int, key: np.uint64) -> Flags:
    """Clear `rooms` rooms, and close the doors that they make needless, so that no loop leaves a room.

    That is Kruskal once more: it takes the rooms' insides first, the corridors next and the doors last.
    """
    ends_in_room = place_rooms(board, rooms, key)[board.graph.ends].sum(axis=1)
    inside, corridors = ends_in_room == 2, passages & (ends_in_room == 0)
    doors = np.flatnonzero(passages & (ends_in_room == 1))
    shuffled = doors[lightest_first(weights(~key, len(doors)))]
    order = np.concatenate((np.flatnonzero(inside), np.flatnonzero(corridors), shuffled))
    return np.asarray(kruskal(board.graph, order, None) | inside)


def place_rooms(board: Board, rooms: int, key: np.uint64) -> Flags:
    """Which cells are in a room. Rooms are rectangles thrown at random; no two touch."""
    around, draws = incidence(board.graph), count()
    in_room, too_near = np.zeros((2, board.cell_count), np.bool_)
    widest = min(WIDEST, max(NARROWEST, isqrt(board.cell_count // rooms) * 2 // 3))

    def below(limit: int) -> int:
        with np.errstate(over="ignore"):
            return int(pick(key, next(draws), limit))

    for placed in range(rooms):
        for attempt in range(TRIES):
            most = max(NARROWEST, widest - attempt * widest // TRIES)  # smaller as space runs out
            least = min(most, NARROWEST + 1)
            size = (least + below(most - least + 1), least + below(most - least + 1))
            cells, rim = _room_at(board, around, below(board.cell_count), size)
            if cells and not too_near[cells].any():
                in_room[cells] = too_near[cells + rim] = True
                break
        else:
            raise SpanmazeError(
                "only {placed} of {rooms} rooms found a place on a {board}. Ask for fewer.",
                code="rooms.crowded",
                placed=placed,
                rooms=rooms,
                board=board,
            )
    return in_room


def _room_at(board: Board, around: Incidence, corner: int, size: tuple[int, int]) -> tuple[list[int], list[int]]:
    """The cells in the rectangle that begins at `corner`, and those next to them. Nothing, if it is no open space."""
    low = board.centres[corner] - 0.4321  # no centre lies this far from another, so rounding cannot matter
    high = low + size
    if np.any(high > np.add(board.extent, 0.1)):
        return [], []
    cells, rim, faces = [corner], [], 0
    for cell in cells:
        for wall in edges_at(around, cell):
            other = int(across(board.graph, wall, cell))
            if not np.all((low < board.centres[other]) & (board.centres[other] < high)):
                rim.append(other)
                continue
            faces += 1
            if other not in cells:
                cells.append(other)
    return (cells, rim) if faces // 2 >= len(cells) else ([], [])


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
