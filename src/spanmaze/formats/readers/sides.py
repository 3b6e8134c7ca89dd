"""Files that give each cell's four walls as four bits: north, east, south and west, from the lowest."""

from collections.abc import Callable

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.sides import BOTTOM_BIT, LEFT_BIT, RIGHT_BIT, TOP_BIT
from spanmaze.mazes.maze import Maze


def disagreements(sides: Bytes) -> Flags:
    """The cells that differ, about the wall between them, from the cell above or the cell to the left."""
    places = np.zeros(sides.shape, np.bool_)
    places[1:] = (sides[1:] & TOP_BIT > 0) != (sides[:-1] & BOTTOM_BIT > 0)
    places[:, 1:] |= (sides[:, 1:] & LEFT_BIT > 0) != (sides[:, :-1] & RIGHT_BIT > 0)
    return places


def of_sides(sides: Bytes, name_of: Callable[[int, int], str]) -> Maze:
    """The maze of these cells. `name_of(row, column)` gives the file's own words for a cell."""
    if (places := disagreements(sides)).any():
        cell = name_of(*divmod(int(places.argmax()), sides.shape[1]))
        raise SpanmazeError(f"{cell} and its neighbour to the north or west differ about their wall. Mend either.")
    tiles = np.ones((2 * sides.shape[0] + 1, 2 * sides.shape[1] + 1), np.bool_)
    tiles[1::2, 1::2] = False
    tiles[:-1:2, 1::2], tiles[-1, 1::2] = sides & TOP_BIT, sides[-1] & BOTTOM_BIT
    tiles[1::2, :-1:2], tiles[1::2, -1] = sides & LEFT_BIT, sides[:, -1] & RIGHT_BIT
    return Maze.from_tiles(tiles)
