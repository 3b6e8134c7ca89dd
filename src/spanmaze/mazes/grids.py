"""A maze of square cells as the two-dimensional arrays that games, models and printers want."""

from collections.abc import Iterable

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.sides import STEPS
from spanmaze.boards.board import Board, Gap
from spanmaze.boards.square import Square
from spanmaze.fast.area import wall_halves


def on_grid(board: Board, values: Indices) -> Indices:
    """One value a cell as (height, width), with 0 outside a mask."""
    square = board.grid_for("a grid")
    return board.cells_on_base(values).reshape(square.height, -1)


def cell_grid(board: Board) -> Flags:
    """Which places of the board's rectangle are cells, as (height, width)."""
    return on_grid(board, np.ones(board.cell_count, np.bool_))


def connections(board: Board, passages: Flags) -> Flags:
    square = board.grid_for("an array of connections")
    result = np.zeros((2, square.height, square.width), np.bool_)
    result[0, :-1], result[1, :, :-1] = _halves(board, square, passages)
    return result


def tiles(board: Board, passages: Flags, gaps: Iterable[Gap]) -> Bytes:
    """The maze as tiles, 1 for a wall, with corridors one tile wide. Whatever lies outside a mask is wall."""
    square = board.grid_for("a map of tiles")
    below, right = _halves(board, square, passages)
    result = np.ones((2 * square.height + 1, 2 * square.width + 1), np.uint8)
    result[1::2, 1::2] = 0 if board.mask is None else ~board.mask.reshape(square.height, -1)
    result[2:-1:2, 1::2] = ~below
    result[1::2, 2:-1:2] = ~right
    result[2:-1:2, 2:-1:2] = ~(below[:, :-1] & below[:, 1:] & right[:-1] & right[1:])  # no lone post in a room
    for gap in gaps:
        result[tile_of_gap(gap)] = 0
    return result


def tile_of_gap(gap: Gap) -> tuple[int, int]:
    (row, column), (down, along) = gap.position, STEPS[gap.side]
    return 2 * row + 1 + down, 2 * column + 1 + along


def _halves(board: Board, square: Square, passages: Flags) -> tuple[Flags, Flags]:
    return wall_halves(board.walls_on_base(passages), square.width, square.height)
