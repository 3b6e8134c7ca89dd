"""Random Prim on the byte grid, with the draws and the frontier of `graphs.prim`.

While the tree grows, the grid is kept in strips of eight rows, each column by column. A cache line then holds a square
of 8 x 8 cells, and the long, thin frontier touches few lines whichever way it runs.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices, Words
from spanmaze.base.progress import report
from spanmaze.fast.byte_grid import NO_WAY_BACK, REACHED, WAY
from spanmaze.fast.ways import DOWN, LEFT, RIGHT, UP
from spanmaze.kernels.bag import PAGE, whole_pages
from spanmaze.kernels.compile import helper, i64, kernel, u64
from spanmaze.kernels.randomness import pick

ROWS = 8  # of a strip
DRAWS_PER_CALL = 1 << 18


def prim(width: int, height: int, root: int, keys: Words, draws_per_call: int = DRAWS_PER_CALL) -> Bytes:
    """A finished grid for each key. Rows that only fill the last strip follow its border."""
    strips = np.zeros((len(keys), (height + 1) // ROWS + 1, width + 2, ROWS), np.uint8)
    strips[:, :, [0, -1]] = strips[:, 0, :, 0] = strips[:, -1, :, (height + 1) % ROWS] = NO_WAY_BACK
    grids, strip = strips.reshape(len(keys), -1), (width + 2) * ROWS
    row, column = root // width + 1, root % width + 1
    cell = row // ROWS * strip + column * ROWS + row % ROWS
    grids[:, cell] = NO_WAY_BACK

    # An entry of the frontier is a wall, as the cell behind it times four, plus that cell's way back through it.
    entries = [4 * other + back for back, other in _around(cell, strip) if not grids[0, other]]
    first = np.array(entries, np.uint32 if grids.shape[1] < 2**30 else u64)
    if len(keys) > 1:
        _grow_each(grids, strip, first, np.empty(2 * grids.shape[1] + 4, first.dtype), keys)
    else:
        _grow_in_stages(grids[0], strip, first, keys[0], draws_per_call)
    return strips.swapaxes(2, 3).reshape(len(keys), -1, width + 2)


def _grow_in_stages(grid: Bytes, strip: int, frontier: Indices, key: np.uint64, draws_per_call: int) -> None:
    """Between stages, report progress and make room for the frontier, which stays far smaller than the board."""
    size, draws = len(frontier), 0
    while size:
        if len(frontier) < (room := size + 2 * min(draws_per_call, grid.size) + 4):
            frontier, entries = np.empty(2 * room, frontier.dtype), frontier[:size]
            frontier[:size] = entries
        size = grow(grid, strip, frontier, size, key, draws, draws + draws_per_call)
        draws += draws_per_call
        report("Removing walls", min(1, draws / (2 * grid.size)) if size else 1)


@kernel
def _grow_each(grids: Bytes, strip: int, first: Indices, frontier: Indices, keys: Words) -> None:
    for index in range(len(keys)):
        for slot in range(len(first)):
            frontier[slot] = first[slot]
        grow(grids[index], strip, frontier, len(first), keys[index], i64(0), i64(2**62))


@helper
def _around(cell: int, strip: int) -> tuple[tuple[int, int], ...]:
    """Each neighbour's way back, and its place, in the order of the walls' ids."""
    leap = strip - ROWS + 1
    above = cell - (leap if cell & (ROWS - 1) == 0 else 1)
    below = cell + (leap if cell & (ROWS - 1) == ROWS - 1 else 1)
    return (DOWN, above), (UP, below), (RIGHT, cell - ROWS), (LEFT, cell + ROWS)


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
            grid[u64(cell)] |= fresh * (REACHED + (entry & WAY))
            for back, other in _around(cell, strip):
                frontier[u64(size)] = 4 * other + back
                size += fresh & int(grid[u64(other)] == 0)
    return size
