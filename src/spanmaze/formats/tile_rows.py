"""What the formats of tiles share: their number, and their rows as text."""

from math import prod

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.boards.board import Board
from spanmaze.mazes.tile_map import Layout


def tile_count(board: Board, corridor: int = 1) -> int:
    """An error, if the board has no tiles."""
    return prod(Layout(board, corridor).shape)


def digit_rows(digits: Bytes, ending: bytes) -> bytes:
    """Numbers from 0 to 9 with commas between them, and `ending` after each row.

    >>> digit_rows(np.eye(2, dtype=np.uint8), b";")
    b'1,0;0,1;'
    """
    width = 2 * digits.shape[1] - 1
    letters = np.full((len(digits), width + len(ending)), ord(","), np.uint8)
    letters[:, :width:2] = digits + ord("0")
    letters[:, width:] = list(ending)
    return letters.tobytes()
