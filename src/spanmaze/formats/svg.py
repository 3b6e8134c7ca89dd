"""SVG."""

from spanmaze.boards.board import Board
from spanmaze.drawing.scene import BYTES_A_CELL, scene_of
from spanmaze.drawing.style import Style
from spanmaze.drawing.svg import svg
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return BYTES_A_CELL * board.cell_count


def render(maze: Maze, style: Style) -> bytes:
    return svg(scene_of(maze, style)).encode()
