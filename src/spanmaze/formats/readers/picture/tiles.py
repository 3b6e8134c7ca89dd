"""Read a map of equal squares, each of them wall or floor.

Any picture is such a map at one pixel a tile, so this one must also look like a maze.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

import numpy as np

from spanmaze.base.arrays import Flags, Floats
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.picture.colors import difference
from spanmaze.formats.readers.picture.lattice import Bands, edges, fits
from spanmaze.formats.readers.picture.page import View
from spanmaze.formats.readers.picture.sighting import OFF_LATTICE, Misfit, Progress, Sighting, has_moat, rim
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import Search

SMALL = 6  # pixels: smaller tiles may be just the grain of some other drawing
LEAST = 5  # tiles a side


def sight(view: View) -> Sighting:
    for ys, xs in product(_lines(view.pixels), _lines(view.pixels.T)):
        height, width = ys[1] - ys[0], xs[1] - xs[0]
        if max(height / width, width / height) < 1.4 and (walls := _walls(view, ys, xs)) is not None:
            size = min(height, width)
            maze = _maze(walls, size)
            ys, xs = ys[:-1] + height / 2, xs[:-1] + width / 2
            with suppress(SpanmazeError):  # unless it is irregular
                maze = Maze.from_tiles(walls)
            return Sighting(
                maze, ys + view.top, xs + view.left, size, view.ink.is_dark, has_moat(walls), view.pixels.size
            )
    raise Misfit(Progress.TILES, OFF_LATTICE)


def _lines(ink: Flags) -> Iterator[Floats]:
    """Ways to part the rows of pixels into tiles."""
    found = [(pitch, offsets[0]) for pitch, offsets in fits(edges(ink).sum(axis=0, keepdims=True))]
    for pitch, offset in [*found, (1, 0)]:
        lines = offset + pitch * np.arange(round(-offset / pitch), round((len(ink) - offset) / pitch) + 1)
        if len(lines) > LEAST:
            yield lines


def _walls(view: View, ys: Floats, xs: Floats) -> Flags | None:
    """True for a wall, if each tile is clearly one thing."""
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


def _maze(walls: Flags, size: float) -> Maze:
    """Refuse what has tiles but is no maze. Two gaps in the border are the ends."""
    floor = ~walls
    a, b, c, d = floor[:-1, :-1], floor[:-1, 1:], floor[1:, :-1], floor[1:, 1:]
    broad = max(np.mean(a & b & c & d), np.mean(~(a | b | c | d)))
    if not 0.2 < floor.mean() < 0.95 or (size < SMALL and broad > 0.1):
        raise Misfit(Progress.TILES, OFF_LATTICE)
    if np.mean((a == d) & (b == c) & (a != b)) > 0.06:
        raise Misfit(Progress.MAZE if size > 1 else Progress.TILES, "its squares meet corner to corner, as in a code")
    gaps = _gaps(floor)
    if rim(floor).mean() > 0.2 or len(gaps) > 4:
        raise Misfit(Progress.WALLS if size >= SMALL else Progress.TILES, "it has no border round a rectangle")
    maze = Maze.from_floor(walls)
    if np.bincount(Search(maze.board, maze.passages).regions()).max() < maze.board.cell_count / 3:
        raise Misfit(Progress.WALLS if size >= SMALL else Progress.TILES, "its floor is in scattered pieces")
    return maze.with_ends(max(gaps), min(gaps)) if len(gaps) == 2 else maze


def _gaps(floor: Flags) -> list[tuple[int, int]]:
    """The middle tile of each stretch of floor in the border."""
    last_row, last_column = np.subtract(floor.shape, 1).tolist()
    gaps = set()
    for row in (0, last_row):
        gaps |= {(row, middle) for middle in _middles(floor[row])}
    for column in (0, last_column):
        gaps |= {(middle, column) for middle in _middles(floor[:, column])}
    return list(gaps)


def _middles(side: Flags) -> list[int]:
    runs = np.flatnonzero(np.diff(side, prepend=False, append=False)).reshape(-1, 2)
    return [(start + stop - 1) // 2 for start, stop in runs.tolist()]
