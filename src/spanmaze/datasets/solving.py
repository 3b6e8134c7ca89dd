"""Solve many small mazes in one call, each by the route that `Maze.solve` gives. See `carving` for the flags."""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.kernels.compile import helper, i64, kernel, u8, u64
from spanmaze.lattice.search import DOWN, LEFT, RIGHT, UP, Exits, descend, distances

PADDING = -1

_CELL, _MOVE = 1 << 4, 1 << 32  # an entry of the queue is moves * _MOVE + cell * _CELL + the side it came in by


@kernel
def solve_all(mazes: Flags, width: int, perfect: bool, sweeps: int, ends: Indices, routes: Indices) -> Indices:
    """Fill `routes` with rows and columns, from `ends[:, 0]` to `ends[:, 1]`, and return their moves.

    One sweep first moves the goal to the cell farthest from the start. A second sweep starts from that cell,
    and in a tree it finds the longest route of all.
    """
    cells = mazes.shape[1] // 2
    exits = Exits(width, np.empty(cells, u8))
    distance, queue = np.empty(cells, np.int32), np.empty(cells + 1, np.int64)
    lengths = np.empty(len(mazes), np.int32)
    for index in range(len(mazes)):
        _find_exits(mazes[index], width, exits.sides)
        start, goal = ends[index, 0], ends[index, 1]
        for sweep in range(max(1, sweeps)):
            start = goal if sweep else start
            if perfect:
                _flood_tree(exits.sides, width, start, distance, queue)
            else:
                distance = distances(exits, start)
            goal = distance.argmax() if sweeps else goal
        route, _ = descend(exits, distance, goal)
        for move in range(len(route)):
            routes[index, move, 0], routes[index, move, 1] = divmod(route[move], width)
        lengths[index] = len(route) - 1
    return lengths


@helper
def _find_exits(opened: Flags, width: int, sides: Bytes) -> None:
    """One bit for each open side of a cell. The flag before a row's first is border, so it is never set."""
    cells = len(sides)
    left, right, lower = opened[cells - 1 :], opened[cells:], sides[width:]
    for cell in range(cells):
        sides[cell] = DOWN * int(opened[cell]) + LEFT * int(left[cell]) + RIGHT * int(right[cell])
    for cell in range(len(lower)):
        lower[cell] |= UP * int(opened[cell])


@helper
def _flood_tree(sides: Bytes, width: int, source: int, distance: Indices, queue: Indices) -> None:
    """Breadth-first search with no branch: in a tree, every exit but the way back leads to a new cell."""
    queue[0] = source * _CELL
    tail = 1
    for head in range(len(sides)):
        entry = i64(queue[head])
        cell = u64((entry % _MOVE) // _CELL)
        distance[cell] = entry // _MOVE
        onward, further = i64(sides[cell]) & ~entry, entry - entry % _CELL + _MOVE
        for side, step, back in ((UP, -width, DOWN), (DOWN, width, UP), (LEFT, -1, RIGHT), (RIGHT, 1, LEFT)):
            queue[u64(tail)] = further + step * _CELL + back
            tail += int(onward & side != 0)
