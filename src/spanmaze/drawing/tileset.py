"""A small tileset for games: sandy flagstones, and slate walls that show a brick face where they end."""

from enum import IntEnum
from pathlib import Path

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.base.raster import IN_BROWSER, png_of

SIDE = 16  # pixels


class Tile(IntEnum):
    FLOOR = 0
    WALL = 1
    FACE = 2  # a wall with no wall below it


def tile_numbers(walls: Bytes) -> Bytes:
    """The tile for each place of a map that has 1 for a wall."""
    numbers = walls * np.uint8(Tile.FACE)
    numbers[:-1] -= walls[:-1] & walls[1:]  # FACE less 1 is WALL
    return numbers


def tileset_png(size: tuple[int, int] = (SIDE, SIDE)) -> bytes:
    """The tiles in a row. They are not compressed, so the bytes do not depend on the machine's zlib."""
    if IN_BROWSER and size == (SIDE, SIDE):  # a browser has no Pillow, so the site comes with this file ready made
        return Path(__file__).with_suffix(".png").read_bytes()
    from PIL import Image

    columns, rows = ((np.arange(side) * 2 + 1) * SIDE // (2 * side) for side in size)  # the nearest pixel of ours
    tiles = [tile[rows][:, columns] for tile in (_floor(), _wall(), _face())]
    return png_of(Image.fromarray(np.hstack(tiles)), compress_level=0)


def _floor() -> Bytes:
    tile = np.full((SIDE, SIDE, 3), (236, 225, 200), np.uint8)
    tile[0] = tile[:, 0] = (243, 234, 213)
    tile[-1] = tile[:, -1] = tile[[4, 10, 11], [10, 4, 5]] = (221, 207, 177)
    return tile


def _wall() -> Bytes:
    tile = np.full((SIDE, SIDE, 3), (88, 103, 131), np.uint8)
    tile[[2, 2, 6, 6, 12, 12], [3, 4, 11, 12, 6, 7]] = (101, 117, 146)
    return tile


def _face() -> Bytes:
    tile = _wall()
    tile[7] = (128, 144, 172)
    tile[8:] = (58, 69, 93)
    tile[11::4] = tile[8:11, 3::8] = tile[12:15, 7::8] = (37, 45, 64)
    return tile
