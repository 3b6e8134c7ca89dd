"""The square board. It numbers its walls by formula, and lists them only when asked."""

from functools import cached_property, lru_cache

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.sides import BOTTOM, LEFT, RIGHT, TOP
from spanmaze.boards.board import Gap, Position
from spanmaze.boards.plan import BORDER, Outlines
from spanmaze.boards.repeating import Repeating
from spanmaze.fast.ways import GraphWays, RectangleWays, Ways
from spanmaze.graphs.graph import Graph, Incidence

SMALL = 1000  # cells. Boards this small share their tables, since a loop may name `Square(10, 10)` afresh each time


class Square(Repeating):
    """A rectangle of square cells.

    The walls below cells are numbered first, row by row, then the walls to their right.

    >>> Square(3, 2).graph.ends.tolist()
    [[0, 3], [1, 4], [2, 5], [0, 1], [1, 2], [3, 4], [4, 5]]
    """

    shape = "square"

    @property
    def grid(self) -> "Square":
        return self

    @property
    def extent(self) -> tuple[float, float]:
        return self.width, self.height

    def outlines(self) -> Outlines:
        row, column = self.locate(np.arange(self.cell_count)[:, None])
        return Outlines.on_lattice(column + np.array([0, 1, 1, 0]), row + np.array([0, 0, 1, 1]), step=(1, 1))

    @property
    def wall_count(self) -> int:
        return 2 * self.cell_count - self.width - self.height

    @property
    def graph(self) -> Graph:
        return _shared_graph(self.width, self.height) if self.width * self.height <= SMALL else self._large_graph

    @cached_property
    def _large_graph(self) -> Graph:
        self._require_room_for_walls()
        return _graph(self.width, self.height)

    @property
    def ways(self) -> Ways:
        return (_shared_ways if self.width * self.height <= SMALL else RectangleWays)(self.width, self.height)

    def among(self, cells: Flags) -> tuple[Flags, Indices]:
        number = (np.cumsum(cells, dtype=np.int32) - 1).reshape(self.height, self.width)
        grid = cells.reshape(number.shape)
        below, right = grid[:-1] & grid[1:], grid[:, :-1] & grid[:, 1:]
        walls, split = np.concatenate((below, right), axis=None), np.count_nonzero(below)
        ends = np.empty((np.count_nonzero(walls), 2), np.int32)
        ends[:split, 0], ends[:split, 1] = number[:-1][below], number[1:][below]
        ends[split:, 0], ends[split:, 1] = number[:, :-1][right], number[:, 1:][right]
        return walls, ends

    def clockwise(self) -> Incidence:
        sides, below = np.full((self.height, self.width, 4), BORDER, np.int32), self.cell_count - self.width
        sides[:-1, :, BOTTOM] = sides[1:, :, TOP] = np.arange(below).reshape(sides[1:].shape[:2])
        sides[:, :-1, RIGHT] = sides[:, 1:, LEFT] = np.arange(below, self.wall_count).reshape(sides[:, 1:].shape[:2])
        return Incidence(np.arange(0, sides.size + 1, 4), sides.ravel())

    def border_sides(self, position: Position) -> list[int]:
        return [side for side, on_border in enumerate(_on_border(self.width, self.height, position)) if on_border]

    def gaps_for(self, start: Position, goal: Position) -> tuple[Gap, ...]:
        return _gaps(self.width, self.height, self.checked(start), self.checked(goal))


def _on_border(width: int, height: int, position: Position) -> tuple[bool, ...]:
    """For each side of a cell, whether it is on the border."""
    row, column = position
    return row == 0, column == width - 1, row == height - 1, column == 0


@lru_cache(maxsize=16)
def _gaps(width: int, height: int, start: Position, goal: Position) -> tuple[Gap, ...]:
    """A gap for each end on the border. The start prefers the bottom side, and the goal the top."""
    gaps = []
    for position, liked in ((start, (BOTTOM, TOP, RIGHT, LEFT)), (goal, (TOP, BOTTOM, LEFT, RIGHT))):
        gaps += [Gap(position, side) for side in liked if _on_border(width, height, position)[side]][:1]
    return tuple(dict.fromkeys(gaps))


def _graph(width: int, height: int) -> Graph:
    cells = np.arange(width * height, dtype=np.int32).reshape(height, width)
    pairs = ((cells[:-1], cells[1:]), (cells[:, :-1], cells[:, 1:]))
    return Graph(cells.size, np.concatenate([np.stack(pair, axis=-1).reshape(-1, 2) for pair in pairs]))


_shared_graph = lru_cache(maxsize=16)(_graph)


@lru_cache(maxsize=16)
def _shared_ways(width: int, height: int) -> Ways:
    return GraphWays(_graph(width, height))
