"""The side of a board that users' code sees: cells as positions in plain lists, where our own code has numbers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from copy import copy
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, Self

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.fast.ways import Ways
from spanmaze.graphs.graph import Graph

if TYPE_CHECKING:
    from spanmaze.boards.board import Position

_BATCH = 64  # cells whose neighbours are listed together, since NumPy is slow to begin


class ByPosition(ABC):
    """The part of `Board` that turns the numbers of cells and walls into positions, and back."""

    @property
    @abstractmethod
    def cell_count(self) -> int: ...

    @property
    @abstractmethod
    def graph(self) -> Graph: ...

    @property
    @abstractmethod
    def ways(self) -> Ways: ...

    @abstractmethod
    def number_of(self, row: int, column: int) -> int:
        """The number of the cell there; an error if there is none."""

    @abstractmethod
    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        """The rows and the columns of `cells`."""

    def cell_at(self, position: Position) -> int:
        """Like `number_of`, for a position that a user gave, which may be any kind of object."""
        return self.number_of(*_plain(position))

    def checked(self, position: Position) -> Position:
        """`position` as a plain tuple; an error if there is no cell there."""
        position = _plain(position)
        self.number_of(*position)
        return position

    def positions(self, cells: Indices) -> list[Position]:
        rows, columns = self.locate(cells)
        return list(zip(rows.tolist(), columns.tolist(), strict=True))

    @cached_property
    def cells(self) -> list[Position]:
        """Every cell, row by row."""
        return self.positions(np.arange(self.cell_count))

    @cached_property
    def walls(self) -> list[tuple[Position, Position]]:
        """Every inner wall, as the two cells that it parts."""
        return list(self.wall_numbers)

    def neighbors(self, cell: Position) -> list[Position]:
        """The cells that share a wall with `cell`."""
        return [other for other, _ in self.walls_round(cell)]

    def walls_round(self, cell: Position) -> list[tuple[Position, int]]:
        """Each neighbour of `cell`, with the number of the wall between them."""
        try:
            return self._walls_round[cell]
        except (KeyError, TypeError):  # not listed yet, or given as a list, or off the board
            position = self.checked(cell)
        if position not in self._walls_round:
            first = self.number_of(*position) // _BATCH * _BATCH
            self._list_walls_round(range(first, min(first + _BATCH, self.cell_count)))
        return self._walls_round[position]

    @cached_property
    def wall_numbers(self) -> dict[tuple[Position, Position], int]:
        """The number of each of `walls`."""
        cells = self.positions(np.arange(self.cell_count))
        return {(cells[a], cells[b]): wall for wall, (a, b) in enumerate(self.graph.ends.tolist())}

    @cached_property
    def _walls_round(self) -> dict[Position, list[tuple[Position, int]]]:
        """The answers of `walls_round` so far. A game that asks about a few cells of a huge board pays for a few."""
        return {}

    def _list_walls_round(self, cells: range) -> None:
        rows = list(map(self.ways.row, cells))
        others = iter(self.positions(np.array([other for row in rows for other, _ in row], np.int64)))
        for cell, row in zip(self.positions(np.array(cells)), rows, strict=True):
            self._walls_round[cell] = [(next(others), wall) for _, wall in row]

    def fresh(self) -> Self:
        """An equal board with `cells` and `walls` of its own, which a user's code may shuffle or use up.

        What the copies share is worked out first, so that the user's code is not timed for it.
        """
        _ = self.wall_numbers
        if len(self._walls_round) < self.cell_count:
            self._list_walls_round(range(self.cell_count))
        twin = copy(self)
        for name in ("cells", "walls"):
            vars(twin).pop(name, None)
        return twin


def _plain(position: Position) -> Position:
    """`position` as a tuple of two Python ints; an error if it is no pair of whole numbers."""
    if type(position) is tuple and len(position) == 2 and type(position[0]) is type(position[1]) is int:
        return position
    if np.array(position, object).shape != (2,) or not all(isinstance(part, Integral) for part in position):
        raise SpanmazeError(f"{shown(position)} is not a position. Give two whole numbers: row and column.")
    return int(position[0]), int(position[1])
