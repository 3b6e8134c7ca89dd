"""The square board. It numbers its walls by formula, and lists them only when asked."""

from dataclasses import dataclass
from functools import cached_property
from numbers import Integral

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, TooLargeError, whole_number
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.plan import Outlines
from spanmaze.graphs.graph import MAX_EDGES, Graph

TOP, RIGHT, BOTTOM, LEFT = range(4)
MAX_SIDE = 10**9


@dataclass(frozen=True)
class Square(Board):
    """A rectangle of square cells.

    The walls below cells are numbered first, row by row, then the walls to their right.

    >>> Square(3, 2).graph.ends.tolist()
    [[0, 3], [1, 4], [2, 5], [0, 1], [1, 2], [3, 4], [4, 5]]
    """

    width: int
    height: int
    shape = "square"

    def __post_init__(self) -> None:
        for name in ("width", "height"):
            object.__setattr__(self, name, whole_number(f"the {name}", getattr(self, name), 1, MAX_SIDE))

    @property
    def size(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def cell_count(self) -> int:
        return self.width * self.height

    @property
    def wall_count(self) -> int:
        return 2 * self.cell_count - self.width - self.height

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    @cached_property
    def graph(self) -> Graph:
        require_memory(40 * self.cell_count, f"listing the walls of a {self}")
        if self.wall_count > MAX_EDGES:
            raise TooLargeError(f"a {self} has too many walls to list. The limit is {MAX_EDGES:,}.")
        cells = np.arange(self.cell_count, dtype=np.int32).reshape(self.height, self.width)
        pairs = ((cells[:-1], cells[1:]), (cells[:, :-1], cells[:, 1:]))
        return Graph(self.cell_count, np.concatenate([np.stack(pair, axis=-1).reshape(-1, 2) for pair in pairs]))

    def outlines(self) -> Outlines:
        y, x = np.indices((self.height + 1, self.width + 1), float)
        ids = np.arange(x.size).reshape(x.shape)
        corners = np.stack((ids[:-1, :-1], ids[:-1, 1:], ids[1:, 1:], ids[1:, :-1]), axis=-1)
        return Outlines.of_polygons(np.column_stack((x.ravel(), y.ravel())), corners.reshape(-1, 4))

    def cell_at(self, position: Position) -> int:
        if np.shape(position) != (2,) or not all(isinstance(part, Integral) for part in position):
            raise SpanmazeError(f"{position!r} is not a position. Give two whole numbers: row and column.")
        row, column = map(int, position)
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise SpanmazeError(
                f"position {row},{column} is off the {self}. "
                f"Rows run from 0 to {self.height - 1} and columns from 0 to {self.width - 1}."
            )
        return row * self.width + column

    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        return cells // self.width, cells % self.width

    def default_ends(self) -> tuple[Position, Position]:
        return (self.height - 1, self.width - 1), (0, 0)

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
