"""A maze as text with one character a tile."""

import numpy as np

from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import START, Style
from spanmaze.mazes.maze import Maze

WALL, FLOOR, ROUTE = np.frombuffer(b"# .", np.uint8)  # readers of block text take a dot for floor


def blocks(maze: Maze, style: Style) -> str:
    layout, letters = maze.layout, np.where(maze.to_tiles(), WALL, FLOOR)
    if style.solution and (route := maze.route()):
        letters[*layout.path(route.cells).T] = ROUTE
    for position, color in ends(maze):
        letters[*layout.places(np.array([maze.board.cell_at(position)])).T] = ord("S" if color == START else "G")
    return np.pad(letters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes().decode()
