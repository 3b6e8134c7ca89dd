"""A maze of square cells as the two-dimensional arrays that games, models and printers want."""

from collections.abc import Iterable

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board, Gap
from spanmaze.boards.masked import Masked, unmasked
from spanmaze.boards.square import Square
from spanmaze.lattice.area import wall_halves

STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # through each side of a square cell, clockwise from the top


def square_of(board: Board, purpose: str) -> Square:
    """The whole square board that `board` is, or is a part of; an error that names `purpose` if there is none."""
    square = unmasked(board)
    if not isinstance(square, Square):
        raise SpanmazeError(f"{purpose} holds square cells only, not a {board}. Write a picture, such as maze.svg.")
    return square


def on_grid(board: Board, values: Indices) -> Indices:
    """One value a cell as (height, width), with 0 outside a mask."""
    square = square_of(board, "a grid")
    return (_scatter(values, board.mask) if isinstance(board, Masked) else values).reshape(square.height, -1)


def connections(board: Board, passages: Flags) -> Flags:
    square = square_of(board, "an array of connections")
    result = np.zeros((2, square.height, square.width), np.bool_)
    result[0, :-1], result[1, :, :-1] = _halves(board, square, passages)
    return result


def tiles(board: Board, passages: Flags, gaps: Iterable[Gap]) -> Bytes:
    """Whatever lies outside a mask is solid wall."""
    square = square_of(board, "a map of tiles")
    below, right = _halves(board, square, passages)
    result = np.ones((2 * square.height + 1, 2 * square.width + 1), np.uint8)
    result[1::2, 1::2] = ~board.mask.reshape(square.height, -1) if isinstance(board, Masked) else 0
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
    whole = _scatter(passages, board.walls) if isinstance(board, Masked) else passages
    return wall_halves(whole, square.width, square.height)


def _scatter(values: Indices, places: Flags) -> Indices:
    result = np.zeros(len(places), values.dtype)
    result[places] = values
    return result
