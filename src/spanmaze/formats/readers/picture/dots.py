"""A green dot is the start, and a blue or red one the goal."""

import numpy as np

from spanmaze.boards.masked import Masked
from spanmaze.boards.tiles import Tiles
from spanmaze.formats.readers.picture.colors import Colors
from spanmaze.formats.readers.picture.sighting import Sighting

VIVID = 35  # out of 255: by how much a dot's channel exceeds the other two
PALE = 110  # a colour with no channel below this is a tint


def with_dots(sighting: Sighting, colors: Colors) -> Sighting:
    """A colour that fills several cells is a tint or a route, and marks nothing."""
    if colors.are_two:
        return sighting
    maze = sighting.maze
    cells = np.s_[:] if isinstance(maze.board, Tiles) else np.s_[1::2]
    middles = colors.at(sighting.ys[cells].astype(np.intp), sighting.xs[cells].astype(np.intp)).astype(np.int16)
    if isinstance(maze.board, Masked):
        middles *= maze.board.mask.reshape(middles.shape[1:])
    middles *= middles.min(axis=0) < PALE
    red, green, blue = (
        np.argwhere(middles[own] - np.maximum(middles[own - 1], middles[own - 2]) >= VIVID) for own in range(3)
    )
    goals = [dots[0] for dots in (blue, red) if len(dots) == 1]
    if len(green) != 1 or len(goals) != 1:
        return sighting
    return sighting._replace(maze=maze.with_ends(tuple(green[0]), tuple(goals[0])))
