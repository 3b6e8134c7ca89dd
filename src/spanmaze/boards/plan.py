"""From the corners that a shape gives its cells, derive every side, and which sides are one wall.

Lengths are in corridor widths, with x to the right and y downwards from the board's top left.
"""

from dataclasses import dataclass

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices

BORDER = -1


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

    @classmethod
    def on_lattice(cls, x: Indices, y: Indices, step: tuple[float, float]) -> "Outlines":
        """For polygons whose corners are whole multiples of `step`. `x` and `y` have one row a cell."""
        cells, sides = x.shape
        columns = x.max() + 1
        corners = y * columns + x
        points = np.column_stack(np.divmod(np.arange(corners.max() + 1), columns)[::-1]) * np.array(step, float)
        return cls(points, corners.reshape(-1), np.arange(cells + 1) * sides, points[corners].mean(axis=1))

    def only(self, cells: Flags) -> "Outlines":
        """The outlines of some of the cells."""
        counts = np.diff(self.first)
        sides = np.repeat(cells, counts)
        radii = None if self.radii is None else self.radii[sides]
        first = np.append(0, np.cumsum(counts[cells]))
        return Outlines(self.points, self.corners[sides], first, self.centres[cells], radii)


@dataclass(frozen=True, repr=False)
class Plan:
    """The sides of all cells, cell by cell. An inner wall is here twice, once from either side."""

    first: Indices  # cell c has sides first[c] to first[c + 1] - 1
    cell: Indices
    neighbour: Indices  # the cell across the side, or BORDER
    segments: Floats  # (side, 5): x0, y0, x1, y1, radius
    centres: Floats

    @classmethod
    def of(cls, outlines: Outlines) -> "Plan":
        first, start = outlines.first, outlines.corners
        cell = np.repeat(np.arange(len(first) - 1), np.diff(first))
        end = np.roll(start, -1)
        end[first[1:] - 1] = start[first[:-1]]

        # Two sides between the same pair of corners are the two faces of one wall.
        names = _pair_names(start, end)
        order = np.argsort(names, kind="stable")
        twins = np.flatnonzero(np.diff(names[order]) == 0)
        one, other = order[twins], order[twins + 1]
        neighbour = np.full(len(cell), BORDER)
        neighbour[one], neighbour[other] = cell[other], cell[one]

        radii = np.zeros(len(cell)) if outlines.radii is None else outlines.radii
        segments = np.column_stack((outlines.points[start], outlines.points[end], radii))
        return cls(first, cell, neighbour, segments, outlines.centres)

    def middles(self, sides: Indices | slice) -> Floats:
        """The points halfway between the corners of these sides."""
        return np.asarray((self.segments[sides, :2] + self.segments[sides, 2:4]) / 2)

    def walls_of_sides(self, ends: Indices) -> Indices:
        """For each side, its row in `ends` (lower cell first), or BORDER."""
        names = _pair_names(*ends.T)
        order = np.argsort(names, kind="stable")
        inner = self.neighbour != BORDER
        walls = np.full(len(self.cell), BORDER)
        walls[inner] = order[np.searchsorted(names[order], _pair_names(self.cell[inner], self.neighbour[inner]))]
        return walls


def _pair_names(a: Indices, b: Indices) -> Indices:
    """One number for each pair, in either order. It needs 64 bits, and NumPy's default in a browser is 32."""
    return np.asarray(np.minimum(a, b).astype(np.int64) << 32 | np.maximum(a, b))
