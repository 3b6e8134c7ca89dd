"""CSV: a number a tile, 1 for a wall."""

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import digit_rows, tile_count
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return 6 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    return digit_rows(maze.to_tiles(), b"\n")
