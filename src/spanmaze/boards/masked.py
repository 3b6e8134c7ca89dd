"""Some of the cells of another board."""

from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from spanmaze.base.arrays import Flags, Floats, Indices, sealed, unchangeable
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board, Position
from spanmaze.boards.plan import BORDER, Outlines, Plan, Sides
from spanmaze.boards.regions import islands, regions
from spanmaze.boards.rows import Rows
from spanmaze.boards.square import Square
from spanmaze.graphs.graph import Graph

# The directions in which the default start may lie from the goal. The first is longest, so it wins on a round shape.
_DIRECTIONS = np.array([(0.78, 0.78), (1, 0.01), (0.01, 1), (0.7, -0.7)])
_LINE = 0.7  # of a line's height. So much of the top of a text is surely its first line, and of the bottom its last


class Masked(Board):
    """The cells of `base` where `mask` is true. They keep their positions, and they and their walls their order."""

    _own_ends: tuple[Position, Position] | None = None

    @checked
    def __init__(self, base: Board, mask: ArrayLike) -> None:
        self._base, self.shape = base, base.shape
        flags = np.array(mask, np.bool_)
        self.mask: Flags = sealed(flags.reshape(-1))
        if base.flat is not base:
            raise SpanmazeError(f"{base:a} cannot be masked. Mask a plain board, and pass weave or floors to generate.")
        if base.mask is not None:
            raise SpanmazeError("that board has a mask already. Mask its base.")
        if len(self.mask) != base.cell_count:
            raise SpanmazeError(f"{base:a} has {base.cell_count} cells, but the mask has {len(self.mask)}.")
        if flags.ndim > 1 and isinstance(base, Rows) and flags.shape != (rows := (base.height, base.width)):
            raise SpanmazeError(f"the mask of {base:a} must have the shape {rows}, rows first, not {flags.shape}.")
        if not self.mask.any():
            raise SpanmazeError("the mask is empty: it leaves no cell.", code="mask.empty")
        self._numbers: Indices = np.flatnonzero(self.mask)  # of our cells, on the base

    @property
    def base(self) -> Board:
        return self._base

    @property
    def grid(self) -> Square | None:
        return self.base.grid

    def cells_on_base(self, values: Indices) -> Indices:
        return _scattered(values, self.mask)

    def walls_on_base(self, values: Indices) -> Indices:
        return _scattered(values, self._among[0])

    @property
    def size(self) -> str:
        return self.base.size

    @property
    def cell_count(self) -> int:
        return len(self._numbers)

    @property
    def extent(self) -> tuple[float, float]:
        width, height = np.ptp(self._box, axis=0).tolist()
        return width, height

    @cached_property
    def _box(self) -> Floats:
        """The top left and bottom right of our part of the base. Squares keep the whole base, to match their tiles."""
        if self.grid:
            return np.array(((0, 0), self.base.extent))
        corners = self._rim.segments[:, :2]
        return np.array((corners.min(axis=0), corners.max(axis=0))).round(6)

    @cached_property
    def _among(self) -> tuple[Flags, Indices]:
        """Which walls of the base have one of our cells on both sides, and those two cells."""
        return self.base.among(self.mask)

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.cell_count, self._among[1])

    @cached_property
    def wall_count(self) -> int:
        if self.grid is None:
            return len(self.graph.ends)
        cells = self.mask.reshape(self.grid.height, self.grid.width)
        return int(np.count_nonzero(cells[1:] & cells[:-1]) + np.count_nonzero(cells[:, 1:] & cells[:, :-1]))

    @cached_property
    def centres(self) -> Floats:
        return np.asarray(self.base.centres.take(self._numbers, axis=0) - self._box[0])

    @cached_property
    def is_connected(self) -> bool:
        return not regions(self.graph).any()

    def outlines(self) -> Outlines:
        outlines = self.base.outlines().only(self.mask)
        return replace(outlines, points=outlines.points - self._box[0], centres=self.centres)

    def plan_of(self, cells: Indices) -> Plan:
        plan, (left, top) = self.base.plan_of(self._numbers[cells]), self._box[0]
        return self._renumbered(plan).placed(plan.segments - (left, top, left, top, 0), plan.centres - (left, top))

    def sides_of(self, cells: Indices) -> Sides:
        return self._renumbered(self.base.sides_of(self._numbers[cells]))

    def _renumbered(self, sides: Sides) -> Sides:
        """Sides of the base, with our numbers for the cells."""
        return Sides(sides.first, self._own[sides.cell], self._own[sides.neighbour])

    @cached_property
    def _own(self) -> Indices:
        """Our number for each cell of the base, or `BORDER`. An extra last item makes the index `BORDER` work too."""
        own = np.full(len(self.mask) + 1, BORDER)
        own[self._numbers] = np.arange(self.cell_count)
        return own

    def number_of(self, row: int, column: int) -> int:
        cell = self.base.number_of(row, column)
        if not self.mask[cell]:
            raise SpanmazeError(
                "position {row},{column} is inside a wall or outside the shape. Choose an open cell.",
                code="position.closed",
                row=row,
                column=column,
            )
        return int(self._numbers.searchsorted(cell))

    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        return self.base.locate(self._numbers[cells])

    def walk(self, cells: Indices) -> Floats:
        return np.asarray(self.base.walk(self._numbers[cells]) - (*self._box[0], *self._box[0], 0))

    def default_ends(self) -> tuple[Position, Position]:
        return self._own_ends or self._ends

    @cached_property
    def _ends(self) -> tuple[Position, Position]:
        """The two outer cells that stick out farthest along some direction, so nothing hides their gaps."""
        cells, middles = self._outer_middles()
        along = (middles @ _DIRECTIONS.T).round(6)
        best = along[:, np.ptp(along, axis=0).argmax()]
        start, goal = self.base.positions(cells[[best.argmax(), best.argmin()]])
        return start, goal

    def read_as_text(self, lines: int, leftwards: bool) -> Self:
        """The same board, with its start where the first of its `lines` begins and its goal where the last one ends."""
        cells, middles = self._outer_middles()
        x, y = middles.T
        down = (y - y.min()) / np.ptp(y)
        onwards = ((-x if leftwards else x) + 0.1 * down).round(6)  # of two sides in a column, the upper is earlier
        band = 1 if lines == 1 else _LINE / lines
        first, last = np.where(down <= band, onwards, np.inf), np.where(down >= 1 - band, onwards, -np.inf)
        start, goal = self.base.positions(cells[[first.argmin(), last.argmax()]])
        return self.with_default_ends(start, goal)

    def with_default_ends(self, start: Position, goal: Position) -> Self:
        board = copy(self)
        board._own_ends, board.has_own_ends = (self.checked(start), self.checked(goal)), True
        return board

    def _outer_middles(self) -> tuple[Indices, Floats]:
        """For each outer side: its cell's number on the base, and its middle."""
        rim = self._rim
        sides = np.flatnonzero(self._is_outside(rim.neighbour))
        corners = rim.segments[sides, :4] - np.tile(self._box[0], 2)
        return rim.cell[sides], (corners[:, :2] + corners[:, 2:]) / 2

    def outer_sides_of(self, cells: Indices) -> Flags:
        return self._is_outside(self.base.sides_of(self._numbers[cells]).neighbour)

    def _is_outside(self, neighbours: Indices) -> Flags:
        return np.asarray((neighbours == BORDER) | self._outside[neighbours])

    @cached_property
    def _outside(self) -> Flags:
        """The cells of the base that we lack and that are joined to its border. Those in holes are not outside."""
        unused = ~self.mask
        region = islands(self.base, unused)
        on_border = self.base.exposed_to(np.zeros_like(unused))
        is_open = np.zeros(len(region), np.bool_)
        is_open[region[on_border[unused]]] = True
        return _scattered(is_open[region], unused)

    @property
    def _rim(self) -> Plan:
        """The base's plan of our cells that have an outer side."""
        return self.base.plan_of(self._rim_cells)

    @cached_property
    def _rim_cells(self) -> Indices:
        return np.flatnonzero(self.mask & self.base.exposed_to(self._outside))

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Unpickling gives a writable mask, so seal it again."""
        vars(self).update(state, mask=unchangeable(state["mask"]))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Masked) or type(self) is not type(other):
            return False
        return self.base == other.base and np.array_equal(self.mask, other.mask)

    def __hash__(self) -> int:
        return hash((self.base, self.mask.tobytes()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.base!r}, <{self.cell_count} cells>)"

    def __str__(self) -> str:
        return f"masked {self.base}"


def _scattered(values: Indices, places: Flags) -> Indices:
    """`values` where `places` is true, and 0 elsewhere."""
    result = np.zeros(len(places), values.dtype)
    result[places] = values
    return result
