"""A walk that someone else found: whether it can be walked, and whether it is a route."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.boards.board import Board, Position

if TYPE_CHECKING:
    from spanmaze.mazes.maze import Maze

NO_WALL = -1


class Fault(NamedTuple):
    """What is wrong, as the end of a sentence that begins "the walk", and where."""

    kind: str  # "jump", "wall", "start" or "goal"
    what: str
    cells: list[Position]
    step: int  # how many of the walk's cells come before the fault


def walls_crossed(board: Board, cells: Indices) -> Indices:
    """The wall between each cell of a walk and the next, or `NO_WALL` where the two are not neighbours."""
    ends, is_on_walk = board.graph.ends, np.zeros(board.cell_count, np.bool_)
    is_on_walk[cells] = True
    near = np.flatnonzero(is_on_walk[ends[:, 0]] & is_on_walk[ends[:, 1]])
    pairs = np.concatenate((ends[near], np.column_stack((cells[:-1], cells[1:])))).astype(np.int64)
    # Give each pair of cells one label, whichever way round it stands. A step then has the label of its wall.
    labels = np.unique(pairs.min(axis=1) * board.cell_count + pairs.max(axis=1), return_inverse=True)[1]
    wall_of = np.full(len(pairs), NO_WALL)
    wall_of[labels[: len(near)]] = near
    return wall_of[labels[len(near) :]]


def fault_in_walk(maze: "Maze", cells: Indices) -> Fault | None:
    """The first step that cannot be taken."""
    walls = walls_crossed(maze.board, cells)
    is_open = walls != NO_WALL
    is_open[is_open] = maze.passages[walls[is_open]]
    if is_open.all():
        return None
    step = int(is_open.argmin())
    a, b = pair = maze.board.positions(cells[step : step + 2])
    if walls[step] != NO_WALL:
        return Fault("wall", f"goes through a wall, in the step from {a} to {b}", pair, step + 1)
    what = f"has {a} twice in a row" if a == b else f"jumps from {a} to {b}, which are not neighbours"
    return Fault("jump", what, pair, step + 1)


def fault_in_route(maze: "Maze", cells: Indices) -> Fault | None:
    """Like `fault_in_walk`, for a walk of one cell or more that must lead from the start to a goal."""
    first, last = maze.board.positions(cells[[0, -1]])
    if first != maze.start:
        backwards = ": it is backwards" * (last == maze.start and first in maze.goals)
        return Fault("start", f"begins at {first}, not at the start {maze.start}{backwards}", [first], 0)
    astray = None if last in maze.goals else Fault("goal", f"ends at {last}, which is not a goal", [last], len(cells))
    return fault_in_walk(maze, cells) or astray
