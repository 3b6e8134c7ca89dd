"""PNG. The plain walls of square cells go straight from the array, in crisp pixels; all else is the scene, smoothed."""

import zlib
from typing import Annotated

import msgspec
import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import TooLargeError
from spanmaze.base.png import encoded
from spanmaze.base.raster import Paletted, png_of
from spanmaze.boards.board import Board
from spanmaze.drawing.painting import painted
from spanmaze.drawing.pixels import overlay, pixels
from spanmaze.drawing.scene import BYTES_PER_CELL, check_scene, scene_of
from spanmaze.drawing.style import MAX_CELL, Style
from spanmaze.formats.seal import sealed_png
from spanmaze.mazes.maze import Maze

Count = Annotated[int, msgspec.Meta(ge=1, le=10**9)]
Pixels = Annotated[int, msgspec.Meta(ge=0, le=MAX_CELL)]

MAX_SIDE = 100_000_000  # pixels; Pillow counts the bits of a row in 31 bits


class Hint(msgspec.Struct, omit_defaults=True):
    """A text chunk that says what pixels leave open, such as whether a blank square is a room or a hole in a mask.

    It says where the lattice and the ends are, and nothing about the walls.
    """

    shape: tuple[Count, Count]  # rows and columns
    scale: tuple[Pixels, Pixels, Pixels]
    ink: tuple[int, int, int]
    start: tuple[int, int] | None
    goals: tuple[tuple[int, int], ...]
    mask: bytes = b""  # one bit a cell, deflated

    def cells(self) -> Flags:
        """Which squares of the lattice are cells."""
        count = self.shape[0] * self.shape[1]
        if not self.mask:
            return np.ones(self.shape, np.bool_)
        bits = np.frombuffer(zlib.decompressobj().decompress(self.mask, count // 8 + 1), np.uint8)
        return np.unpackbits(bits, count=count).view(np.bool_).reshape(self.shape)


def check(board: Board, style: Style) -> float:
    if style.original:
        return 0  # reading it took more
    check_scene(board, style)
    scale = style.scale(board)
    width, height = scale.picture_size(board)
    if max(width, height) > MAX_SIDE:
        raise TooLargeError(
            "a PNG of {width}x{height} pixels is too large. The limit is {limit:,} a side.",
            code="png.large",
            width=width,
            height=height,
            limit=MAX_SIDE,
        )
    if not board.grid or not style.is_plain(board):
        return width * height * 12 + BYTES_PER_CELL * board.cell_count
    return width * height * (1.5 if scale.cell == 2 else 2.5) + 8 * board.cell_count * style.heat


def as_png(maze: Maze, style: Style) -> bytes:
    if style.original:
        return png_of(overlay(maze, style))
    is_plain = style.is_plain(maze.board)
    if is_plain and maze.board.grid:
        return Paletted(*pixels(maze, style), _hint(maze, style)).to_png()
    png = encoded(*painted(scene_of(maze, style)), {})
    return png if is_plain else sealed_png(png, maze)


def _hint(maze: Maze, style: Style) -> str:
    board, square = maze.board, maze.board.grid_for("a PNG")
    mask = zlib.compress(np.packbits(board.mask).tobytes()) if board.mask is not None and not board.is_tiles else b""
    hint = Hint((square.height, square.width), style.scale(board), style.ink, maze.start, maze.goals, mask)
    return msgspec.json.encode(hint, enc_hook=int).decode()
