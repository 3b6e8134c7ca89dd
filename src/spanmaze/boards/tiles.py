"""A map of tiles, each of which is itself wall or floor, as in a game."""

import numpy as np
from numpy.typing import ArrayLike

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.masked import Masked
from spanmaze.boards.square import Square


@checked
class Tiles(Masked):
    """Each floor tile is a cell. The other tiles are drawn solid, whereas the outside of a mask stays blank."""

    is_tiles = True

    def __init__(self, floor: ArrayLike) -> None:
        grid = np.asarray(floor, np.bool_)
        if grid.ndim != 2 or not grid.any():
            raise SpanmazeError(
                "a map of tiles needs rows and columns, and at least one tile of floor.", code="maze.noFloor"
            )
        super().__init__(Square(*grid.shape[::-1]), grid)

    def __str__(self) -> str:
        return f"{self.size} tile board"
