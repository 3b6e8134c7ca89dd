"""The searches of `graphs.search` on a large rectangle, with one byte a cell.

The byte has a bit for each open way. Neighbours' distances differ by one at most, so the distance modulo 3 is enough
to tell the way back. That fits in the byte too, and a step of the search touches nothing else.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.fast.area import wall_halves
from spanmaze.fast.ways import DOWN, LEFT, RIGHT, UP
from spanmaze.graphs.search import UNREACHED
from spanmaze.kernels.compile import helper, i64, kernel, u8, u64

WAYS, MARK, GOAL = 0x0F, 0x30, 0x40  # the parts of a cell's byte
_FIRST_ROOM = 256  # entries of a queue; it grows as needed


class Steps(NamedTuple):
    """For each set of open ways: how many there are, and the queue's entry for each, less that of the cell itself.

    An entry is a cell times 16, plus the ways that do not lead straight back.
    """

    counts: Indices
    entries: Indices


def steps_for(width: int) -> Steps:
    entries = np.zeros((16, 4), np.int64)
    for ways in range(16):
        row = [
            16 * step + WAYS - (1 << (way ^ 1)) for way, step in enumerate((-width, width, -1, 1)) if ways >> way & 1
        ]
        entries[ways, : len(row)] = row
    return Steps(np.bitwise_count(np.arange(16)), entries)


def grid_of(width: int, height: int, passages: Flags) -> Bytes:
    """(height, width). Each search writes on its grid, so it needs a new one."""
    below, right = (half.view(np.uint8) for half in wall_halves(passages, width, height))
    grid = np.zeros((height, width), np.uint8)
    grid[1:] = below * (1 << UP)
    grid[:-1] += below * (1 << DOWN)
    grid[:, 1:] += right * (1 << LEFT)
    grid[:, :-1] += right * (1 << RIGHT)
    return grid


def nearest(grid: Bytes, sources: Indices) -> Indices:
    distance = np.full(grid.size, UNREACHED, np.int32)
    spread(grid.reshape(-1), steps_for(grid.shape[1]), sources, distance)
    return distance


def regions(grid: Bytes) -> Indices:
    region = np.empty(grid.size, np.int32)
    _spread_each(grid.reshape(-1), steps_for(grid.shape[1]), region)
    return region


def route(grid: Bytes, start: int, goals: list[int]) -> tuple[Indices, Indices] | None:
    """Like `search.route`."""
    flat, steps = grid.reshape(-1), steps_for(grid.shape[1])
    flat[goals] |= GOAL
    moves = spread(flat, steps, np.array([start], np.int64), None)
    if moves < 0:
        return None
    cells, slots = np.empty((2, moves + 1), np.int64)
    descend(flat, steps, goals[np.argmax(flat[goals] & MARK > 0)], cells, slots)
    return cells, slots[1:]


@kernel
def spread(grid: Bytes, steps: Steps, sources: Indices, distances: Indices | None) -> int:
    """Mark the cells, one distance at a time, until a goal is among them. Return that distance, or -1."""
    level, following = np.empty(len(sources) + _FIRST_ROOM, np.int64), np.empty(_FIRST_ROOM, np.int64)
    size, distance = len(sources), 0
    for place in range(size):
        level[place] = 16 * sources[place] + WAYS
    while size:
        if len(following) < 4 * size:
            following = np.empty(8 * size, np.int64)
        size, seen = _advance(grid, steps, level, size, following, _mark(distance), distances, distance)
        if seen & GOAL:
            return distance
        level, following, distance = following, level, distance + 1
    return -1


@kernel
def _spread_each(grid: Bytes, steps: Steps, region: Indices) -> None:
    level, following, count = np.empty(_FIRST_ROOM, np.int64), np.empty(_FIRST_ROOM, np.int64), 0
    cell = 0
    while cell < len(grid):
        level[0], size = 16 * cell + WAYS, 1
        while size:
            if len(following) < 4 * size:
                following = np.empty(8 * size, np.int64)
            size, _ = _advance(grid, steps, level, size, following, MARK, region, count)
            level, following = following, level
        count += 1
        while cell < len(grid) and grid[cell] & MARK:
            cell += 1


@helper
def _mark(distance: int) -> int:
    return 16 * (1 + distance % 3)


@helper
def _advance(
    grid: Bytes, steps: Steps, level: Indices, size: int, following: Indices, mark: int, out: Indices | None, value: int
) -> tuple[int, int]:
    """Mark the new cells of `level`, give them `value` in `out`, and list those beyond them in `following`.

    Return how many those are, and all the bits seen. No processor can guess how many ways lead on from a cell, so
    every cell writes four and counts the real ones.
    """
    found, seen = u64(0), 0
    for place in range(u64(size)):
        entry = level[place]
        cell = u64(entry >> 4)
        byte = i64(grid[cell])
        if byte & MARK:  # only where there is a loop
            continue
        grid[cell] = u8(byte | mark)
        if out is not None:
            out[cell] = value
        seen |= byte
        onward = u64(byte & entry & WAYS)
        for way in range(4):
            following[found + u64(way)] = (entry & ~WAYS) + steps.entries[onward, way]
        found += u64(steps.counts[onward])
    return i64(found), seen


@kernel
def descend(grid: Bytes, steps: Steps, goal: int, cells: Indices, slots: Indices) -> None:
    """Fill in the route to `goal`, by walking back down the marks."""
    cell = cells[len(cells) - 1] = goal
    for moves in range(len(cells) - 1, 0, -1):
        for way in range(4):
            other = cell + (steps.entries[WAYS, way] >> 4)
            if grid[cell] >> way & 1 and grid[other] & MARK == _mark(moves - 1):
                slots[moves] = 4 * cell + way
                cell = cells[moves - 1] = other
                break
