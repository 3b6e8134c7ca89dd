"""Read a map of equal squares, each of them wall or floor.

Any picture is such a map at one pixel a tile, so this one must also look like a maze.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

import numpy as np

from spanmaze.base.arrays import Flags, Floats
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.picture.blots import has_blot
from spanmaze.formats.readers.picture.colors import difference
from spanmaze.formats.readers.picture.lattice import Bands, edges, fits, is_too_fine
from spanmaze.formats.readers.picture.page import View, runs
from spanmaze.formats.readers.picture.sighting import NEARLY_ALL, Misfit, Progress, Sighting, largest_share, rim
from spanmaze.mazes.maze import Maze

SMALL = 6  # pixels: smaller tiles may be just the grain of some other drawing
LEAST = 5  # tiles a side
BORDER = 0.8  # an edge with this share of wall is a border


def sight(view: View) -> Sighting:
    """The maze in a map with a border."""
    walls, ys, xs = _fitted(view)
    size = min(ys[1] - ys[0], xs[1] - xs[0])
    maze = _maze(walls, size)
    with suppress(SpanmazeError):  # a map whose walls and cells do not take turns stays as tiles
        maze = maze if is_too_fine(walls) else Maze.from_tiles(walls)
    return _placed(maze, view, walls, ys, xs)


def _fitted(view: View) -> tuple[Flags, Floats, Floats]:
    """Which tiles are wall, and the lines between their rows and their columns."""
    for ys, xs in product(_lines(view.pixels), _lines(view.pixels.T)):
        height, width = ys[1] - ys[0], xs[1] - xs[0]
        if max(height / width, width / height) < 1.4 and (walls := _walls(view, ys, xs)) is not None:
            if not 0.05 < walls.mean() < 0.8 or (min(height, width) < SMALL and _broad_share(walls) > 0.1):
                break
            return walls, ys, xs
    raise Misfit(Progress.TILES)


def _placed(maze: Maze, view: View, walls: Flags, ys: Floats, xs: Floats) -> Sighting:
    """The sighting of a maze on these tiles."""
    height, width = ys[1] - ys[0], xs[1] - xs[0]
    is_blotted = has_blot(view, walls, ys, xs)
    sighting = Sighting(maze, ys[:-1] + height / 2, xs[:-1] + width / 2, min(height, width), has_blot=is_blotted)
    return sighting.placed(view, walls, is_odd=bool(walls[1].all()))


def _lines(ink: Flags) -> Iterator[Floats]:
    """Ways to part the rows of pixels into tiles."""
    found = [(pitch, offsets[0]) for pitch, offsets in fits(edges(ink).sum(axis=0, keepdims=True))]
    for pitch, offset in [*found, (1, 0)]:
        lines = offset + pitch * np.arange(round(-offset / pitch), round((len(ink) - offset) / pitch) + 1)
        if len(lines) > LEAST:
            yield lines


def _walls(view: View, ys: Floats, xs: Floats) -> Flags | None:
    """Which tiles are wall, or None if some tile is not clearly wall or floor."""
    size = min(ys[1] - ys[0], xs[1] - xs[0])
    slack = 0 if size < 2.5 else 0.5 if size < 4 else 1 + size / 20
    rows, columns = (
        Bands.between(at[:-1] + slack, at[1:] - slack, length)
        for at, length in zip((ys, xs), view.pixels.shape, strict=True)
    )
    inked = columns.sums(rows.sums(view.pixels, 0), 1)
    areas = rows.widths.astype(np.int32)[:, None] * columns.widths.astype(np.int32)
    walls: Flags = inked == areas
    marked = (inked > 0) & ~walls
    if np.count_nonzero(marked) > 4 * (size >= 2 * SMALL) or np.any(inked[marked] > 0.3 * areas[marked]):
        return None
    if size < SMALL and not view.colors.are_two:
        away = difference(view.colors_at(rows.at(0.5), columns.at(0.5)), view.ink.color[:, None, None])
        if np.any((away > 0.25 * view.ink.contrast) & (away < 0.6 * view.ink.contrast)):
            return None
    return walls


def _broad_share(walls: Flags) -> float:
    """The share of the blocks of 2x2 tiles that are all wall, or of those that are all floor if that is more."""
    a, b, c, d = walls[:-1, :-1], walls[:-1, 1:], walls[1:, :-1], walls[1:, 1:]
    return float(max(np.mean(a & b & c & d), np.mean(~(a | b | c | d))))


def _maze(walls: Flags, size: float) -> Maze:
    """The maze, tile for tile. Two gaps in the border are the ends. What has tiles but is no maze is refused."""
    floor, progress = ~walls, Progress.WALLS if size >= SMALL else Progress.TILES
    gaps = _gaps(floor)
    if rim(floor).mean() > 0.2 or len(gaps) > 4:
        raise Misfit(progress, "it has no border round a rectangle", code="misfit.border")
    maze = Maze.from_floor(walls)
    # Squares meet corner to corner in a QR code or in noise too, but there the floor does not hang together.
    a, b, c, d = floor[:-1, :-1], floor[:-1, 1:], floor[1:, :-1], floor[1:, 1:]
    is_speckled = np.mean((a == d) & (b == c) & (a != b)) > 0.06
    if largest_share(maze) < (NEARLY_ALL if is_speckled else 1 / 3):
        raise Misfit(progress, "its floor is in scattered pieces", code="misfit.pieces")
    return maze.with_ends(max(gaps), min(gaps)) if len(gaps) == 2 else maze


def _gaps(floor: Flags) -> list[tuple[int, int]]:
    """The middle tile of each stretch of floor in the border."""
    last_row, last_column = np.subtract(floor.shape, 1).tolist()
    level = {(row, middle) for row in (0, last_row) for middle in _middles(floor[row])}
    upright = {(middle, column) for column in (0, last_column) for middle in _middles(floor[:, column])}
    return list(level | upright)


def _middles(side: Flags) -> list[int]:
    return [(start + stop - 1) // 2 for start, stop in runs(side).tolist()]


def sight_borderless(view: View) -> Sighting:
    """The maze in a map with no border, as games draw it. It has cells if, with a border added, it is regular.

    No border shows which colour is wall or where the map stops, so its floor must hang together, and its walls must
    run out to its edges.
    """
    if _sides_reached(view.pixels) < 2 or rim(view.pixels).mean() > BORDER:
        raise Misfit(Progress.TILES)
    walls, ys, xs = _fitted(view)
    bordered = np.pad(walls, 1, constant_values=True)
    with suppress(SpanmazeError):  # its walls and cells may not take turns
        maze = Maze.from_tiles(bordered)
        if maze.board.rectangle and largest_share(maze) == 1:
            ys, xs = (np.pad(lines, 1, "reflect", reflect_type="odd") for lines in (ys, xs))
            return _placed(maze, view, bordered, ys, xs)._replace(has_moat=False)

    if view.is_whole and _sides_reached(walls) == 4:
        maze = Maze.from_floor(walls)
        if largest_share(maze) >= NEARLY_ALL:
            return _placed(maze, view, walls, ys, xs)
    raise Misfit(Progress.TILES)


def _sides_reached(walls: Flags) -> int:
    return sum(bool(side.any()) for side in (walls[0], walls[-1], walls[:, 0], walls[:, -1]))
