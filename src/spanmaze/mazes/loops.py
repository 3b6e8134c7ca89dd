"""Loops in a maze: open one more wall of some dead ends."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.boards.board import Board
from spanmaze.fast.order import lightest_first
from spanmaze.fast.ways import Exits, degrees
from spanmaze.kernels.compile import flat_kernel, helper
from spanmaze.kernels.randomness import pick, weight


def with_loops(board: Board, passages: Flags, share: float, key: np.uint64) -> Flags:
    """Open `share` of the dead ends."""
    ways, opened = board.ways, passages.copy()
    opened[ways.walls(new_doors(ways.exits(passages), ways.exits(~passages), share, np.array([key])))] = True
    return opened


def new_doors(passages: Exits, walls: Exits, share: float, keys: Words) -> Indices:
    """The slots of `walls` to open, in one maze for each key. The tables list the mazes one after another."""
    degree = degrees(passages)
    cells, dead_ends = len(degree) // len(keys), np.flatnonzero(degree == 1)
    bounds = dead_ends.searchsorted(np.arange(len(keys) + 1) * cells)
    counts = np.diff(bounds)
    places = np.arange(len(dead_ends)) - bounds[:-1].repeat(counts)
    mazes = np.arange(len(keys), dtype=np.uint64).repeat(counts)
    shuffled = dead_ends[lightest_first(mazes << 32 | weight(keys.repeat(counts), places))]  # each maze's by themselves
    doors, wanted = np.empty_like(shuffled), np.rint(share * counts).astype(np.int64)
    return doors[: _braid(*walls, degree, shuffled, bounds, wanted, ~keys, doors)]


@flat_kernel
def _braid(
    is_wall: Flags,
    most: int,
    steps: Indices,
    stride: int,
    degree: Indices,
    dead_ends: Indices,
    bounds: Indices,
    wanted: Indices,
    keys: Words,
    doors: Indices,
) -> int:
    """Go through each maze's dead ends, opening a random wall of each, until `wanted` of them are gone.

    List the slots in `doors`, and return their number.
    """
    made, cells = 0, len(degree) // len(keys)
    for maze in range(len(keys)):
        left = wanted[maze]
        for place in range(bounds[maze], bounds[maze + 1]):
            cell, choices = dead_ends[place], 0
            if left == 0:
                break
            if degree[cell] != 1:  # a neighbour has opened a wall into it
                continue
            for way in range(most):
                choices += _may_open(is_wall, most, steps, stride, degree, cell, way, left)
            if choices:
                skipped, way = pick(keys[maze], cell - maze * cells, choices), -1
                while skipped >= 0:
                    way += 1
                    skipped -= _may_open(is_wall, most, steps, stride, degree, cell, way, left)
                other, doors[made] = cell + steps[cell * stride + way], cell * most + way
                made, left = made + 1, left - 1 - (degree[other] == 1)
                degree[cell], degree[other] = 2, degree[other] + 1
    return made


@helper
def _may_open(
    is_wall: Flags, most: int, steps: Indices, stride: int, degree: Indices, cell: int, way: int, left: int
) -> bool:
    """A door into another dead end cures two, which is too many if only one is left to cure."""
    if left > 1:
        return bool(is_wall[cell * most + way])
    return bool(is_wall[cell * most + way] and degree[cell + steps[cell * stride + way]] != 1)
