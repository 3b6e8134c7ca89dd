"""Rooms in a maze: open spaces that the corridors lead into."""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board, Position
from spanmaze.fast import lists
from spanmaze.fast.order import lightest_first
from spanmaze.fast.ways import Ways
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.randomness import stream, weights
from spanmaze.mazes.search import Search

MAX_ROOMS = 10_000
NARROWEST, WIDEST = 2, 8  # a room's sides, in corridor widths
TRIES = 300  # for each room
_MARGIN = 0.4321  # round a room's first centre. No other centre lies just so far off, so rounding cannot matter


class Room(NamedTuple):
    """A door is an open wall out of the room: the cell inside it, and the cell outside."""

    cells: tuple[Position, ...]
    doors: tuple[tuple[Position, Position], ...]

    @classmethod
    def of(cls, cells: tuple[Position, ...], board: Board, passages: Flags) -> "Room":
        inside = {board.cell_at(cell): cell for cell in cells}
        ways = ((cell, other, wall) for cell in inside for other, wall in board.ways.row(cell))
        doors = [(cell, other) for cell, other, wall in ways if passages[wall] and other not in inside]
        outside = board.positions(np.array([other for _, other in doors], np.int64))
        return cls(cells, tuple((inside[cell], far) for (cell, _), far in zip(doors, outside, strict=True)))


def with_rooms(board: Board, passages: Flags, rooms: int, key: np.uint64) -> Flags:
    """Clear `rooms` rooms, and close the doors that they make needless, so that no loop leaves a room.

    That is Kruskal once more. With all doors shut, the maze falls into regions; they are its nodes, and the doors
    its edges.
    """
    ways, opened, doors = board.ways, passages.copy(), []
    in_room = {cell for room in place_rooms(board, rooms, key) for cell in room}
    for cell in in_room:
        for other, wall in ways.row(cell):
            opened[wall] = other in in_room
            if passages[wall] and other not in in_room:
                doors.append((wall, cell, other))
    table = np.array(sorted(doors), np.int64).reshape(-1, 3)
    region = Search(board, opened).regions()
    of_regions = Graph(int(region.max()) + 1, region[table[:, 1:]])
    opened[table[:, 0]] = lists.kruskal(of_regions, lightest_first(weights(~key, len(doors))))
    return opened


@lru_cache(maxsize=1)  # a maze asks twice: to clear its rooms, and then to list them
def place_rooms(board: Board, rooms: int, key: np.uint64) -> list[list[int]]:
    """The cells of each room. Rooms are rectangles thrown at random; no two touch."""
    ways, numbers = board.ways, stream(key)
    placed: list[list[int]] = []
    too_near: set[int] = set()
    widest = min(WIDEST, max(NARROWEST, isqrt(board.cell_count // rooms) * 2 // 3))

    def below(limit: int) -> int:
        return next(numbers) * limit >> 64

    while len(placed) < rooms:
        for attempt in range(TRIES):
            most = max(NARROWEST, widest - attempt * widest // TRIES)  # smaller as space runs out
            least = min(most, NARROWEST + 1)
            size = (least + below(most - least + 1), least + below(most - least + 1))
            corner = below(board.cell_count)
            cells, rim = ([], []) if corner in too_near else _room_at(board, ways, corner, *size)
            if cells and too_near.isdisjoint(cells):
                placed.append(cells)
                too_near.update(cells, rim)
                break
        else:
            raise SpanmazeError(
                "only {placed} of {rooms} rooms found a place on {board:a}. Ask for fewer.",
                code="rooms.crowded",
                placed=len(placed),
                rooms=rooms,
                board=board,
            )
    return placed


def _room_at(board: Board, ways: Ways, corner: int, width: int, height: int) -> tuple[list[int], list[int]]:
    """The cells in the rectangle that begins at `corner`, and those next to them. Nothing, if it is no open space."""
    centre = board.centres.item
    left, top = centre(corner, 0) - _MARGIN, centre(corner, 1) - _MARGIN
    right, bottom = left + width, top + height
    if right > board.extent[0] + 0.1 or bottom > board.extent[1] + 0.1:
        return [], []
    cells, rim, faces = [corner], [], 0  # a wall inside the room has two faces
    for cell in cells:
        for other, _ in ways.row(cell):
            if not (left < centre(other, 0) < right and top < centre(other, 1) < bottom):
                rim.append(other)
                continue
            faces += 1
            if other not in cells:
                cells.append(other)
    return (cells, rim) if faces // 2 >= len(cells) else ([], [])  # with fewer walls, it is only a corridor
