"""NumPy's own format: the array of `Maze.to_tiles`."""

from io import BytesIO

import numpy as np

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import gaps_mislead, tile_count
from spanmaze.mazes.maze import Maze

NO_ENDS_NOTE = b"\nno ends\n"  # after the array, where NumPy does not look


def check(board: Board, style: Style) -> float:
    return 3 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    file, tiles = BytesIO(), maze.to_tiles()
    np.save(file, tiles)
    if gaps_mislead(maze, tiles):
        file.write(NO_ENDS_NOTE)
    return file.getvalue()
