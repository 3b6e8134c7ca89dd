"""From the options that a user gives to a board."""

from spanmaze.base.files import FilePath
from spanmaze.boards.board import Board
from spanmaze.boards.shapes import whole_board


def board(
    size: str | int | None = None,
    shape: str = "square",
    *,
    mask: FilePath | bytes | None = None,
    word: str | None = None,
    font: FilePath | None = None,
) -> Board:
    """The board that `spanmaze make` would use for these options."""
    return whole_board(shape, size)
