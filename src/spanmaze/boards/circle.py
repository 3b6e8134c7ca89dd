"""The circular board."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.boards.board import Board, Position
from spanmaze.boards.plan import BORDER, Outlines, Plan, Sides, numbered_sides, segments_round
from spanmaze.boards.sizes import parse_size
from spanmaze.graphs.graph import Graph

MAX_RINGS = 10_000


class _Corners(NamedTuple):
    """The corners of some cells, cell by cell: clockwise along the outer arc, then back along the inner one."""

    first: Indices  # where each cell's corners begin
    cell: Indices
    circle: Indices  # the ring whose outer edge the corner lies on
    place: Indices  # clockwise from the top, among the corners on that circle
    bend: Indices  # of the side that starts there: 1 on the outer arc, -1 on the inner, and 0 if it is straight


@dataclass(frozen=True)
class Circle(Board):
    """Rings round one centre cell, which is the goal.

    A position is a ring (0 is the centre) and a place in it, clockwise from the top. Ring r lies between the
    radii r and r + 1. Its cells split in two at rings 2, 3, 6, 12, 24..., so that they stay about equal.

    >>> Circle(6).counts.tolist()
    [1, 6, 12, 24, 24, 24, 48]
    """

    rings: int
    shape = "circle"
    is_round = True

    @classmethod
    def of_size(cls, size: str | None) -> "Circle":
        """The board of a size as typed."""
        rings, other = parse_size("10" if size is None else size)
        if rings != other:
            raise SpanmazeError(
                "a circle's size is one number, its rings, such as 10; not {size}.", code="size.rings", size=size
            )
        return cls(rings)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rings", whole_number("the number of rings", self.rings, 1, MAX_RINGS))

    @cached_property
    def counts(self) -> Indices:
        """The cells in each ring."""
        outer = [12 << (ring // 3).bit_length() for ring in range(2, self.rings + 1)]
        return np.array([1, 6, *outer])

    @cached_property
    def _firsts(self) -> Indices:
        """The number of the first cell in each ring."""
        return np.append(0, np.cumsum(self.counts[:-1]))

    @cached_property
    def _on_circle(self) -> Indices:
        """How many corners lie on the outer edge of each ring: one wherever a cell of the next ring begins."""
        return np.append(self.counts[1:], self.counts[-1])

    @property
    def size(self) -> str:
        return str(self.rings)

    @property
    def cell_count(self) -> int:
        return int(self._firsts[-1] + self.counts[-1])

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.rings + 2, 2 * self.rings + 2

    def number_of(self, row: int, column: int) -> int:
        if not 0 <= row <= self.rings:
            raise SpanmazeError(
                "position {row},{column} is off the {board}. Rings run from 0 to {last}.",
                code="position.off",
                row=row,
                column=column,
                board=self,
                last=self.rings,
            )
        if not 0 <= column < self.counts[row]:
            raise SpanmazeError(
                "position {row},{column} is off the {board}. Ring {row} has places 0 to {last}.",
                code="position.off",
                row=row,
                column=column,
                board=self,
                last=self.counts[row] - 1,
            )
        return int(self._firsts[row]) + column

    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        ring = np.searchsorted(self._firsts, cells, side="right") - 1
        return ring, cells - self._firsts[ring]

    def default_ends(self) -> tuple[Position, Position]:
        return (self.rings, int(self.counts[-1]) * 3 // 8), (0, 0)

    def rule(self) -> dict[str, Any]:
        return {"rings": self.counts.tolist()}

    def outlines(self) -> Outlines:
        corners = self._corners(np.arange(self.cell_count))
        first_on, circle, place = numbered_sides(self._on_circle)
        names = first_on[corners.circle] + corners.place
        return Outlines(self._corner_points(circle, place), names, corners.first, self.centres, _radii(corners))

    def _corners(self, cells: Indices) -> _Corners:
        ring, place = self.locate(cells)
        arcs = (self._on_circle // self.counts)[ring]  # the sides along a cell's outer edge
        first, own, corner = numbered_sides(np.where(ring > 0, arcs + 3, arcs))
        ring, place, arcs = ring[own], place[own], arcs[own]
        is_inner, is_inner_arc = corner > arcs, corner == arcs + 1
        circle = ring - is_inner
        place = np.where(is_inner, place + is_inner_arc, place * arcs + corner)
        place[place == self._on_circle[circle]] = 0
        return _Corners(first, cells[own], circle, place, (corner < arcs).astype(np.int8) - is_inner_arc)

    def _corner_points(self, circle: Indices, place: Indices) -> Floats:
        return self._points(circle + 1.0, place / self._on_circle[circle])

    def plan_of(self, cells: Indices) -> Plan:
        corners = self._corners(cells)
        segments = segments_round(self._corner_points(corners.circle, corners.place), corners.first, _radii(corners))
        return self._sides_from(corners).placed(segments, self._points(*self._middles(cells)))

    def sides_of(self, cells: Indices) -> Sides:
        return self._sides_from(self._corners(cells))

    def _sides_from(self, corners: _Corners) -> Sides:
        """The sides that begin at these corners.

        An outer arc faces the cell of the next ring that begins at its corner. A cell's last three sides face the
        next cell clockwise, the ring within, and the cell before.
        """
        outside = np.append(self._firsts[1:], 0)[corners.circle] + corners.place
        neighbour = np.where(corners.circle < self.rings, outside, BORDER)
        inner = np.flatnonzero(corners.bend < 0)
        ring, place = corners.circle[inner] + 1, corners.place[inner + 1]
        first, count = self._firsts[ring], self.counts[ring]
        neighbour[inner - 1] = first + corners.place[inner]
        neighbour[inner] = self._firsts[ring - 1] + place // (count // self.counts[ring - 1])
        neighbour[inner + 1] = first + (place - 1) % count
        return Sides(corners.first, corners.cell, neighbour)

    @cached_property
    def centres(self) -> Floats:
        return self._points(*self._middles(np.arange(self.cell_count)))

    @property
    def wall_count(self) -> int:
        """Each cell but the centre has one wall inwards, and one clockwise."""
        return 2 * (self.cell_count - 1)

    @cached_property
    def graph(self) -> Graph:
        self._require_room_for_walls()
        return Graph(self.cell_count, np.concatenate([self._walls_from(ring) for ring in range(self.rings + 1)]))

    def _walls_from(self, ring: int) -> Indices:
        """The walls whose lower cell is in `ring`: for each cell the one clockwise, then those outwards."""
        first, count = int(self._firsts[ring]), int(self.counts[ring])
        last = first + count - 1
        arcs = int(self.counts[ring + 1]) // count if ring < self.rings else 0  # walls outwards from each cell
        cells = np.arange(first, last + 1, dtype=np.int32)
        walls = np.empty((count, 1 + arcs, 2), np.int32)
        for slot in range(1 + arcs):
            walls[:, slot, 0] = cells
            walls[:, slot, 1] = last + slot + arcs * (cells - first) if slot else cells + 1
        ends = walls.reshape(-1, 2)
        if ring == 0:
            return ends[1:]
        # The last cell's wall clockwise closes the ring. Its lower cell is the first, so it moves up to second place.
        closing = len(ends) - 1 - arcs
        ends[2 : closing + 1] = ends[1:closing]
        ends[1] = first, last
        return ends

    def exposed_to(self, cells: Flags) -> Flags:
        exposed, (a, b) = np.zeros(self.cell_count, np.bool_), self.graph.ends.T
        exposed[a[cells[b]]] = exposed[b[cells[a]]] = True
        exposed[self._firsts[-1] :] = True  # the outer ring
        return exposed

    def walk(self, cells: Indices) -> Floats:
        """Along the middle of a ring, and straight from ring to ring through the middle of the door."""
        radius, turn = self._middles(cells)
        outwards, inwards = radius[1:] > radius[:-1], radius[1:] < radius[:-1]
        between = turn[:-1] + _shorter_way(np.diff(turn)) / 2
        doors = np.select((outwards, inwards), (turn[1:], turn[:-1]), between)
        turns = np.column_stack((np.append(turn[0], doors), np.append(doors, turn[-1]))).ravel()  # in, then out
        radii = np.repeat(radius, 2)
        points = self._points(radii, turns)
        bends = np.where(np.diff(radii) == 0, radii[1:] * np.sign(_shorter_way(np.diff(turns))), 0)
        segments = np.column_stack((points[:-1], points[1:], bends))
        return np.compress(np.hypot(*np.diff(points, axis=0).T) > 1e-9, segments, axis=0)

    def _middles(self, cells: Indices) -> tuple[Floats, Floats]:
        """The radius of each cell's middle, and its angle as a share of a turn."""
        ring, place = self.locate(cells)
        return np.where(ring > 0, ring + 0.5, 0), (place + 0.5) / self.counts[ring]

    def _points(self, radius: Floats, turn: Floats) -> Floats:
        """The x and y of points at these radii and angles."""
        angle: Floats = 2 * np.pi * turn
        return np.asarray(np.column_stack((radius * np.sin(angle), -radius * np.cos(angle))) + self.rings + 1)

    def __str__(self) -> str:
        return f"{self.rings}-ring circle board"


def _radii(corners: _Corners) -> Floats:
    """The radius of the side that starts at each corner, as `Outlines` gives it."""
    return np.asarray(corners.bend * (corners.circle + 1.0))


def _shorter_way(turn: Floats) -> Floats:
    """The same angle, as a share of a turn from -1/2 to 1/2."""
    return (turn + 0.5) % 1 - 0.5
