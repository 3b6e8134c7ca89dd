"""A board as a table with one row a cell, and in it one slot for each way out: all that a search needs to know.

A cell's ways are in the order of their walls' ids. Way `w` of cell `c` is slot `c * most + w`.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.fast.area import wall_halves
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.compile import flat_kernel

UP, DOWN, LEFT, RIGHT = range(4)  # the ways of a square cell. The opposite of a way is `way ^ 1`
NO_WALL = -1
KEEPS_ROWS = 10_000  # cells


class Exits(NamedTuple):
    """If its slot is open, way `w` leads from cell `c` to cell `c + steps[c * stride + w]`."""

    is_open: Flags
    most: int
    steps: Indices
    stride: int  # 0 where all cells share one row of steps


class Ways(ABC):
    cell_count: int
    wall_count: int
    _rows: list[list[tuple[int, int]]] | None = None

    def rows(self) -> list[list[tuple[int, int]]]:
        """The `row` of every cell. They take 500 bytes a cell, so only a small board keeps them."""
        rows = self._rows or [self.row(cell) for cell in range(self.cell_count)]
        self._rows = rows if self.cell_count <= KEEPS_ROWS else None
        return rows

    @abstractmethod
    def exits(self, passages: Flags) -> Exits:
        """The table for a maze with these walls open."""

    @abstractmethod
    def walls(self, slots: Indices) -> Indices:
        """The wall that each slot leads through."""

    @abstractmethod
    def row(self, cell: int) -> list[tuple[int, int]]:
        """Each neighbour of a cell, with the wall between them."""


class RectangleWays(Ways):
    """Of a rectangle of squares, by formula: nothing is stored."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cell_count, self.wall_count = width * height, 2 * width * height - width - height

    def exits(self, passages: Flags) -> Exits:
        return exits_of_squares(*wall_halves(passages, self.width, self.height))

    def walls(self, slots: Indices) -> Indices:
        cell, way = slots >> 2, slots & 3
        right = (self.height - 1) * self.width + cell - cell // self.width
        return np.asarray(np.where(way < LEFT, cell - self.width * (way == UP), right - (way == LEFT)))

    def row(self, cell: int) -> list[tuple[int, int]]:
        width, (y, x) = self.width, divmod(cell, self.width)
        right = (self.height - 1) * width + cell - y
        ways = ((cell - width, cell - width), (cell + width, cell), (cell - 1, right - 1), (cell + 1, right))
        exist = (y > 0, y < self.height - 1, x > 0, x < width - 1)
        return [way for way, exists in zip(ways, exist, strict=True) if exists]


def exits_of_squares(below: Flags, right: Flags) -> Exits:
    """From the walls below cells and to their right. A first axis may list several mazes."""
    width = below.shape[-1]
    is_open = np.zeros((*right.shape[:-1], width, 4), np.bool_)
    is_open[..., 1:, :, UP] = is_open[..., :-1, :, DOWN] = below
    is_open[..., 1:, LEFT] = is_open[..., :-1, RIGHT] = right
    return Exits(is_open.reshape(-1), 4, np.array([-width, width, -1, 1], np.int32), 0)


class GraphWays(Ways):
    """Of any graph. A cell with fewer ways than others has `NO_WALL` in its last slots."""

    def __init__(self, graph: Graph) -> None:
        self.cell_count, self.wall_count, ends = graph.node_count, len(graph.ends), graph.ends.reshape(-1)
        self.most = int(np.bincount(ends, minlength=1).max(initial=1))
        self._walls = np.full(graph.node_count * self.most, NO_WALL, np.int32)
        self._steps = np.zeros(len(self._walls), np.int32)
        _deal(ends, self.most, np.zeros(graph.node_count, np.int32), self._walls, self._steps)

    def exits(self, passages: Flags) -> Exits:
        flags = np.frombuffer(passages.tobytes() + b"\0", np.bool_)  # the spare one at the end is that of `NO_WALL`
        return Exits(flags.take(self._walls), self.most, self._steps, self.most)

    def walls(self, slots: Indices) -> Indices:
        return self._walls.take(slots)

    def row(self, cell: int) -> list[tuple[int, int]]:
        slots = slice(cell * self.most, (cell + 1) * self.most)
        pairs = zip(self._steps[slots].tolist(), self._walls[slots].tolist(), strict=True)
        return [(cell + step, wall) for step, wall in pairs if wall != NO_WALL]


@flat_kernel
def _deal(ends: Indices, most: int, used: Indices, walls: Indices, steps: Indices) -> None:
    """Give each end of each edge the next free slot of its node."""
    for end in range(len(ends)):
        node = ends[end]
        slot = node * most + used[node]
        walls[slot], steps[slot] = end >> 1, ends[end ^ 1] - node
        used[node] += 1


def degrees(exits: Exits) -> Indices:
    """How many open ways each cell has."""
    if exits.most == 4:  # four flags are one word
        return np.asarray(np.bitwise_count(exits.is_open.view(np.uint32)))
    return np.asarray(np.einsum("ij->i", exits.is_open.reshape(-1, exits.most), dtype=np.int32))
