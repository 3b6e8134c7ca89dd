"""NumPy's own format: the array of `Maze.to_tiles`."""

from io import BytesIO

import numpy as np

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import tile_count
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return 3 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    file = BytesIO()
    np.save(file, maze.to_tiles())
    return file.getvalue()
