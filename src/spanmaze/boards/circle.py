"""The circular board."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from spanmaze.base.arrays import Floats, Indices
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.boards.board import Board, Position
from spanmaze.boards.plan import Outlines
from spanmaze.boards.sizes import parse_size

MAX_RINGS = 10_000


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
        return np.append(0, np.cumsum(self.counts[:-1]))

    @property
    def size(self) -> str:
        return str(self.rings)

    @property
    def cell_count(self) -> int:
        return int(self.counts.sum())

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
            last = self.counts[row] - 1
            raise SpanmazeError(
                "position {row},{column} is off the {board}. Ring {row} has places 0 to {last}.",
                code="position.off",
                row=row,
                column=column,
                board=self,
                last=last,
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
        # The corners on the circle round ring r are those where the cells of ring r + 1 begin.
        on_circle = np.append(self.counts[1:], self.counts[-1])
        first_on = np.cumsum(on_circle) - on_circle
        points = [self._points(ring + 1, np.arange(count) / count) for ring, count in enumerate(on_circle)]
        corners, radii = [np.arange(6)[None]], [np.ones((1, 6))]
        for ring in range(1, self.rings + 1):
            count, outside = self.counts[ring], on_circle[ring]
            place, split = np.arange(count)[:, None], outside // count
            outer = first_on[ring] + (place * split + np.arange(split + 1)) % outside
            inner = first_on[ring - 1] + (place + np.array([1, 0])) % count
            corners.append(np.hstack((outer, inner)))
            radii.append(np.tile([ring + 1] * split + [0, -ring, 0], (count, 1)))
        sides = np.repeat([ring.shape[1] for ring in corners], self.counts)
        return Outlines(
            np.concatenate(points),
            np.concatenate(corners, axis=None),
            np.append(0, np.cumsum(sides)),
            self._points(*self._middles(np.arange(self.cell_count))),
            np.concatenate(radii, axis=None).astype(float),
        )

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

    def _points(self, radius: Floats | float, turn: Floats) -> Floats:
        angle: Floats = 2 * np.pi * turn
        return np.asarray(np.column_stack((radius * np.sin(angle), -radius * np.cos(angle))) + self.rings + 1)

    def __str__(self) -> str:
        return f"{self.rings}-ring circle board"


def _shorter_way(turn: Floats) -> Floats:
    return (turn + 0.5) % 1 - 0.5
