"""From the options that a user gives to a board."""

from spanmaze.boards.board import Board
from spanmaze.boards.shapes import whole_board


def board(size: str | int | None = None, shape: str = "square") -> Board:
    """The board that `spanmaze make` would use for these options."""
    return whole_board(shape, size)
