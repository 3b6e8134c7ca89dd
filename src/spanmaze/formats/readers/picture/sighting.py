"""What comes of trying a lattice on a picture: a maze, or the reason why not."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import Search

NEARLY_ALL = 0.9  # of the cells: a floor hangs together if one region holds so many


class Progress(IntEnum):
    """How far a guess got. The user hears why the one that got farthest failed."""

    TILES = 0
    LATTICE = 1
    WALLS = 2
    ALL_BUT_A_WALL = 3
    MAZE = 4


class Misfit(Exception):
    """Why a guess gave no maze."""

    def __init__(self, progress: Progress, cause: str = "its lines are not on an upright square lattice") -> None:
        super().__init__(cause)
        self.progress = progress


class Sighting(NamedTuple):
    """A maze that one guess sees, where it lies, and what speaks for or against it."""

    maze: Maze
    ys: Floats  # as in `Original`
    xs: Floats
    floor: float
    is_dark: bool = True
    has_moat: bool = False
    area: int = 0  # in pixels
    has_blot: bool = False
    has_odd_border: bool = False  # closed, out to the picture's edge, and unlike the other walls, as a margin is


def largest_share(maze: Maze) -> float:
    """The share of the cells that lie in the largest region."""
    return float(np.bincount(Search(maze.board, maze.passages).regions()).max() / maze.board.cell_count)


def rim(grid: Flags) -> Flags:
    """The entries round the edge of a grid, clockwise."""
    return np.concatenate((grid[0], grid[1:-1, -1], grid[-1, ::-1], grid[-2:0:-1, 0]))


def has_moat(walls: Flags) -> bool:
    """Whether a closed border has floor nearly all round its inside, as when a margin is taken for the border."""
    if not rim(walls).all():
        return False
    inside = rim(walls[np.ix_(~walls.all(axis=1), ~walls.all(axis=0))])
    return bool(inside.mean() < 0.3 and np.count_nonzero(inside & ~np.roll(inside, 1)) <= 4)


def is_too_fine(walls: Flags, is_oblong: bool = False) -> bool:
    """Whether a lattice cuts the true cells up: the walls keep to every second or third of its lines."""
    for counts in (walls[:-1:2, 1::2].sum(axis=1), walls[1::2, :-1:2].sum(axis=0)):
        is_telling = len(counts) >= 6 and (is_oblong or counts.sum() >= 16)  # fewer may fall so by chance
        if is_telling and any(counts[::step].sum() > 0.88 * counts.sum() for step in (2, 3)):
            return True
    return False
