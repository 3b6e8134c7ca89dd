"""A rectangle of cells within the board, and the numbering of its walls and its rim."""

from typing import Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.kernels.compile import helper, i64, u64


class Area(NamedTuple):
    top: int
    left: int
    height: int
    width: int


def split(area: Area, side: int) -> list[Area]:
    """Cut `area` into squares of `side` cells, row by row. The last in a row or column may be smaller."""
    bottom, right = area.top + area.height, area.left + area.width
    return [
        Area(top, left, min(side, bottom - top), min(side, right - left))
        for top in range(area.top, bottom, side)
        for left in range(area.left, right, side)
    ]


def cells_of(array: Flags, area: Area) -> Flags:
    """A view of `area` in the last two axes."""
    return array[..., area.top : area.top + area.height, area.left : area.left + area.width]


def wall_halves(passages: Flags, width: int, height: int) -> tuple[Flags, Flags]:
    """Views of the walls below cells, (height - 1, width), and to their right, (height, width - 1)."""
    first_right = (height - 1) * width
    return passages[:first_right].reshape(height - 1, width), passages[first_right:].reshape(height, width - 1)


@helper
def split_cell(cell: int, width: int) -> tuple[int, int]:
    """`divmod`, without its care for negative numbers."""
    row = i64(u64(cell) // u64(width))
    return row, cell - row * width


@helper
def wall_on_board(board: Area, area: Area, wall: Any) -> Any:
    """The id of a wall, or of an array of walls, that `area` numbers: one below each cell, then one to its right."""
    row, x = split_cell(wall, area.width)
    sideways = row >= area.height
    y = row - sideways * area.height
    return sideways * (board.height - 1) * board.width + (area.top + y) * (board.width - sideways) + area.left + x


def locate(board: Area, walls: Indices) -> tuple[Indices, Indices, Indices]:
    """For each wall, 0 if it is below its cell and 1 if to the right, and that cell's row and column."""
    first_right = (board.height - 1) * board.width
    sideways = (walls >= first_right).astype(np.int64)
    row, column = np.divmod(walls - sideways * first_right, board.width - sideways)
    return sideways, row, column


@helper
def rim_size(area: Area) -> int:
    """How many slots `rim_slot` may use."""
    return 2 * (area.width + area.height)


@helper
def rim_slot(area: Area, row: int, column: int) -> int:
    """A number of its own for each cell on the edge of `area`, and -1 for a cell inside."""
    y, x = row - area.top, column - area.left
    if y == 0:
        return x
    if y == area.height - 1:
        return area.width + x
    if x == 0:
        return 2 * area.width + y
    if x == area.width - 1:
        return 2 * area.width + area.height + y
    return -1


def rim_cells(area: Area, width: int) -> Indices:
    """The cell in each slot of the rim, on a board of this width: the inverse of `rim_slot`."""
    first = area.top * width + area.left
    top, left = np.arange(first, first + area.width), np.arange(first, first + area.height * width, width)
    return np.concatenate((top, top + (area.height - 1) * width, left, left + (area.width - 1)))
