"""Choose among the mazes that different guesses at the walls' colour see.

The negative of a maze is often a maze too. With no margin it is smaller than the true one. With a margin it is
larger, but it takes the true border for a moat.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.formats.readers.picture.sighting import NEARLY_ALL, Sighting, largest_share


class Merit(NamedTuple):
    """What speaks for a sighting, the weightiest first."""

    hangs_together: bool
    is_regular: bool
    is_one_region: bool
    is_perfect: bool
    is_dark: bool


def is_sure(sighting: Sighting) -> bool:
    """Whether no other guess need be tried: a large negative never has a route between just two gaps."""
    maze = sighting.maze
    count = maze.board.cell_count
    return maze.start is not None and (count >= 2000 or (count >= 200 and largest_share(maze) == 1))


def best(found: list[Sighting], has_rival: bool) -> Sighting | None:
    """The largest sighting that hangs together, or the one with most merit if that may be a negative. None in doubt.

    A rival is another colour whose maze lacked only one clear wall.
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
