"""Text drawn with box characters, in UTF-8."""

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import BOX, BYTES_PER_CELL, text
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return BYTES_PER_CELL * board.grid_for("text").cell_count


def render(maze: Maze, style: Style) -> bytes:
    return text(maze, style, BOX).encode()
