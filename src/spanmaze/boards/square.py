"""The square board. It numbers its walls by formula, and lists them only when asked."""

from functools import cached_property

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.base.errors import TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.base.sides import BOTTOM, LEFT, RIGHT, TOP
from spanmaze.boards.board import Gap, Position
from spanmaze.boards.plan import BORDER, Outlines
from spanmaze.boards.rows import Rows
from spanmaze.graphs.graph import MAX_EDGES, Graph, Incidence


class Square(Rows):
    """A rectangle of square cells.

    The walls below cells are numbered first, row by row, then the walls to their right.

    >>> Square(3, 2).graph.ends.tolist()
    [[0, 3], [1, 4], [2, 5], [0, 1], [1, 2], [3, 4], [4, 5]]
    """

    shape = "square"
    repeats = True

    @property
    def grid(self) -> "Square":
        return self

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    def outlines(self) -> Outlines:
        row, column = self.locate(np.arange(self.cell_count)[:, None])
        return Outlines.on_lattice(column + np.array([0, 1, 1, 0]), row + np.array([0, 0, 1, 1]), step=(1, 1))

    # The rest spares a large board its plan, which takes hundreds of bytes a cell.

    @property
    def wall_count(self) -> int:
        return 2 * self.cell_count - self.width - self.height

    @cached_property
    def graph(self) -> Graph:
        require_memory(40 * self.cell_count, f"listing the walls of a {self}")
        if self.wall_count > MAX_EDGES:
            raise TooLargeError(f"a {self} has too many walls to list. The limit is {MAX_EDGES:,}.")
        cells = np.arange(self.cell_count, dtype=np.int32).reshape(self.height, self.width)
        pairs = ((cells[:-1], cells[1:]), (cells[:, :-1], cells[:, 1:]))
        return Graph(self.cell_count, np.concatenate([np.stack(pair, axis=-1).reshape(-1, 2) for pair in pairs]))

    @cached_property
    def centres(self) -> Floats:
        row, column = self.locate(np.arange(self.cell_count))
        return np.column_stack((column + 0.5, row + 0.5))

    def among(self, cells: Flags) -> tuple[Flags, Indices]:
        number = (np.cumsum(cells, dtype=np.int32) - 1).reshape(self.height, self.width)
        grid = cells.reshape(number.shape)
        below, right = grid[:-1] & grid[1:], grid[:, :-1] & grid[:, 1:]
        pairs = ((number[:-1][below], number[1:][below]), (number[:, :-1][right], number[:, 1:][right]))
        return np.concatenate((below, right), axis=None), np.concatenate([np.column_stack(pair) for pair in pairs])

    def clockwise(self) -> Incidence:
        sides, below = np.full((self.height, self.width, 4), BORDER, np.int32), self.cell_count - self.width
        sides[:-1, :, BOTTOM] = sides[1:, :, TOP] = np.arange(below).reshape(sides[1:].shape[:2])
        sides[:, :-1, RIGHT] = sides[:, 1:, LEFT] = np.arange(below, self.wall_count).reshape(sides[:, 1:].shape[:2])
        return Incidence(np.arange(0, sides.size + 1, 4), sides.ravel())

    def border_sides(self, position: Position) -> list[int]:
        row, column = position
        on_border = (row == 0, column == self.width - 1, row == self.height - 1, column == 0)
        return [side for side in range(4) if on_border[side]]

    def gaps_for(self, start: Position, goal: Position) -> tuple[Gap, ...]:
        gaps = []
        for position, liked in ((start, (BOTTOM, TOP, RIGHT, LEFT)), (goal, (TOP, BOTTOM, LEFT, RIGHT))):
            if sides := self.border_sides(position):
                gaps.append(Gap(position, min(sides, key=liked.index)))
        return tuple(dict.fromkeys(gaps))
