"""Read one of our own PNGs, whose hint says where the lattice is.

An editor keeps the hint when it mirrors, turns or paints on the picture. So the walls and the ends come from the
pixels, and the hint's mask is laid whichever way fits them.
"""

import zlib
from dataclasses import replace

import msgspec
import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.raster import Paletted
from spanmaze.boards.board import Position
from spanmaze.drawing.style import GOAL, PAPER, ROUTE, START, Color, heat_colors
from spanmaze.drawing.tile_canvas import WALL
from spanmaze.formats.readers.picture.sighting import Sighting
from spanmaze.formats.writers.png import Hint
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import with_entrance_first


def sight(picture: Paletted) -> Sighting | None:
    """The maze, or None if there is no hint or the picture has changed so that the hint no longer describes it."""
    pixels, palette, note = picture
    try:
        hint = msgspec.json.decode(note, type=Hint)
    except msgspec.DecodeError:
        return None
    if palette[:2] != [PAPER, hint.ink]:
        return None
    (cell, wall, margin), (height, width) = hint.scale, pixels.shape
    shape = [(length - wall - 2 * margin) / cell for length in pixels.shape] if wall < cell else []
    if sorted(shape) != sorted(hint.shape):
        return None
    heights, widths = (  # of the tiles, in pixels
        np.resize([wall, cell - wall], 2 * int(count) + 1) if wall else np.full(int(count), cell) for count in shape
    )
    ink = pixels[margin : height - margin, margin : width - margin] == WALL
    walls = ink.take(heights.cumsum() - 1, 0).take(widths.cumsum() - 1, 1)
    if cell > 2 and not np.array_equal(walls.repeat(widths, 1).repeat(heights, 0), ink):
        return None
    middle = margin + wall + (cell - wall) // 2
    middles = pixels[middle : height - margin : cell, middle : width - margin : cell]
    try:
        maze = _of_cells(walls, hint) if wall else Maze.from_floor(walls)
        maze = _with_ends(maze, hint, _dots(middles, palette, START), _dots(middles, palette, GOAL))
    except (SpanmazeError, zlib.error):
        return None
    ys, xs = (margin + sizes.cumsum() - sizes / 2 for sizes in (heights, widths))
    return Sighting(maze, ys, xs, cell - wall)


def has_other_paint(picture: Paletted) -> bool:
    """Whether someone has added a colour, and so perhaps marks of their own."""
    return bool(set(picture.palette[WALL + 1 :]) - {ROUTE, START, GOAL, (0, 0, 0), *heat_colors()})


def _of_cells(walls: Flags, hint: Hint) -> Maze:
    """The maze of the walls. The blank paper outside a mask is filled in, so that it offers no way round."""
    if hint.mask:
        walls[1::2, 1::2] |= ~_fitted(hint.cells(), walls)
    walls[::2, ::2] = True
    return Maze.from_tiles(walls)


def _fitted(mask: Flags, walls: Flags) -> Flags:
    """Of the eight ways to turn and mirror the mask, the one whose outline has the fewest gaps."""
    level, upright = walls[::2, 1::2].copy(), walls[1::2, ::2].copy()
    fits = []
    for turned in (np.rot90(side, turns) for side in (mask, mask.T) for turns in range(4)):
        if turned.shape == (len(upright), level.shape[1]):
            around = np.pad(np.ascontiguousarray(turned), 1)
            sides = (level, around[:-1, 1:-1], around[1:, 1:-1]), (upright, around[1:-1, :-1], around[1:-1, 1:])
            if not any(np.any(wall & ~(a | b)) for wall, a, b in sides):  # no wall stands on bare paper
                fits.append((sum(np.count_nonzero(~wall & (a ^ b)) for wall, a, b in sides), turned))
    if not fits:
        raise SpanmazeError("the mask does not fit the walls.")
    return min(fits, key=lambda fit: fit[0])[1]


def _dots(middles: Bytes, palette: list[Color], color: Color) -> list[Position]:
    """The cells whose middle pixel has this colour."""
    indices = [index for index, own in enumerate(palette) if own == color and index > WALL]
    return [(row, column) for index in indices for row, column in np.argwhere(middles == index).tolist()]


def _with_ends(maze: Maze, hint: Hint, starts: list[Position], goals: list[Position]) -> Maze:
    """The maze with the ends that its dots or else its gaps show. The hint adds only what they leave open."""
    hinted = {*hint.goals, *([hint.start] if hint.start else [])}
    if starts or goals:
        if len(starts) > 1:
            raise SpanmazeError("it has several starts.")
        goals += starts if hint.start in hint.goals else []  # the start's dot hides a goal's
        in_order = hint.goals if set(goals) == set(hint.goals) else tuple(goals)
        maze = replace(maze, start=starts[0] if starts else None, goals=in_order)
    elif not hinted or hinted == {gap.position for gap in maze.gaps}:
        maze = replace(maze, start=hint.start, goals=hint.goals)
    return with_entrance_first(maze, (maze.start, maze.goals))
