"""What comes of trying a lattice on a picture (a maze, or the reason why not), and the choice among such mazes.

The hard choice is between a maze and its *negative*, which has walls and floor swapped and is often a maze too. On a
page with no margin, the negative is smaller than the true maze. With a margin it is larger: the margin becomes its
border, and the true border becomes a *moat*, a corridor that runs all round just inside that.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats
from spanmaze.base.errors import Phrase
from spanmaze.formats.readers.picture.page import View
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


_NO_LATTICE = Phrase("its lines are not on an upright square lattice", code="misfit.lattice")


class Misfit(Exception):
    """Why a guess gave no maze."""

    def __init__(self, progress: Progress, cause: str = "", code: str | None = None) -> None:
        self.progress, self.cause = progress, Phrase(cause, code) if cause else _NO_LATTICE
        super().__init__(self.cause)


class Sighting(NamedTuple):
    """A maze that one guess sees, where it lies, and what speaks for or against it."""

    maze: Maze
    ys: Floats  # as in `Original`
    xs: Floats
    floor: float
    is_dark: bool = True  # whether the walls are darker than the floor
    has_moat: bool = False
    view: View | None = None  # where it was seen
    has_blot: bool = False  # a dot in the walls' colour
    has_odd_border: bool = False  # closed, out to the picture's edge, and unlike the other walls, as a margin is

    @property
    def area(self) -> int:
        """In pixels."""
        return self.view.pixels.size if self.view else 0

    def placed(self, view: View, walls: Flags, is_odd: bool) -> "Sighting":
        """This sighting, made in `view`, on the whole picture. Its border `is_odd` if it is unlike the other walls."""
        moved = self._replace(ys=self.ys + view.top, xs=self.xs + view.left, view=view)
        has_odd_border = view.is_whole and bool(is_odd and rim(walls).all())
        return moved._replace(is_dark=view.ink.is_dark, has_moat=_has_moat(walls), has_odd_border=has_odd_border)


def largest_share(maze: Maze) -> float:
    """The share of the cells that lie in the largest region."""
    return float(np.bincount(Search(maze.board, maze.passages).regions()).max() / maze.board.cell_count)


def rim(grid: Flags) -> Flags:
    """The entries round the edge of a grid, clockwise."""
    return np.concatenate((grid[0], grid[1:-1, -1], grid[-1, ::-1], grid[-2:0:-1, 0]))


def _has_moat(walls: Flags) -> bool:
    """Whether a closed border has floor nearly all round its inside, as when a margin is taken for the border."""
    if not rim(walls).all():
        return False
    inside = rim(walls[np.ix_(~walls.all(axis=1), ~walls.all(axis=0))])
    return bool(inside.mean() < 0.3 and np.count_nonzero(inside & ~np.roll(inside, 1)) <= 4)


class Merit(NamedTuple):
    """What speaks for a sighting, the weightiest first."""

    hangs_together: bool
    is_regular: bool
    is_one_region: bool
    is_perfect: bool
    is_dark: bool


def is_sure(sighting: Sighting) -> bool:
    """Whether no other guess need be tried. A large maze with two ends is no negative, which has many gaps or none."""
    maze = sighting.maze
    count = maze.board.cell_count
    return maze.start is not None and (count >= 2000 or (count >= 200 and largest_share(maze) == 1))


def best(found: list[Sighting], has_rival: bool) -> Sighting | None:
    """The sighting to believe, or None if none is credible.

    That is the largest whose floor hangs together, or if that may be a negative, the one with most merit. `has_rival`
    says that another colour failed only on an unclear wall. That may be the true maze, so more proof is needed.
    """
    found = [sighting for sighting in found if not _is_negative(sighting)]
    if len(found) == 1 and not has_rival and not _may_be_negative(found[0]) and _is_enclosed(found[0]):
        return found[0]
    if not (rated := [(sighting, _merit(sighting)) for sighting in found]):
        return None
    chosen, merit = max(rated, key=lambda pair: (pair[1].hangs_together, pair[0].area, pair[1]))
    if _may_be_negative(chosen):
        chosen, merit = max(rated, key=lambda pair: (pair[1], not _may_be_negative(pair[0])))
    for other in found:  # a dot may have cut the true maze in two
        if other.has_blot and other.maze.start and (not chosen.maze.start or other.area > chosen.area):
            return other
    if _may_be_negative(chosen):
        is_credible = not has_rival and (merit.is_perfect or (merit.is_dark and merit.is_one_region))
    elif has_rival:
        is_credible = merit.is_one_region and merit.is_regular
    else:
        is_credible = merit.hangs_together or _is_enclosed(chosen)
    return chosen if is_credible else None


def _is_enclosed(sighting: Sighting) -> bool:
    """Whether its walls are dark, with two gaps or none. A negative has a gap wherever a true wall meets its border."""
    maze = sighting.maze
    return sighting.is_dark and (maze.board.mask is None or maze.board.is_tiles if maze.start else not maze.gaps)


def _is_negative(sighting: Sighting) -> bool:
    return sighting.has_odd_border and (sighting.has_moat or not sighting.is_dark)


def _may_be_negative(sighting: Sighting) -> bool:
    return sighting.has_moat or sighting.has_odd_border


def _merit(sighting: Sighting) -> Merit:
    maze = sighting.maze
    share = largest_share(maze)
    is_perfect = share == 1 and np.count_nonzero(maze.passages) == maze.board.cell_count - 1
    return Merit(share >= NEARLY_ALL, bool(maze.board.rectangle), share == 1, bool(is_perfect), sighting.is_dark)
