"""A shape in pixels, before it meets a board."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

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
    lines: int = 0  # of text, if it is one
    leftwards: bool = False  # whether the text is read from the right

    @classmethod
    def of(cls, name: str, parts: Indices, lines: int = 0, leftwards: bool = False) -> "Silhouette":
        """The silhouette cropped to its ink."""
        return cls(name, parts[box_round(parts != BLANK)], lines, leftwards)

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
        rows = np.flatnonzero(self.ink.any(axis=1))
        ink = self.ink[rows]
        columns = np.array((ink.argmax(axis=1), ink.shape[1] - 1 - ink[:, ::-1].argmax(axis=1)))  # each row's two ends
        width, height = self.extent
        return float(np.hypot(columns + 0.5 - width / 2, rows + 0.5 - height / 2).max() + 0.5)

    def cover(self, x: Floats, y: Floats, reach: float) -> Floats:
        """The share of ink in the square that extends `reach` each way from each point."""
        # `totals` counts the ink above and to the left of each pixel, so four of them give the ink in any box.
        totals = np.pad(self.ink, ((1, 0), (1, 0))).cumsum(axis=1, dtype=np.int32)
        for above, row in pairwise(totals):  # several times faster than `cumsum` down the columns
            row += above
        left, right, wide = _reached(x, reach, self.extent[0])
        top, bottom, high = _reached(y, reach, self.extent[1])
        inked = totals[bottom, right] - totals[top, right] - totals[bottom, left] + totals[top, left]
        return np.asarray(inked / (wide * high))

    def part_at(self, x: Floats, y: Floats) -> Indices:
        """The patch under each point, or `BLANK`."""
        width, height = self.extent
        row, column = (y + 1).clip(0, height + 1).astype(int), (x + 1).clip(0, width + 1).astype(int)
        return np.asarray(np.pad(self.parts, 1, constant_values=BLANK)[row, column])


def _reached(places: Floats, reach: float, length: float) -> tuple[Indices, Indices, Floats]:
    """The pixels within `reach` of each place: where they begin and end in the picture, and how many there are."""
    low, high = np.floor(places - reach), np.ceil(places + reach)
    return low.clip(0, length).astype(np.int32), high.clip(0, length).astype(np.int32), high - low


def patches(ink: Flags) -> Indices:
    """Number the connected patches of ink. The graph's nodes are runs of ink in a row, far fewer than pixels.

    >>> patches(np.array([[1, 0, 1], [1, 0, 0]], bool)).tolist()
    [[0, -1, 1], [0, -1, -1]]
    """
    begins, touches = np.flatnonzero(_run_starts(ink)), np.flatnonzero(_run_starts(ink[:-1] & ink[1:]))
    ends = np.searchsorted(begins, np.column_stack((touches, touches + ink.shape[1])), side="right") - 1
    patch = np.append(np.int32(BLANK), regions(Graph(len(begins), ends)))
    latest = np.repeat(patch, np.diff(begins, prepend=0, append=ink.size))  # the patch of the last run to begin
    return np.where(ink, latest.reshape(ink.shape), BLANK)


def _run_starts(ink: Flags) -> Flags:
    return np.asarray(ink & np.diff(ink, axis=1, prepend=False))
