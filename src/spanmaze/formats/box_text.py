"""Text drawn with box characters, in UTF-8."""

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import BOX, BYTES_A_CELL, text
from spanmaze.mazes.grids import square_of
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return BYTES_A_CELL * square_of(board, "text").cell_count


def render(maze: Maze, style: Style) -> bytes:
    return text(maze, style, BOX).encode()
