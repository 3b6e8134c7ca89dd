"""Random Prim on a grid of bytes: the draws and the frontier of `graphs.prim`, with no edge list.

A cell's byte is 0 until it is reached, and then says which way the tree came in. A border of reached
cells round the grid spares every check for the edge of the board.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.progress import report
from spanmaze.graphs.prim import PAGE, whole_pages
from spanmaze.kernels.compile import expect, i64, kernel, u64
from spanmaze.kernels.randomness import pick
from spanmaze.lattice.area import wall_halves

UP, DOWN, LEFT, RIGHT = range(4)  # the order of a cell's walls by id
REACHED = 4  # a reached cell holds this plus the way of the step into it
BORDER = 8
DRAWS_A_CALL = 1 << 20


def prim(width: int, height: int, root: int, key: np.uint64, draws_a_call: int = DRAWS_A_CALL) -> Flags:
    """One flag a wall, true where it is open."""
    expect(4 * width * height, grow)
    stride = width + 2
    grid = np.zeros((height + 2, stride), np.uint8)
    grid[[0, -1]] = grid[:, [0, -1]] = BORDER
    row, column = divmod(root, width)
    cell = (row + 1) * stride + column + 1
    grid.flat[cell] = BORDER

    # An entry of the frontier is a wall, as the cell behind it times four, plus the way to that cell.
    first = [4 * (cell + step) + way for way, step in enumerate((-stride, stride, -1, 1)) if not grid.flat[cell + step]]
    frontier = np.array(first, np.uint32 if grid.size < 2**30 else u64)
    size, draws = len(first), 0
    while size:
        room = size + 3 * min(draws_a_call, grid.size) + 4
        if len(frontier) < room:
            frontier = np.concatenate((frontier[:size], np.empty(room, frontier.dtype)))
        size = grow(grid.reshape(-1), stride, frontier, size, key, draws, draws + draws_a_call)
        draws += draws_a_call
        report("Removing walls", min(1, draws / (2 * width * height)) if size else 1)
    return _passages(grid[1:-1, 1:-1])


@kernel
def grow(grid: Bytes, stride: int, frontier: Indices, size: int, key: np.uint64, draws: int, stop: int) -> int:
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
            for way, step in ((UP, -stride), (DOWN, stride), (LEFT, -1), (RIGHT, 1)):
                frontier[u64(size)] = 4 * (cell + step) + way
                size += fresh & int(grid[u64(cell + step)] == 0)
    return size


def _passages(came: Bytes) -> Flags:
    """A wall is open if the tree stepped through it, either way."""
    height, width = came.shape
    passages = np.empty(2 * width * height - width - height, np.bool_)
    below, right = wall_halves(passages, width, height)
    np.equal(came[1:], REACHED + DOWN, out=below)
    below |= came[:-1] == REACHED + UP
    np.equal(came[:, 1:], REACHED + RIGHT, out=right)
    right |= came[:, :-1] == REACHED + LEFT
    return passages
