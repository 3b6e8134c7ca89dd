"""Solve many small mazes in one call, each by the route that `Maze.solve` gives. See `many_trees` for the flags.

A spot is a cell's row and column, two int16 side by side, moved about as one int32.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.fast.grid_search import GOAL, WAYS, Steps, descend, spread
from spanmaze.fast.ways import DOWN, LEFT, RIGHT, UP
from spanmaze.kernels.compile import helper, i64, kernel, u8, u32, u64

PADDING = -1


def spots_of(width: int, height: int) -> Indices:
    return np.stack(np.divmod(np.arange(width * height), width), axis=1).astype(np.int16).view(np.int32).reshape(-1)


@kernel
def follow_walls(mazes: Flags, width: int, ends: Indices, spots: Indices) -> tuple[Indices, Indices]:
    """The routes of perfect mazes, end to end as spots, and the moves of each.

    Keeping a hand on the wall leads to the goal. That walk comes back out of every wrong turn, so the route
    is the way by which it last left each cell. A state of the walk is 4 times its cell, plus its heading.
    """
    cells = len(spots)
    routes, lengths, used = np.empty(len(mazes) * cells, np.int32), np.empty(len(mazes), np.int32), 0
    sides, after, left_for = np.empty(cells, u8), np.empty(4 * cells, np.int32), np.empty(cells, u32)
    for index in range(len(mazes)):
        _find_exits(mazes[index], width, sides)
        _link_states(sides, width, after)
        cell, goal = u64(ends[index, 0]), u64(ends[index, 1])
        state = cell * u64(4)
        while state >> u64(2) != goal:
            onward = u64(u32(after[state]))
            left_for[state >> u64(2)] = onward
            state = onward
        first = used
        while cell != goal:
            routes[u64(used)] = spots[cell]
            cell = u64(left_for[cell]) >> u64(2)
            used += 1
        routes[used], lengths[index] = spots[goal], used - first
        used += 1
    return routes[:used].copy(), lengths


@helper
def _link_states(sides: Bytes, width: int, after: Indices) -> None:
    """The state after each: turn left if that side is open, or else go straight on, to the right, or back.

    Headings count clockwise from north. Written as plain choices between numbers, this becomes vector code.
    """
    for cell in range(len(sides)):
        here, exits = 4 * cell, sides[cell]
        up, down = exits & (1 << UP) != 0, exits & (1 << DOWN) != 0
        left, right = exits & (1 << LEFT) != 0, exits & (1 << RIGHT) != 0
        north, east, south, west = here - 4 * width, here + 4 + 1, here + 4 * width + 2, here - 4 + 3
        after[u64(here)] = _either(left, west, _either(up, north, _either(right, east, south)))
        after[u64(here + 1)] = _either(up, north, _either(right, east, _either(down, south, west)))
        after[u64(here + 2)] = _either(right, east, _either(down, south, _either(left, west, north)))
        after[u64(here + 3)] = _either(down, south, _either(left, west, _either(up, north, east)))


@helper
def _either(is_open: bool, way: int, otherwise: int) -> int:
    return way if is_open else otherwise


@kernel
def search_routes(mazes: Flags, width: int, steps: Steps, ends: Indices, spots: Indices) -> tuple[Indices, Indices]:
    """Like `follow_walls`, by breadth-first search, which copes with loops."""
    routes, lengths, used = np.empty(len(mazes) * len(spots), np.int32), np.empty(len(mazes), np.int32), 0
    grid, cells, slots = np.empty(len(spots), u8), np.empty(len(spots), np.int64), np.empty(len(spots), np.int64)
    for index in range(len(mazes)):
        _find_exits(mazes[index], width, grid)
        grid[ends[index, 1]] |= GOAL
        lengths[index] = spread(grid, steps, ends[index, :1], None)
        descend(grid, steps, ends[index, 1], cells[: lengths[index] + 1], slots)
        for move in range(lengths[index] + 1):
            routes[used] = spots[cells[move]]
            used += 1
    return routes[:used].copy(), lengths


@kernel
def farthest_ends(mazes: Flags, width: int, steps: Steps, ends: Indices) -> None:
    """Move each maze's ends as far apart as they can be."""
    grid, distance = np.empty(mazes.shape[1] // 2, u8), np.empty(mazes.shape[1] // 2, np.int32)
    for index in range(len(mazes)):
        _find_exits(mazes[index], width, grid)
        _measure(grid, steps, ends[index, 0], distance)
        start = i64(distance.argmax())  # in a tree, the cell farthest from any cell is an end of the longest route
        _measure(grid, steps, start, distance)
        if mazes[index].sum() >= len(grid):  # more passages than a tree has
            start = _remotest(grid, steps, start, distance)
            _measure(grid, steps, start, distance)
        ends[index, 0], ends[index, 1] = start, distance.argmax()


@helper
def _measure(grid: Bytes, steps: Steps, source: int, distance: Indices) -> None:
    for cell in range(len(grid)):
        grid[cell] &= WAYS
    spread(grid, steps, np.full(1, source, np.int64), distance)


@helper
def _remotest(grid: Bytes, steps: Steps, source: int, distance: Indices) -> int:
    """One of the two cells that are farthest apart, given the distances from any cell, `source`.

    The method is explained at its plain twin, in `mazes.endpoints`.
    """
    cells, best, widest, inwards = len(distance), source, 0, True
    least, most = np.zeros(cells, np.int64), np.full(cells, cells, np.int64)
    while True:
        reach = distance.max()
        if reach > widest:
            best, widest = source, reach
        central = remote = 0
        for cell in range(cells):
            least[cell] = max(least[cell], distance[cell], reach - distance[cell])
            most[cell] = min(most[cell], reach + distance[cell])
            if distance[cell] == 0:
                least[cell] = cells  # so that it is never searched from again
            central = cell if least[cell] < least[central] else central
            remote = cell if most[cell] > most[remote] else remote
        if most[remote] <= widest:
            return best
        source, inwards = central if inwards else remote, not inwards
        _measure(grid, steps, source, distance)


@helper
def _find_exits(opened: Flags, width: int, sides: Bytes) -> None:
    """One bit for each open way of a cell. The flag before a row's first is border, so it is never set."""
    cells = len(sides)
    left, right, lower = opened[cells - 1 :], opened[cells:], sides[width:]
    for cell in range(cells):
        sides[cell] = int(opened[cell]) << DOWN | int(left[cell]) << LEFT | int(right[cell]) << RIGHT
    for cell in range(len(lower)):
        lower[cell] |= int(opened[cell]) << UP


@kernel
def lay_out(routes: Indices, lengths: Indices, table: Indices) -> None:
    """Give each route a row of `table`, and pad it."""
    used = 0
    for index in range(len(table)):
        row, route = table[index], routes[used : used + lengths[index] + 1]
        row[:] = PADDING
        for move in range(len(route)):
            row[move] = route[move]
        used += len(route)
