"""The backtracker on the byte grid, with the draws of `graphs.backtracker`. The ways back are its stack."""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices, Words
from spanmaze.fast.byte_grid import REACHED, WAY, bordered, random_way
from spanmaze.kernels.compile import i64, kernel, u64


def backtracker(width: int, height: int, root: int, keys: Words) -> Bytes:
    """A finished grid for each key."""
    grids, place = bordered(len(keys), width, height, root)
    _search(
        grids.reshape(len(keys), -1), np.array([-width - 2, width + 2, -1, 1], np.int64), place, width * height, keys
    )
    return grids


@kernel
def _search(grids: Bytes, steps: Indices, root: int, cells: int, keys: Words) -> None:
    pitch = steps[1]
    for index in range(len(keys)):
        grid, key, cell = grids[index], keys[index], root
        for draw in range(cells - 1):  # one for each new cell; the last steps back to the root change nothing
            while True:
                new_ways = 0
                for way, step in enumerate((-pitch, pitch, -1, 1)):
                    new_ways |= int(grid[u64(cell + step)] == 0) << way
                if new_ways:
                    break
                cell += steps[u64(i64(grid[u64(cell)]) & WAY)]
            way = random_way(new_ways, key, draw)
            cell += steps[u64(way)]
            grid[u64(cell)] = REACHED + (way ^ 1)
