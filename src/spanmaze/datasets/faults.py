"""Check that arrays of the right shapes hold true mazes and solutions."""

from collections.abc import Iterator

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.datasets.arrays import Arrays, inside, moves, stretches
from spanmaze.kernels.randomness import MAX_SEED
from spanmaze.mazes.algorithms import ALGORITHMS


def first_fault(mazes: Arrays) -> str | None:
    """A maze that breaks a rule, and how, in words; or None."""
    for rows, some in stretches(mazes):
        for fault, is_right in _rules(some):
            if not is_right.all():
                return f"maze {rows.start + np.argwhere(~is_right)[0, 0]:,} has {fault}"
    return None


def _rules(mazes: Arrays) -> Iterator[tuple[str, Flags]]:
    """Each fault, with flags that are false in the row of a maze that has it. A rule relies on those before it."""
    connections, solutions, lengths = mazes.connections, mazes.solutions, mazes.lengths
    sizes = np.column_stack((mazes.heights, mazes.widths))
    yield "a size that does not fit the arrays", (sizes >= 1) & (sizes <= connections.shape[2:])
    yield "an unknown algorithm", np.isin(mazes.algorithms, list(ALGORITHMS))
    yield "a seed out of range", (mazes.seeds >= 0) & (mazes.seeds <= MAX_SEED)
    yield "a part that the split lacks", mazes.split < len(mazes._about.split)
    yield "a connection that is neither true nor false", connections.view(np.uint8) <= 1

    is_cell = np.pad(inside(mazes), ((0, 0), (0, 1), (0, 1)))
    inner_walls = is_cell[:, 1:, :-1], is_cell[:, :-1, 1:]  # where there is a cell below, and one to the right
    yield "a connection that leads off its board", ~connections | np.stack(inner_walls, axis=1)

    yield "a length that does not fit its solution", (lengths >= 0) & (lengths < solutions.shape[1])
    is_used = np.arange(solutions.shape[1]) <= lengths[:, None]
    for axis, limit in enumerate((mazes.heights, mazes.widths)):
        places = solutions[..., axis]
        yield "a solution that leaves its board", ~is_used | ((places >= 0) & (places < limit[:, None]))
        yield "a length that does not fit its solution", is_used | (places == -1)
    yield "a solution that does not begin at its start", solutions[:, 0] == mazes.starts
    yield "a solution that does not end at its goal", solutions[np.arange(len(mazes)), lengths] == mazes.goals

    maze, left, entered = moves(mazes)
    down, along = abs(entered - left).T
    is_open = (down + along == 1) & connections[maze, np.minimum(along, 1), *np.minimum(left, entered).T]
    yield "a solution that goes through a wall", np.bincount(maze[~is_open], minlength=len(mazes)) == 0
