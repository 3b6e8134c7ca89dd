"""Wilson's algorithm on the byte grid, with the draws of `graphs.wilson`.

The walk keeps no path. Each cell remembers the way by which the walk last left it, and following those ways from the
first cell skips every loop.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices, Words
from spanmaze.fast.byte_grid import REACHED, WAY, bordered, random_way
from spanmaze.fast.ways import DOWN, LEFT, RIGHT, UP
from spanmaze.kernels.compile import i64, kernel, u64
from spanmaze.kernels.randomness import pick

_EXITS = 0xF0  # until a cell is reached, these bits of its byte say which ways stay on the board


def wilson(width: int, height: int, root: int, keys: Words) -> Bytes:
    """A finished grid for each key."""
    grids, _ = bordered(len(keys), width, height, root)
    cells = grids[:, 1:-1, 1:-1]
    cells |= _EXITS
    for way, edge in (UP, cells[:, 0]), (DOWN, cells[:, -1]), (LEFT, cells[..., 0]), (RIGHT, cells[..., -1]):
        edge ^= 16 << way
    _walk(grids.reshape(len(keys), -1), np.array([-width - 2, width + 2, -1, 1], np.int64), keys)
    return grids


@kernel
def _walk(grids: Bytes, steps: Indices, keys: Words) -> None:
    for index in range(len(keys)):
        grid, key, draws = grids[index], keys[index], 0
        for first in range(len(grid)):
            cell = first
            while not grid[u64(cell)] & REACHED:
                exits = i64(grid[u64(cell)]) & _EXITS
                # Away from the edge the way does not wait for the byte, so the processor can run many steps ahead.
                way = pick(key, draws, 4) if exits == _EXITS else random_way(exits >> 4, key, draws)
                grid[u64(cell)] = exits | way
                cell += steps[u64(way)]
                draws += 1
            cell = first
            while not grid[u64(cell)] & REACHED:
                way = i64(grid[u64(cell)]) & WAY
                grid[u64(cell)] = REACHED + way
                cell += steps[u64(way)]
