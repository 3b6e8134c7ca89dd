"""Random Prim on a grid of bytes: the draws and the frontier of `graphs.prim`, with no edge list.

A cell's byte is 0 until it is reached, and then says which way the tree came in. A border of reached
cells round the grid spares every check for the edge of the board.

The grid is kept in strips of eight rows, each column by column. A cache line then holds a square of 8 x 8 cells,
and the long, thin frontier touches few lines whichever way it runs.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.progress import report
from spanmaze.base.sides import BOTTOM, LEFT, RIGHT, TOP
from spanmaze.fast.area import wall_halves
from spanmaze.kernels.bag import PAGE, whole_pages
from spanmaze.kernels.compile import expect, helper, i64, kernel, u64
from spanmaze.kernels.randomness import pick

REACHED = 4  # a reached cell holds this plus the way of the step into it
BORDER = 8
ROWS = 8  # of a strip
DRAWS_PER_CALL = 1 << 18


def prim(width: int, height: int, root: int, key: np.uint64, draws_per_call: int = DRAWS_PER_CALL) -> Flags:
    """One flag a wall, true where it is open."""
    expect(4 * width * height, grow, _read_walls)
    strips = np.zeros(_shape(width, height), np.uint8)
    strips[:, [0, -1]] = strips[0, :, 0] = strips[-1, :, (height + 1) % ROWS] = BORDER
    grid, strip = strips.reshape(-1), strips[0].size
    cell = _place(root // width + 1, strip) + (root % width + 1) * ROWS
    grid[cell] = BORDER

    # An entry of the frontier is a wall, as the cell behind it times four, plus the way to that cell.
    first = [4 * other + way for way, other in _around(cell, strip) if not grid[other]]
    frontier = np.array(first, np.uint32 if grid.size < 2**30 else u64)
    size, draws = len(first), 0
    while size:
        if len(frontier) < (room := size + 2 * min(draws_per_call, grid.size) + 4):
            frontier, entries = np.empty(2 * room, frontier.dtype), frontier[:size]
            frontier[:size] = entries
        size = grow(grid, strip, frontier, size, key, draws, draws + draws_per_call)
        draws += draws_per_call
        report("Removing walls", min(1, draws / (2 * width * height)) if size else 1)
    passages = np.empty(2 * width * height - width - height, np.bool_)
    _read_walls(grid, strip, *wall_halves(passages, width, height))
    return passages


def memory(width: int, height: int) -> float:
    """About how many bytes `prim` needs: the grid and the flags."""
    return float(np.prod(_shape(width, height), dtype=float)) + 3 * width * height


def _shape(width: int, height: int) -> tuple[int, int, int]:
    return (height + 1) // ROWS + 1, width + 2, ROWS


@helper
def _place(row: int, strip: int) -> int:
    """Where a row of the grid begins. Its cells lie `ROWS` apart."""
    return row // ROWS * strip + row % ROWS


@helper
def _around(cell: int, strip: int) -> tuple[tuple[int, int], ...]:
    """The side and the place of each neighbour, in the order of the walls' ids."""
    leap = strip - ROWS + 1
    above = cell - (leap if cell & (ROWS - 1) == 0 else 1)
    below = cell + (leap if cell & (ROWS - 1) == ROWS - 1 else 1)
    return (TOP, above), (BOTTOM, below), (LEFT, cell - ROWS), (RIGHT, cell + ROWS)


@kernel
def grow(grid: Bytes, strip: int, frontier: Indices, size: int, key: np.uint64, draws: int, stop: int) -> int:
    """Make the draws up to number `stop`, and return the frontier's size.

    Half of all walls drawn lead to a reached cell, and no processor can guess which. So the loop does the
    same work for both kinds, and `fresh` decides by arithmetic whether that work counts.
    """
    while size > 0 and draws < stop:
        limit = whole_pages(size)
        while limit - PAGE < size <= limit and draws < stop:
            slot = pick(key, draws, limit)
            draws += 1
            if slot >= size:
                continue
            entry = i64(frontier[u64(slot)])
            size -= 1
            frontier[u64(slot)] = frontier[u64(size)]
            cell = entry >> 2
            fresh = int(grid[u64(cell)] == 0)
            grid[u64(cell)] |= fresh * (REACHED + (entry & 3))
            for way, other in _around(cell, strip):
                frontier[u64(size)] = 4 * other + way
                size += fresh & int(grid[u64(other)] == 0)
    return size


@kernel
def _read_walls(grid: Bytes, strip: int, below: Flags, right: Flags) -> None:
    """A wall is open if the tree stepped through it, either way."""
    height, width = len(right), below.shape[1]
    upper, came = np.empty(width, np.uint8), np.empty(width, np.uint8)
    for y in range(height):
        upper, came, row = came, upper, grid[_place(y + 1, strip) + ROWS :]
        for x in range(width):
            came[x] = row[x * ROWS]
        for x in range(width if y else 0):
            below[y - 1, x] = (came[x] == REACHED + BOTTOM) | (upper[x] == REACHED + TOP)
        for x in range(width - 1):
            right[y, x] = (came[x + 1] == REACHED + RIGHT) | (came[x] == REACHED + LEFT)
