"""Read one of our own PNGs, whose hint says where the lattice is."""

import zlib
from dataclasses import replace

import numpy as np
from PIL import Image

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.drawing.style import PAPER
from spanmaze.drawing.tile_canvas import WALL
from spanmaze.formats import png_hint
from spanmaze.formats.readers.picture.sighting import Sighting
from spanmaze.mazes.maze import Maze


def sight(image: Image.Image) -> Sighting | None:
    """None if there is no hint, or if the picture has changed so that the hint no longer describes it."""
    hint = png_hint.parsed(image.info.get(png_hint.KEY, ""))
    if hint is None or image.mode != "P" or (image.getpalette() or [])[:6] != [*PAPER, *hint.ink]:
        return None
    cell, wall, margin = hint.scale
    if not wall < cell or image.size[::-1] != tuple(count * cell + wall + 2 * margin for count in hint.shape):
        return None
    heights, widths = (
        np.resize([wall, cell - wall], 2 * count + 1) if wall else np.full(count, cell) for count in hint.shape
    )
    ink = np.asarray(image)[margin : image.height - margin, margin : image.width - margin] == WALL
    walls = ink.take(heights.cumsum() - 1, 0).take(widths.cumsum() - 1, 1)
    if cell > 2 and not np.array_equal(walls.repeat(widths, 1).repeat(heights, 0), ink):
        return None
    try:
        maze = _of_cells(walls, hint) if wall else Maze.from_floor(walls)
        maze = replace(maze, start=hint.start, goals=hint.goals)
    except (SpanmazeError, zlib.error):
        return None
    ys, xs = (margin + sizes.cumsum() - sizes / 2 for sizes in (heights, widths))
    return Sighting(maze, ys, xs, cell - wall)


def _of_cells(walls: Flags, hint: png_hint.Hint) -> Maze:
    """The blank paper outside a mask is filled in, so that it offers no way round."""
    walls[1::2, 1::2] |= ~hint.cells()
    walls[::2, ::2] = True
    maze = Maze.from_tiles(walls)
    return replace(maze, gaps=tuple(sorted(maze.gaps, key=lambda gap: gap.position != hint.start)))
