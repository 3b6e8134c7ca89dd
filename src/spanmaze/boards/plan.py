"""From the corners that a shape gives its cells, derive every side, and which sides are one wall.

Lengths are in corridor widths, with x to the right and y downwards from the board's top left.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices

BORDER = -1  # in place of a cell or a wall, at a side that has no cell across it


@dataclass(frozen=True, repr=False)
class Outlines:
    """Each cell's corners, clockwise. Side `k` of a cell runs from its corner `k` to the next.

    Two cells are neighbours where they share a whole side, and they share no more than one.
    """

    points: Floats  # (corner, 2); cells that meet at a corner name the same point
    corners: Indices  # the corners of cell 0, then those of cell 1, and so on
    first: Indices  # cell c has corners[first[c]:first[c + 1]]
    centres: Floats  # (cell, 2)
    radii: Floats | None = None  # a side's radius: positive if it bends clockwise, 0 if it is straight
    step: tuple[float, float] = (1, 1)  # of the lattice that the points lie on, if they do

    @classmethod
    def on_lattice(cls, x: Indices, y: Indices, step: tuple[float, float]) -> "Outlines":
        """For polygons whose corners are whole multiples of `step`. `x` and `y` have one row a cell."""
        cells, sides = x.shape
        columns = x.max() + 1
        corners = y * columns + x
        points = np.column_stack(np.divmod(np.arange(corners.max() + 1), columns)[::-1]) * np.array(step, float)
        centres = sum(points.take(corner, axis=0) for corner in corners.T) / sides
        return cls(points, corners.reshape(-1), np.arange(cells + 1) * sides, np.asarray(centres), step=step)

    def only(self, cells: Flags) -> "Outlines":
        """The outlines of some of the cells."""
        counts = np.diff(self.first)
        sides = np.repeat(cells, counts)
        radii = None if self.radii is None else self.radii[sides]
        first = np.append(0, np.cumsum(counts[cells]))
        return Outlines(self.points, self.corners[sides], first, self.centres[cells], radii)


@dataclass(frozen=True, repr=False)
class Sides:
    """The sides of a board's cells, or of some of them, cell by cell. An inner wall has a side in either cell."""

    first: Indices  # the i-th of the cells has sides first[i] to first[i + 1] - 1
    cell: Indices
    neighbour: Indices  # the cell across the side, or BORDER

    def placed(self, segments: Floats, centres: Floats) -> "Plan":
        """These sides, with where they lie."""
        return Plan(self.first, self.cell, self.neighbour, segments, centres)

    def walls_of_sides(self, ends: Indices) -> Indices:
        """For each side, its row in `ends` (lower cell first), or BORDER."""
        order = np.argsort(pair_names(*ends.T), kind="stable")
        # Begin at the first wall of the side's lower cell, and step on to the one that has its higher cell.
        # BORDER is the lowest cell of all. As an index it leads past the last wall, where no step is taken.
        first_wall = np.append(0, np.cumsum(np.bincount(ends[:, 0], minlength=self.cell.max() + 1)))
        higher = np.append(ends[:, 1].take(order), np.int32(np.iinfo(np.int32).max))
        place = first_wall.take(np.minimum(self.cell, self.neighbour))
        wanted = np.maximum(self.cell, self.neighbour, dtype=np.int32)
        while (short := higher.take(place) < wanted).any():
            place += short
        return np.append(order, BORDER).take(place)


@dataclass(frozen=True, repr=False)
class Plan(Sides):
    """The sides of cells, and where they lie."""

    segments: Floats  # (side, 5): x0, y0, x1, y1, radius
    centres: Floats

    @classmethod
    def of(cls, outlines: Outlines) -> "Plan":
        """The plan of a whole board."""
        first, start = outlines.first, outlines.corners
        cell = np.repeat(np.arange(len(first) - 1), np.diff(first))

        # Two sides between the same pair of corners are the two faces of one wall.
        names = pair_names(start, _following(start, first))
        order = np.argsort(names)
        twins = np.flatnonzero(np.diff(names[order]) == 0)
        one, other = order[twins], order[twins + 1]
        neighbour = np.full(len(cell), BORDER)
        neighbour[one], neighbour[other] = cell[other], cell[one]

        radii = np.zeros(len(cell)) if outlines.radii is None else outlines.radii
        segments = segments_round(outlines.points.take(start, axis=0), first, radii)
        return cls(first, cell, neighbour, segments, outlines.centres)

    def only(self, cells: Indices) -> "Plan":
        """The part of a whole board's plan that has `cells`, which are in rising order."""
        if len(cells) == len(self.centres):
            return self
        first, own, side = numbered_sides(self.first[cells + 1] - self.first[cells])
        sides = self.first[cells][own] + side
        return Plan(first, self.cell[sides], self.neighbour[sides], self.segments[sides], self.centres[cells])

    def middles(self, sides: Indices | slice) -> Floats:
        """The points halfway between the corners of these sides."""
        return np.asarray((self.segments[sides, :2] + self.segments[sides, 2:4]) / 2)

    def facing_away(self, point: Floats, allowed: Flags) -> Iterator[int | None]:
        """For each cell, which of its `allowed` sides faces most away from `point`; None if it has no such side."""
        for centre, sides in zip(self.centres, map(slice, self.first, self.first[1:]), strict=True):
            outwards = self.middles(sides) - centre
            facing = (outwards @ (centre - point) / np.hypot(*outwards.T)).round(6)
            choices = np.flatnonzero(allowed[sides])
            yield int(choices[facing[choices].argmax()]) if choices.size else None


def numbered_sides(counts: Indices) -> tuple[Indices, Indices, Indices]:
    """For cells with `counts` sides: where each cell's sides begin, and each side's cell and its place in that cell.

    >>> [part.tolist() for part in numbered_sides(np.array([2, 3]))]
    [[0, 2, 5], [0, 0, 1, 1, 1], [0, 1, 0, 1, 2]]
    """
    first = np.append(0, np.cumsum(counts))
    own = np.repeat(np.arange(len(counts)), counts)
    return first, own, np.arange(first[-1]) - first[own]


def _following(corners: Indices, first: Indices) -> Indices:
    """For each corner, the next one clockwise round its cell."""
    after = np.roll(corners, -1)
    after[first[1:] - 1] = corners[first[:-1]]
    return after


def segments_round(corners: Floats, first: Indices, radii: Floats) -> Floats:
    """The segments of a plan, from the x and y of each cell's corners."""
    return np.column_stack((*corners.T, *(_following(part, first) for part in corners.T), radii))


def pair_names(a: Indices, b: Indices) -> Indices:
    """One number for each pair, in either order. It needs 64 bits, and NumPy's default in a browser is 32."""
    names: Indices = np.minimum(a, b, dtype=np.int64)
    names <<= 32
    names |= np.maximum(a, b)
    return names
