"""What the border of a map of tiles tells: whether it is a wall, and where its gaps put the ends."""

from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.boards.board import Position

Ends: TypeAlias = tuple[Position | None, tuple[Position, ...]]  # the start and the goals
NO_ENDS: Ends = (None, ())


def gaps_in(floor: Flags) -> list[Indices] | None:
    """The tiles of each run of floor in the border, or None unless most of the border is wall."""
    if min(floor.shape) < 2:
        return None
    last_row, last_column = np.subtract(floor.shape, 1)
    steps = np.repeat([(0, 1), (1, 0), (0, -1), (-1, 0)], [last_column, last_row] * 2, axis=0)
    ring = np.cumsum(steps, axis=0)
    ring = np.roll(ring, -floor[tuple(ring.T)].argmin(), axis=0)  # begin at a wall, so that no run is cut in two
    is_open = floor[tuple(ring.T)]
    if is_open.mean() >= 0.5:
        return None
    edges = np.flatnonzero(np.diff(is_open, append=False)) + 1
    return [ring[first:end] for first, end in edges.reshape(-1, 2)]


def ends_among_tiles(floor: Flags, marked: Ends) -> Ends:
    """The marked ends, and the middles of gaps for those that have no mark. A gap beside a mark is that mark's."""
    start, goals = marked
    if start and goals:
        return marked
    gaps = gaps_in(floor) or []
    if len(gaps) > 2:
        return marked
    marks = [start] if start else goals
    free = [gap for gap in gaps if not any(np.abs(gap - mark).sum(axis=1).min() <= 1 for mark in marks)]
    return completed(marked, [sorted(map(tuple, gap.tolist()))[(len(gap) - 1) // 2] for gap in free])


def completed(marked: Ends, gaps: list[Position]) -> Ends:
    """The ends, if there is one gap for each that has no mark. Of two gaps, the later is the start.

    >>> completed(NO_ENDS, [(0, 1), (4, 3)])
    ((4, 3), ((0, 1),))
    """
    start, goals = marked
    if len(gaps) != (start is None) + (not goals):
        return marked
    return start or max(gaps), goals or (min(gaps),)
