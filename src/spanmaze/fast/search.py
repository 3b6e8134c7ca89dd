"""The searches of `graphs.search`, on the table of `ways`."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.fast.ways import Exits
from spanmaze.graphs.search import UNREACHED
from spanmaze.kernels.compile import flat_kernel, helper

MAX_CELLS = 2**31 - 1  # distances are 32 bits wide


def nearest(exits: Exits, sources: Indices) -> Indices:
    """The fewest moves to each cell from any of `sources`, which all differ; or `UNREACHED`."""
    distance, queue = _blank(exits)
    queue[: len(sources)], distance[sources] = sources, 0
    _flood_from(*exits, queue, len(sources), distance)
    return distance


def regions(exits: Exits) -> Indices:
    """For each cell, the number of its connected region, counting from 0."""
    region, queue = _blank(exits)
    _flood_each(*exits, queue, region)
    return region


def route(exits: Exits, start: int, goals: list[int]) -> tuple[Indices, Indices] | None:
    """The cells of a shortest route to the nearest goal, and the slot by which each but the first looks back."""
    (distance, queue), slots = _blank(exits), np.empty(len(exits.is_open) // exits.most, np.int64)
    length = _find_route(*exits, start, np.array(goals, np.int64), queue, distance, slots)
    return (queue[:length].astype(np.int64), slots[1:length]) if length else None


def _blank(exits: Exits) -> tuple[Indices, Indices]:
    """A mark for each cell, and a queue with room for all."""
    marks = np.empty(len(exits.is_open) // exits.most, np.int32)
    marks.fill(UNREACHED)
    return marks, np.empty_like(marks)


@helper
def _flood(
    is_open: Flags, most: int, steps: Indices, stride: int, queue: Indices, tail: int, marks: Indices, step: int
) -> None:
    """Spread out from the cells in `queue[:tail]`, giving each new cell the mark of the one before it plus `step`."""
    head = 0
    while head < tail:
        cell = queue[head]
        head += 1
        for way in range(most):
            if is_open[cell * most + way]:
                other = cell + steps[cell * stride + way]
                if marks[other] == UNREACHED:
                    marks[other], queue[tail] = marks[cell] + step, other
                    tail += 1


@flat_kernel
def _flood_from(
    is_open: Flags, most: int, steps: Indices, stride: int, queue: Indices, tail: int, out: Indices
) -> None:
    _flood(is_open, most, steps, stride, queue, tail, out, 1)


@flat_kernel
def _flood_each(is_open: Flags, most: int, steps: Indices, stride: int, queue: Indices, region: Indices) -> None:
    count = 0
    for cell in range(len(region)):
        if region[cell] == UNREACHED:
            queue[0], region[cell] = cell, count
            _flood(is_open, most, steps, stride, queue, 1, region, 0)
            count += 1


@flat_kernel
def _find_route(
    is_open: Flags,
    most: int,
    steps: Indices,
    stride: int,
    start: int,
    goals: Indices,
    cells: Indices,
    distance: Indices,
    slots: Indices,
) -> int:
    """Search, and then walk back down the distances. `cells` is the queue first, and then the route.

    Return how many cells the route has, or 0 if there is none.
    """
    cells[0], distance[start] = start, 0
    _flood(is_open, most, steps, stride, cells, 1, distance, 1)
    cell, length = start, 0
    for goal in goals:
        if distance[goal] != UNREACHED and (length == 0 or distance[goal] + 1 < length):
            cell, length = goal, distance[goal] + 1
    for moves in range(length - 1, 0, -1):
        way = 0
        while not (is_open[cell * most + way] and distance[cell + steps[cell * stride + way]] == moves - 1):
            way += 1
        cells[moves], slots[moves] = cell, cell * most + way
        cell += steps[cell * stride + way]
    return length
