"""The route of `graphs.search`, found with one byte a cell.

Neighbours' distances differ by one at most, so the distance modulo 3 is enough to tell the way back. It fits in
the byte that holds the cell's open sides, and a step of the search touches nothing else.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.base.sides import BOTTOM_BIT, LEFT_BIT, RIGHT_BIT, TOP_BIT
from spanmaze.fast.search import Exits, descend
from spanmaze.kernels.compile import i64, kernel, u8, u64

SIDES, MARK, GOAL = 0x0F, 0x30, 0x40  # the parts of a cell's byte


def route(exits: Exits, start: int, goals: list[int]) -> tuple[Indices, Indices] | None:
    """The cells and the walls of a shortest route to the nearest goal."""
    grid = exits.sides.copy()
    grid[goals] |= GOAL
    moves = _spread(grid, *_steps(exits.width), start)
    if moves < 0:
        return None
    grid[goals] &= SIDES | MARK
    goal = goals[np.argmax(grid[goals] > SIDES)]
    grid >>= 4
    grid -= 1  # each distance modulo 3, or 255
    return descend(exits, grid, 3, goal, moves)


def _steps(width: int) -> tuple[Indices, Indices]:
    """For each set of open sides: how many there are, and the entry for each, less that of the cell itself.

    An entry of the queue is a cell times 16, plus the sides that do not lead straight back.
    """
    ways = {
        TOP_BIT: (-width, BOTTOM_BIT),
        BOTTOM_BIT: (width, TOP_BIT),
        LEFT_BIT: (-1, RIGHT_BIT),
        RIGHT_BIT: (1, LEFT_BIT),
    }
    steps = np.zeros((16, 4), np.int64)
    for sides in range(16):
        entries = [16 * step + SIDES - back for side, (step, back) in ways.items() if sides & side]
        steps[sides, : len(entries)] = entries
    return np.bitwise_count(np.arange(16)), steps


@kernel
def _spread(grid: Bytes, counts: Indices, steps: Indices, start: int) -> int:
    """Mark the cells, one distance at a time, until a goal is among them. Return that distance, or -1.

    No processor can guess how many ways lead on from a cell, so every cell writes four and counts the real ones.
    """
    level, following = np.full(1, 16 * start + SIDES, np.int64), np.empty(0, np.int64)
    size, distance = 1, 0
    while size:
        if len(following) < 4 * size:
            following = np.empty(8 * size, np.int64)
        mark, found, seen = 16 * (1 + distance % 3), u64(0), 0
        for entry in level[:size]:
            cell = u64(entry >> 4)
            byte = i64(grid[cell])
            if byte & MARK:  # only where there is a loop
                continue
            grid[cell] = u8(byte | mark)
            seen |= byte
            onward = u64(byte & entry & SIDES)
            for way in range(4):
                following[found + u64(way)] = (entry & ~SIDES) + steps[onward, way]
            found += u64(counts[onward])
        if seen & GOAL:
            return distance
        level, following, size, distance = following, level, i64(found), distance + 1
    return -1
