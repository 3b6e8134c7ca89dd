"""The maps of the Moving AI path-finding benchmarks. They have no marks: S and G would be kinds of ground."""

import numpy as np

from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.tile_rows import tile_count
from spanmaze.mazes.maze import Maze


def check(board: Board, style: Style) -> float:
    return 4 * tile_count(board)


def render(maze: Maze, style: Style) -> bytes:
    tiles = maze.to_tiles()
    header = "type octile\nheight {}\nwidth {}\nmap\n".format(*tiles.shape)
    letters = np.where(tiles, np.uint8(ord("@")), np.uint8(ord(".")))
    return header.encode() + np.pad(letters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()
