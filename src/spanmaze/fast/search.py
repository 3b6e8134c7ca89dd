"""The searches of `graphs.search` on a grid of bytes, one bit for each open side of a cell."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.sides import BOTTOM_BIT, LEFT_BIT, RIGHT_BIT, TOP_BIT
from spanmaze.fast.area import Area, wall_below, wall_halves, wall_right
from spanmaze.graphs.search import UNREACHED
from spanmaze.kernels.compile import helper, i64, kernel, u64

_UPRIGHT = TOP_BIT | BOTTOM_BIT
MAX_CELLS = 2**31 - 1  # distances are 32 bits wide


class Exits(NamedTuple):
    width: int
    sides: Bytes


def exits_of(width: int, height: int, passages: Flags) -> Exits:
    below, right = (half.view(np.uint8) for half in wall_halves(passages, width, height))
    sides = np.zeros((height, width), np.uint8)
    sides[1:] = below * TOP_BIT
    sides[:-1] += below * BOTTOM_BIT
    sides[:, 1:] += right * LEFT_BIT
    sides[:, :-1] += right * RIGHT_BIT
    return Exits(width, sides.reshape(-1))


@helper
def _flood(unused: Bytes, width: int, queue: Indices, tail: int, marks: Indices, step: int) -> None:
    """Spread out from the cells in `queue[:tail]`, giving each new cell the mark of the one before it plus `step`."""
    head = 0
    while head < tail:
        cell = i64(queue[u64(head)])
        head += 1
        sides = int(unused[u64(cell)])
        mark = marks[u64(cell)] + step
        while sides:
            side = sides & -sides  # the lowest bit
            sides -= side
            other = (
                cell
                + width * (int(side == BOTTOM_BIT) - int(side == TOP_BIT))
                + int(side == RIGHT_BIT)
                - int(side == LEFT_BIT)
            )
            if marks[u64(other)] == UNREACHED:
                marks[u64(other)] = mark
                unused[u64(other)] -= (side << 2 | side >> 2) & 15  # the opposite side: no need to look back
                queue[u64(tail)] = other
                tail += 1


@kernel
def nearest(exits: Exits, sources: Indices) -> Indices:
    distance = np.full(len(exits.sides), UNREACHED, np.int32)
    queue = np.empty_like(distance)
    for place, source in enumerate(sources):
        queue[place], distance[source] = source, 0
    _flood(exits.sides.copy(), exits.width, queue, len(sources), distance, 1)
    return distance


@helper
def distances(exits: Exits, source: int) -> Indices:
    return nearest(exits, np.full(1, source, np.int64))


@kernel
def regions(exits: Exits) -> Indices:
    region = np.full(len(exits.sides), UNREACHED, np.int32)
    unused, queue = exits.sides.copy(), np.empty_like(region)
    count = 0
    for cell in range(len(region)):
        if region[cell] == UNREACHED:
            queue[0], region[cell] = cell, count
            _flood(unused, exits.width, queue, 1, region, 0)
            count += 1
    return region


@kernel
def descend(exits: Exits, distance: Indices, period: int, goal: int, moves: int) -> tuple[Indices, Indices]:
    """The cells and the walls of the route to `goal`, found by walking back down distances modulo `period`."""
    width = exits.width
    board = Area(0, 0, len(distance) // width, width)
    cells, walls = np.full(moves + 1, goal, np.int64), np.empty(moves, np.int64)
    for move in range(moves - 1, -1, -1):
        cell = cells[move + 1]
        for side, other in (
            (TOP_BIT, cell - width),
            (BOTTOM_BIT, cell + width),
            (LEFT_BIT, cell - 1),
            (RIGHT_BIT, cell + 1),
        ):
            if exits.sides[cell] & side and distance[other] == move % period:
                row, column = divmod(min(cell, other), width)
                cells[move] = other
                walls[move] = wall_below(board, row, column) if side & _UPRIGHT else wall_right(board, row, column)
                break
    return cells, walls


def degrees(exits: Exits) -> Indices:
    return np.asarray(np.bitwise_count(exits.sides))
