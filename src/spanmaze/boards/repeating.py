"""Shapes that repeat every two rows and two columns. One block of four cells stands for the whole board."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.boards.plan import BORDER, Plan, Sides
from spanmaze.boards.rows import Rows
from spanmaze.graphs.graph import Graph

BLOCK = ((0, 0), (0, 1), (1, 0), (1, 1))  # the row and the column of each kind of cell
REACH = 2  # no neighbour is more rows or columns away
X, Y = 0, 1


class Block(NamedTuple):
    """The four kinds of cell, as they lie at the top left of a board. Lengths are in steps of the lattice."""

    corners: Floats  # (X or Y, kind, corner)
    period: Floats  # how far it is to the next block, across and down
    step: tuple[float, float]  # the lattice's step, in corridor widths
    moves: Indices  # (kind, side, 2): the change of row and of column through each side
    onward: list[list[list[int]]]  # for each kind, the moves to higher cells, in the order of those cells


@cache
def block_of(shape: type[Rows]) -> Block:
    """The block of a shape. It is measured in the middle of a small board, clear of the border."""
    sample = shape(2 + 2 * REACH, 2 + 2 * REACH)
    outlines, places = sample.outlines(), np.add(BLOCK, REACH)
    cells = np.array([sample.number_of(*place) for place in places])
    plan = Plan.of(outlines).only(cells)
    corners = (plan.segments[:, :2] / outlines.step).round().reshape(len(BLOCK), -1, 2)
    period = ((plan.centres[0] - outlines.centres[0]) / outlines.step).round()
    moves = np.column_stack(sample.locate(plan.neighbour)).reshape(corners.shape) - places[:, None]
    onward = [sorted(move for move in own if move > [0, 0]) for own in moves.tolist()]
    return Block(np.moveaxis(corners - period, 2, 0), period, outlines.step, moves, onward)


class Repeating(Rows):
    """A shape whose outlines are `Outlines.on_lattice`, and whose blocks of 2x2 cells are shifted copies of the first.

    It gives the same answers as `Rows`, without laying out more cells than it is asked about.
    """

    @property
    def _block(self) -> Block:
        return block_of(type(self))

    def rule(self) -> dict[str, Any]:
        block = self._block
        kinds = zip(np.moveaxis(block.corners, 0, 2) * block.step, block.moves, strict=True)
        cells = [
            {"centre": corners.mean(axis=0).tolist(), "corners": corners.tolist(), "steps": moves.tolist()}
            for corners, moves in kinds
        ]
        period = (block.period * block.step).tolist()
        return {"rows": self.height, "columns": self.width, "period": period, "block": cells}

    @property
    def wall_count(self) -> int:
        return sum(
            _count_within(self.height, row, down) * _count_within(self.width, column, right)
            for (row, column), moves in zip(BLOCK, self._block.onward, strict=True)
            for down, right in moves
        )

    @cached_property
    def graph(self) -> Graph:
        self._require_room_for_walls()
        return Graph(self.cell_count, self.among(np.ones(self.cell_count, np.bool_))[1])

    def among(self, cells: Flags) -> tuple[Flags, Indices]:
        # Each cell has a slot for each wall to a higher cell. Read in turn, the slots are in the order of the walls.
        onward, left_out = self._block.onward, BORDER - 1
        slots = max(map(len, onward))
        number = np.where(cells, np.cumsum(cells, dtype=np.int32) - 1, left_out)
        high: Indices = np.full((self.height, self.width, slots), BORDER, np.int32)
        for kind, slot, neighbours in self._moved(number, BORDER, onward):
            high[*kind, slot] = neighbours
        high = high.reshape(-1)
        kept = (high >= 0) & np.repeat(cells, slots)
        walls, high = kept[high != BORDER], high[kept]
        ends = np.empty((len(high), 2), np.int32)
        ends[:, 1] = high
        del high  # a large board has better uses for the memory
        ends[:, 0] = np.repeat(number, slots)[kept]
        return walls, ends

    def exposed_to(self, cells: Flags) -> Flags:
        exposed = np.zeros((self.height, self.width), np.bool_)
        for kind, _, neighbours in self._moved(cells, True, self._block.moves.tolist()):
            exposed[kind] |= neighbours
        return exposed.reshape(-1)

    def _moved(
        self, values: Indices, beyond: int, moves: list[list[list[int]]]
    ) -> Iterator[tuple[tuple[slice, slice], int, Indices]]:
        """The `values` of the cells' neighbours, for one kind of cell and one of its `moves` at a time.

        Each item has the slices that pick the cells of that kind, the number of the move, and the value that it leads
        to from each of those cells. A move off the board leads to `beyond`.
        """
        padded = np.full((self.height + 2 * REACH, self.width + 2 * REACH), beyond, values.dtype)
        padded[REACH:-REACH, REACH:-REACH] = values.reshape(self.height, self.width)
        for (row, column), own in zip(BLOCK, moves, strict=True):
            kind = slice(row, self.height, 2), slice(column, self.width, 2)
            for which, (down, right) in enumerate(own):
                yield kind, which, padded[REACH + down :, REACH + right :][kind]

    def sides_of(self, cells: Indices) -> Sides:
        (row, column), (down, right) = self.locate(cells), self._block.moves.transpose(2, 0, 1)
        kind, count = _kind(row, column), down.shape[1]
        neighbour = (down * self.width + right).take(kind, axis=0)
        neighbour += cells[:, None]
        near = np.flatnonzero(_near_an_end(row, self.height) | _near_an_end(column, self.width))
        row, column = row[near, None] + down[kind[near]], column[near, None] + right[kind[near]]
        inside = (row >= 0) & (row < self.height) & (column >= 0) & (column < self.width)
        neighbour[near] = np.where(inside, neighbour[near], BORDER)
        return Sides(np.arange(0, neighbour.size + 1, count), np.repeat(cells, count), neighbour.reshape(-1))

    def plan_of(self, cells: Indices) -> Plan:
        row, column = self.locate(cells)
        x, y = self._corners(X, row, column), self._corners(Y, row, column)
        segments = np.zeros((*x.shape, 5))
        for axis, corners in (X, x), (Y, y):  # a side runs from its corner to the next
            segments[:, :, axis] = corners
            segments[:, :-1, 2 + axis], segments[:, -1, 2 + axis] = corners[:, 1:], corners[:, 0]
        return self.sides_of(cells).placed(segments.reshape(-1, 5), np.column_stack((_mean(x), _mean(y))))

    @cached_property
    def centres(self) -> Floats:
        """Two rows give every x, and two columns every y."""
        centres = np.empty((self.height, self.width, 2))
        for row in range(min(self.height, 2)):
            centres[row::2, :, X] = _mean(self._corners(X, np.array([row]), np.arange(self.width)))
        for column in range(min(self.width, 2)):
            centres[:, column::2, Y] = _mean(self._corners(Y, np.arange(self.height), np.array([column])))[:, None]
        return centres.reshape(-1, 2)

    def _corners(self, axis: int, row: Indices, column: Indices) -> Floats:
        """The x or the y of the corners of the cells there, one row a cell."""
        block = self._block
        corners: Floats = block.corners[axis].take(_kind(row, column), axis=0)
        corners += ((column, row)[axis] // 2 * block.period[axis])[:, None]
        corners *= block.step[axis]
        return corners

    def _longest_move(self) -> float:
        """A small board has every move that this one has."""
        side = 2 + REACH
        return Rows._longest_move(type(self)(min(self.width, side), min(self.height, side)))


def _kind(row: Indices, column: Indices) -> Indices:
    """Which of the four cells of `BLOCK` each of these cells is a copy of."""
    return np.asarray(2 * (row & 1) + (column & 1))


def _mean(corners: Floats) -> Floats:
    """The mean of each row, added up from left to right so that it is rounded as in `Outlines.on_lattice`."""
    return np.asarray(sum(corners.T) / corners.shape[1])


def _near_an_end(places: Indices, length: int) -> Flags:
    return (places < REACH) | (places >= length - REACH)


def _count_within(length: int, first: int, move: int) -> int:
    """How many of the places `first`, `first + 2` and so on lie in `range(length)`, both before and after `move`."""
    return len(range(first if first + move >= 0 else first + 2, min(length, length - move), 2))
