"""A square maze as the two-dimensional arrays that games, models and printers want."""

from collections.abc import Iterable

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board, Gap
from spanmaze.boards.square import Square
from spanmaze.lattice.area import wall_halves

STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # through each side of a square cell, clockwise from the top


def square_of(board: Board, purpose: str) -> Square:
    """The board, if its cells are square; an error that names `purpose` if not."""
    if not isinstance(board, Square):
        raise SpanmazeError(f"{purpose} holds square cells only, not a {board}. Use SVG, PNG or JSON.")
    return board


def connections(board: Board, passages: Flags) -> Flags:
    square = square_of(board, "an array of connections")
    result = np.zeros((2, square.height, square.width), np.bool_)
    result[0, :-1], result[1, :, :-1] = wall_halves(passages, square.width, square.height)
    return result


def tiles(board: Board, passages: Flags, gaps: Iterable[Gap]) -> Bytes:
    square = square_of(board, "a map of tiles")
    below, right = wall_halves(passages, square.width, square.height)
    result = np.ones((2 * square.height + 1, 2 * square.width + 1), np.uint8)
    result[1::2, 1::2] = 0
    result[2:-1:2, 1::2] = ~below
    result[1::2, 2:-1:2] = ~right
    for gap in gaps:
        result[tile_of_gap(gap)] = 0
    return result


def tile_of_gap(gap: Gap) -> tuple[int, int]:
    (row, column), (down, along) = gap.position, STEPS[gap.side]
    return 2 * row + 1 + down, 2 * column + 1 + along
