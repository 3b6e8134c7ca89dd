"""Text with a character a tile, `#` for a wall."""

from spanmaze.boards.board import Board
from spanmaze.drawing.blocks import blocks
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import tile_count
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return 6 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    return blocks(maze, style).encode()
