"""The hexagonal board."""

from math import sqrt

import numpy as np

from spanmaze.boards.plan import Outlines
from spanmaze.boards.repeating import Repeating

STEP = (1 / 2, 1 / sqrt(12))  # a hexagon is 2 steps wide and 4 high, and rows are 3 apart


class Hex(Repeating):
    """Hexagons with a point at the top. Odd rows are shifted half a cell to the right."""

    shape = "hex"

    @property
    def extent(self) -> tuple[float, float]:
        return (2 * self.width + (self.height > 1)) * STEP[0], (3 * self.height + 1) * STEP[1]

    def outlines(self) -> Outlines:
        row, column = self.locate(np.arange(self.cell_count)[:, None])
        x = 2 * column + row % 2 + np.array([1, 2, 2, 1, 0, 0])
        y = 3 * row + np.array([0, 1, 3, 4, 3, 1])
        return Outlines.on_lattice(x, y, STEP)
