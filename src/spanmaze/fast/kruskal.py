"""Kruskal's maze on the square board, chunk by chunk: the same tree, with no sort over all the walls.

Chunks are stitched into blocks, which are shared among the threads, and blocks into the board.
"""

from functools import partial

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import whole_number
from spanmaze.base.progress import tracked
from spanmaze.fast.area import Area, cells_of, locate, split, wall_halves
from spanmaze.fast.chunk import MAX_CHUNK, settle_chunk
from spanmaze.fast.stitch import Deferred, last_walls, stitch
from spanmaze.kernels.choice import repeated
from spanmaze.kernels.threads import Executor, in_parallel, on_executor

CHUNK = 688  # cells a side
CHUNKS_PER_BLOCK = 3  # a side
_BYTES_PER_CELL = 20  # of a chunk, while it is being settled
_SLOWNESS = 6  # of these kernels in the interpreter, against an ordinary one


def kruskal(
    width: int, height: int, key: np.uint64, threads: int = 1, chunk: int = CHUNK, executor: Executor | None = None
) -> Flags:
    """One flag a wall, true where it is open."""
    board, side = Area(0, 0, height, width), chunk * CHUNKS_PER_BLOCK
    passages = np.empty(2 * width * height - width - height, np.bool_)
    below, right = wall_halves(passages, width, height)

    def in_place(block: Area) -> Deferred:
        return _settle_into(cells_of(below, block), cells_of(right, block), board, block, key, chunk)

    def copied(block: Area, settled: tuple[Flags, Deferred]) -> Deferred:
        for window, opened in zip((cells_of(below, block), cells_of(right, block)), settled[0], strict=True):
            _fill(window, opened)
        return settled[1]

    blocks = split(board, side)
    if executor is None:
        results = in_parallel(in_place, blocks, threads)
    else:  # its workers may not share our memory
        settle = partial(settle_block, board, key=key, chunk=chunk)
        results = map(copied, blocks, on_executor(settle, blocks, executor))
    parts = list(tracked("Removing walls", results, len(blocks)))
    passages[last_walls(board, side, parts, key)] = True
    return passages


def settle_block(board: Area, block: Area, key: np.uint64, chunk: int = CHUNK) -> tuple[Flags, Deferred]:
    """Like `settle_chunk`, for a block of chunks."""
    opened = np.empty((2, block.height, block.width), np.bool_)
    return opened, _settle_into(opened[0], opened[1], board, block, key, chunk)


def _settle_into(below: Flags, right: Flags, board: Area, block: Area, key: np.uint64, chunk: int) -> Deferred:
    whole_number("the side of a chunk", chunk, 1, MAX_CHUNK)
    _keep_freed_memory()
    parts = []
    with repeated(_SLOWNESS * board.width * board.height / min(chunk**2, block.width * block.height)):
        for part in split(block, chunk):
            opened, deferred = settle_chunk(board, part, key)
            inside = Area(part.top - block.top, part.left - block.left, part.height, part.width)
            _fill(cells_of(below, inside), opened[0])
            _fill(cells_of(right, inside), opened[1])
            parts.append(deferred)
        walls, deferred = stitch(board, block, chunk, parts, key)
    sideways, row, column = locate(board, walls)
    for half, chosen in ((below, sideways == 0), (right, sideways == 1)):
        half[row[chosen] - block.top, column[chosen] - block.left] = True
    return deferred


def _keep_freed_memory() -> None:
    """Let each chunk reuse the memory of the one before, since fresh pages are slow.

    The C library on Linux holds on to free memory up to twice the largest array that it has freed.
    This one is never touched, so it costs nothing.
    """
    np.empty(_BYTES_PER_CELL * CHUNK**2, np.uint8)


def _fill(window: Flags, opened: Flags) -> None:
    """The board's last row has no walls below it, and its last column none to the right."""
    window[:] = opened[: window.shape[0], : window.shape[1]]


def memory(width: int, height: int) -> float:
    """About how many bytes `kruskal` needs: the flags, and the graph on the rims of the blocks."""
    side = CHUNK * CHUNKS_PER_BLOCK
    return width * height * (2 + 300 * min(1, 1 / min(width, side) + 1 / min(height, side)))
