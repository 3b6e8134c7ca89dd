"""A micromouse .maz file: a byte of walls for each cell, column by column from the bottom left."""

from dataclasses import replace
from math import isqrt

import numpy as np

from spanmaze.formats.readers.sides import of_sides
from spanmaze.mazes.maze import Maze

CENTRE = ((7, 7), (7, 8), (8, 7), (8, 8))  # the goal of a classic contest; a half-size one puts its goal anywhere


def read(content: bytes) -> Maze:
    side = isqrt(len(content))
    sides = np.frombuffer(content, np.uint8).reshape(side, side).T[::-1]
    maze = of_sides(sides, lambda row, column: f"cell {row},{column}")
    return replace(maze, start=(side - 1, 0), goals=CENTRE if side == 16 else ())
