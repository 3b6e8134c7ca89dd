"""One block of cells as one Zarr chunk: packed, compressed and followed by a checksum.

The chunks go through Zarr's codecs but not through its arrays, which would read a missing one as solid wall.
"""

from pathlib import Path

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.files import explained
from spanmaze.fast.area import Area, cells_of, split
from spanmaze.kernels.threads import thread_count
from spanmaze.store.blueprint import ARRAY, ZSTD_LEVEL, Blueprint, damaged

USUAL_THREADS = 8  # at most, unless the user asks: each holds a block


def chunk_name(blueprint: Blueprint, block: Area) -> str:
    return f"{ARRAY}/c/0/{block.top // blueprint.block}/{block.left // blueprint.block}"


def packed(connections: Flags, shape: tuple[int, int, int]) -> Bytes:
    """A chunk of eight cells a byte. Zarr's chunks all have one shape, so a block at the board's edge is padded."""
    bits, chunk = np.packbits(connections, axis=2), np.zeros(shape, np.uint8)
    chunk[:, : bits.shape[1], : bits.shape[2]] = bits
    return chunk


def encoded(chunk: Bytes) -> bytes:
    from numcodecs import CRC32C, Zstd

    return bytes(CRC32C().encode(Zstd(ZSTD_LEVEL).encode(chunk)))


def read_chunk(path: Path, blueprint: Blueprint, block: Area) -> Bytes:
    from numcodecs import CRC32C, Zstd

    name = chunk_name(blueprint, block)
    with explained("read", path / name):
        if not (path / name).is_file():
            raise damaged(path, f"the chunk {name} is missing")
        content = (path / name).read_bytes()
    try:
        return np.frombuffer(Zstd().decode(CRC32C().decode(content)), np.uint8).reshape(blueprint.chunk_shape)
    except (RuntimeError, ValueError):
        raise damaged(path, f"the chunk {name} fails its check") from None


def read_area(path: Path, blueprint: Blueprint, area: Area) -> Flags:
    """The connections of `area`, (2, height, width), from the chunks that it overlaps."""
    side, board = blueprint.block, blueprint.area
    bottom, right = area.top + area.height, area.left + area.width
    top, left = area.top // side * side, area.left // side * side
    connections = np.empty((2, area.height, area.width), np.bool_)
    for block in split(Area(top, left, bottom - top, right - left), side):
        above, before = max(0, area.top - block.top), max(0, area.left - block.left)  # cells outside the area
        bits = read_chunk(path, blueprint, block)[:, above : block.height, before // 8 : -(-block.width // 8)]
        flags = np.unpackbits(bits, axis=2)[:, :, before % 8 :][:, :, : block.width - before].view(np.bool_)
        place = Area(block.top + above - area.top, block.left + before - area.left, *flags.shape[1:])
        cells_of(connections, place)[:] = flags
    if (bottom == board.height and connections[0, -1].any()) or (right == board.width and connections[1, :, -1].any()):
        raise damaged(path, "a passage leads off the board")
    return connections


def threads_for(threads: int | None) -> int:
    """How many threads work on the chunks of a store."""
    return min(thread_count(None), USUAL_THREADS) if threads is None else thread_count(threads)
