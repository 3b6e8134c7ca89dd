"""A text chunk in our PNGs for what pixels leave open, such as whether a blank square is a room or a hole in a mask.

It says where the lattice and the ends are, and nothing about the walls.
"""

import zlib
from typing import Annotated

import msgspec
import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.drawing.style import MAX_CELL, Style
from spanmaze.mazes.maze import Maze

KEY = "spanmaze"

Count = Annotated[int, msgspec.Meta(ge=1, le=10**9)]
Pixels = Annotated[int, msgspec.Meta(ge=0, le=MAX_CELL)]


class Hint(msgspec.Struct, omit_defaults=True):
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


def written(maze: Maze, style: Style) -> str:
    board, square = maze.board, maze.board.grid_for("a PNG")
    mask = zlib.compress(np.packbits(board.mask).tobytes()) if board.mask is not None and not board.is_tiles else b""
    hint = Hint((square.height, square.width), style.scale(board), style.ink, maze.start, maze.goals, mask)
    return msgspec.json.encode(hint, enc_hook=int).decode()


def parsed(text: str) -> Hint | None:
    try:
        return msgspec.json.decode(text, type=Hint)
    except msgspec.DecodeError:
        return None
