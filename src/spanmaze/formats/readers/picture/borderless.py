"""Read a map of tiles with no border, as games draw it.

No border shows which colour is wall or where the map stops, so more is asked of it: its floor must hang together,
and its walls must run out to its edges.
"""

from contextlib import suppress

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.picture import tiles
from spanmaze.formats.readers.picture.page import View
from spanmaze.formats.readers.picture.sighting import (
    NEARLY_ALL,
    OFF_LATTICE,
    Misfit,
    Progress,
    Sighting,
    largest_share,
    rim,
)
from spanmaze.mazes.maze import Maze

BORDER = 0.8  # an edge with this share of wall is a border


def sight(view: View) -> Sighting:
    """Cells, if adding a border makes walls and corridors take turns. Otherwise each floor tile is a cell."""
    if _sides_reached(view.pixels) < 2 or rim(view.pixels).mean() > BORDER:
        raise Misfit(Progress.TILES, OFF_LATTICE)
    walls, ys, xs = tiles.fitted(view)
    bordered = np.pad(walls, 1, constant_values=True)
    with suppress(SpanmazeError):  # unless it is irregular
        maze = Maze.from_tiles(bordered)
        if maze.board.rectangle and largest_share(maze) == 1:
            ys, xs = (np.pad(lines, 1, "reflect", reflect_type="odd") for lines in (ys, xs))
            return tiles.placed(maze, view, bordered, ys, xs)._replace(has_moat=False)

    if view.is_whole and _sides_reached(walls) == 4:
        maze = Maze.from_floor(walls)
        if largest_share(maze) >= NEARLY_ALL:
            return tiles.placed(maze, view, walls, ys, xs)
    raise Misfit(Progress.TILES, OFF_LATTICE)


def _sides_reached(walls: Flags) -> int:
    return sum(bool(side.any()) for side in (walls[0], walls[-1], walls[:, 0], walls[:, -1]))
