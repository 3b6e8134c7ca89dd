"""The triangular board."""

from math import sqrt

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.plan import Outlines
from spanmaze.boards.repeating import Repeating

SIDE = 1.25  # so that a triangle is about as roomy as a cell of the other shapes
STEP = (SIDE / 2, SIDE * sqrt(3) / 2)


class Triangle(Repeating):
    """Triangles that point up and down in turn. The first points up."""

    shape = "triangle"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width == 1 and self.height > 2:
            raise SpanmazeError(
                "one column of triangles falls apart into pairs. Make the board at least 2 wide.", code="size.triangles"
            )

    @property
    def extent(self) -> tuple[float, float]:
        return (self.width + 1) * STEP[0], self.height * STEP[1]

    def outlines(self) -> Outlines:
        row, column = self.locate(np.arange(self.cell_count)[:, None])
        up = (row + column) % 2 == 0
        x = column + np.where(up, [1, 2, 0], [0, 2, 1])
        y = row + np.where(up, [0, 1, 1], [0, 0, 1])
        return Outlines.on_lattice(x, y, STEP)
