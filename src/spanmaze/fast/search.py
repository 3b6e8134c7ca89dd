"""The searches of `graphs.search`, on the table of `ways`."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.fast.ways import Exits
from spanmaze.graphs.search import UNREACHED
from spanmaze.kernels.compile import flat_kernel

MAX_CELLS = 2**31 - 1  # distances are 32 bits wide


def nearest(exits: Exits, sources: Indices | list[int]) -> Indices:
    """The fewest moves to each cell from any of `sources`, which all differ; or `UNREACHED`."""
    distance, queue = _blank(exits)
    for place, source in enumerate(sources):
        queue[place], distance[source] = source, 0
    _flood(*exits, queue, len(sources), distance, 1)
    return distance


def regions(exits: Exits) -> Indices:
    """For each cell, the number of its connected region, counting from 0."""
    region, queue = _blank(exits)
    _flood_each(*exits, queue, region)
    return region


def route(exits: Exits, start: int, goals: list[int]) -> tuple[Indices, Indices] | None:
    """The cells of a shortest route to the nearest goal, and the slot by which each but the first looks back."""
    distance = nearest(exits, [start])
    within_reach = [goal for goal in goals if distance[goal] != UNREACHED]
    if not within_reach:
        return None
    goal = min(within_reach, key=distance.item)
    cells, slots = np.empty((2, distance.item(goal) + 1), np.int64)
    _descend(*exits, distance, goal, cells, slots)
    return cells, slots[1:]


def _blank(exits: Exits) -> tuple[Indices, Indices]:
    """A mark for each cell, and a queue with room for all."""
    marks = np.empty(len(exits.is_open) // exits.most, np.int32)
    marks.fill(UNREACHED)
    return marks, np.empty_like(marks)


@flat_kernel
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
def _flood_each(is_open: Flags, most: int, steps: Indices, stride: int, queue: Indices, region: Indices) -> None:
    count = 0
    for cell in range(len(region)):
        if region[cell] == UNREACHED:
            queue[0], region[cell] = cell, count
            _flood(is_open, most, steps, stride, queue, 1, region, 0)
            count += 1


@flat_kernel
def _descend(
    is_open: Flags, most: int, steps: Indices, stride: int, distance: Indices, goal: int, cells: Indices, slots: Indices
) -> None:
    """Fill in the route to `goal`, by walking back down the distances."""
    cell = cells[distance[goal]] = goal
    for moves in range(distance[goal], 0, -1):
        way = 0
        while not (is_open[cell * most + way] and distance[cell + steps[cell * stride + way]] == moves - 1):
            way += 1
        slots[moves] = cell * most + way
        cell = cells[moves - 1] = cell + steps[cell * stride + way]
