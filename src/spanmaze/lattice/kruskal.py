"""Kruskal's maze on the square board, chunk by chunk: the same tree, with no sort over all the walls.

Chunks are stitched into blocks, which are shared among the threads, and blocks into the board.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.progress import tracked
from spanmaze.kernels.compile import expect
from spanmaze.kernels.threads import in_parallel
from spanmaze.lattice.area import Area, split, wall_halves
from spanmaze.lattice.chunk import settle_chunk
from spanmaze.lattice.stitch import Deferred, settle_deferred, stitch

CHUNK = 256  # cells a side
CHUNKS_A_BLOCK = 8  # a side


def kruskal(width: int, height: int, key: np.uint64, threads: int = 1, chunk: int = CHUNK) -> Flags:
    """One flag a wall, true where it is open."""
    board, side = Area(0, 0, height, width), chunk * CHUNKS_A_BLOCK
    expect(4 * width * height, settle_chunk, settle_deferred)
    passages = np.empty(2 * width * height - width - height, np.bool_)
    below, right = wall_halves(passages, width, height)

    def settle(block: Area) -> Deferred:
        opened, deferred = settle_block(board, block, key, chunk)
        for half, part in zip((below, right), opened, strict=True):
            window = half[block.top : block.top + block.height, block.left : block.left + block.width]
            window[:] = part[: window.shape[0], : window.shape[1]]
        return deferred

    blocks = split(board, side)
    parts = list(tracked("Removing walls", in_parallel(settle, blocks, threads), len(blocks)))
    passages[last_walls(board, side, parts, key)] = True
    return passages


def settle_block(board: Area, block: Area, key: np.uint64, chunk: int = CHUNK) -> tuple[Flags, Deferred]:
    """Like `settle_chunk`, for a block of chunks."""
    opened = np.empty((2, block.height, block.width), np.bool_)
    parts = []
    for part in split(block, chunk):
        y, x = part.top - block.top, part.left - block.left
        opened[:, y : y + part.height, x : x + part.width], deferred = settle_chunk(board, part, key)
        parts.append(deferred)
    walls, deferred = stitch(board, block, chunk, parts, key)
    sideways, row, column = locate(board, walls)
    opened[sideways, row - block.top, column - block.left] = True
    return opened, deferred


def last_walls(board: Area, side: int, parts: list[Deferred], key: np.uint64) -> Indices:
    """The deferred walls that finish the maze. Nothing lies outside the board, so no wall waits any longer."""
    opened, deferred = stitch(board, board, side, parts, key)
    return np.concatenate((opened, deferred[:, 0]))


def locate(board: Area, walls: Indices) -> tuple[Indices, Indices, Indices]:
    """For each wall, 0 if it is below its cell and 1 if to the right, and that cell's row and column."""
    first_right = (board.height - 1) * board.width
    sideways = (walls >= first_right).astype(np.int64)
    row, column = np.divmod(walls - sideways * first_right, board.width - sideways)
    return sideways, row, column


def memory(width: int, height: int) -> float:
    """About how many bytes `kruskal` needs: the flags, and the graph on the rims of the blocks."""
    side = CHUNK * CHUNKS_A_BLOCK
    return width * height * (2 + 300 * min(1, 1 / min(width, side) + 1 / min(height, side)))
