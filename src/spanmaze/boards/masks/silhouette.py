"""A shape in pixels, before it meets a board."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices, box_round
from spanmaze.boards.regions import regions
from spanmaze.graphs.graph import Graph

BLANK = -1


@dataclass(frozen=True)
class Silhouette:
    """`parts` gives each pixel the number of its patch of ink, or `BLANK`. Points are x, y in pixels."""

    name: str
    parts: Indices
    is_word: bool = False

    @classmethod
    def of(cls, name: str, parts: Indices, is_word: bool = False) -> "Silhouette":
        """The silhouette cropped to its ink."""
        return cls(name, parts[box_round(parts != BLANK)], is_word)

    @cached_property
    def ink(self) -> Flags:
        return np.asarray(self.parts != BLANK)

    @property
    def extent(self) -> Floats:
        return np.array(self.parts.shape[::-1], float)

    @cached_property
    def stroke(self) -> float:
        """The mean width of its lines. A long stroke's area is its width times half its perimeter."""
        padded = np.pad(self.ink, 1)
        perimeter = sum(np.count_nonzero(np.diff(padded, axis=axis)) for axis in (0, 1))
        return float(2 * self.ink.sum() / perimeter)

    @cached_property
    def radius(self) -> float:
        """How far the ink reaches from the middle."""
        rows, columns = np.nonzero(self.ink)
        width, height = self.extent
        return float(np.hypot(columns + 0.5 - width / 2, rows + 0.5 - height / 2).max() + 0.5)

    def cover(self, points: Floats, reach: float) -> Floats:
        """The share of ink in the square that extends `reach` each way from each point."""
        totals = np.pad(self.ink.cumsum(axis=0, dtype=np.int32).cumsum(axis=1), ((1, 0), (1, 0)))
        low, high = np.floor(points - reach), np.ceil(points + reach)
        (left, top), (right, bottom) = (corner.clip(0, self.extent).astype(int).T for corner in (low, high))
        inked = totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left]
        return np.asarray(inked / (high - low).prod(axis=1))

    def part_at(self, points: Floats) -> Indices:
        """The patch under each point, or `BLANK`."""
        x, y = (points + 1).clip(0, self.extent + 1).astype(int).T
        return np.asarray(np.pad(self.parts, 1, constant_values=BLANK)[y, x])


def patches(ink: Flags) -> Indices:
    """Number the connected patches of ink. The graph's nodes are runs of ink in a row, far fewer than pixels.

    >>> patches(np.array([[1, 0, 1], [1, 0, 0]], bool)).tolist()
    [[0, -1, 1], [0, -1, -1]]
    """
    begins = _run_starts(ink)
    run = begins.cumsum(dtype=np.int32).reshape(ink.shape) - 1
    touches = _run_starts(ink[:-1] & ink[1:])
    ends = np.column_stack((run[:-1][touches], run[1:][touches]))
    patch = regions(Graph(int(begins.sum()), ends))
    return np.where(ink, patch[run], BLANK)


def _run_starts(ink: Flags) -> Flags:
    return np.asarray(ink & np.diff(ink, axis=1, prepend=False))
