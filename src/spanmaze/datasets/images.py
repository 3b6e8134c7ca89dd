"""Mazes as the pictures that maze-dataset draws: one pixel for each cell, wall and post.

Cell (row, column) is pixel (2 row + 1, 2 column + 1), and a passage is the pixel between its two cells.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.memory import require_memory
from spanmaze.datasets.arrays import WAY_OUT, Arrays, inside, moves, stretches

WALL, FLOOR, START, GOAL, ROUTE = range(5)
COLORS = np.array([(0, 0, 0), (255, 255, 255), (0, 255, 0), (255, 0, 0), (0, 0, 255)], np.uint8)


def of_mazes(mazes: Arrays, solution: bool) -> Bytes:
    """One RGB picture for each maze, all of the largest one's size."""
    count, _, height, width = mazes.connections.shape
    shape = (count, 2 * height + 1, 2 * width + 1, 3)
    require_memory(np.prod(shape, dtype=float), f"a batch of {count:,} images", WAY_OUT)
    pictures = np.empty(shape, np.uint8)
    for rows, some in stretches(mazes):
        COLORS.take(_marked(some, solution), axis=0, out=pictures[rows], mode="clip")  # "raise" would copy `out`
    return pictures


def floor_plans(connections: Flags, is_cell: Flags | bool) -> Bytes:
    """`WALL` or `FLOOR` for each pixel of each maze. The border has no gaps."""
    count, _, height, width = connections.shape
    plans = np.zeros((count, 2 * height + 1, 2 * width + 1), np.uint8)
    plans[:, 1::2, 1::2] = is_cell
    plans[:, 2::2, 1::2] = connections[:, 0]
    plans[:, 1::2, 2::2] = connections[:, 1]
    return plans


def _marked(mazes: Arrays, solution: bool) -> Bytes:
    """The number of each pixel's colour."""
    plans = floor_plans(mazes.connections, inside(mazes))
    if solution:
        maze, left, entered = moves(mazes)
        for pixels in (left + entered + 1, 2 * entered + 1):
            plans[maze, *pixels.T] = ROUTE
    for cells, color in ((mazes.starts, START), (mazes.goals, GOAL)):
        plans[np.arange(len(mazes)), *(2 * cells.T + 1)] = color
    return plans
