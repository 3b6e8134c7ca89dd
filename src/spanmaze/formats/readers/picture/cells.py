"""Read walls and corridors that take turns, whichever is the thicker.

The lattice parts the picture into posts, the slots between them where a wall may stand, and cells. Each must look
as it would if the maze were drawn again: a slot full or empty, a cell clear or solid, a post inked where walls meet.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.formats.readers.picture.blots import has_blot
from spanmaze.formats.readers.picture.colors import difference
from spanmaze.formats.readers.picture.lattice import Bands, edges, fits, is_too_fine
from spanmaze.formats.readers.picture.page import View
from spanmaze.formats.readers.picture.sighting import Misfit, Progress, Sighting, rim
from spanmaze.mazes.maze import Maze

FULL, EMPTY = 0.9, 0.4  # the share of a slot's length that has ink; an arrow or a letter may cross an empty one
LABELLED = 0.65  # the share that ink may cover of a gap in the border, or of an empty slot under a word
FAINT = 0.2  # of the walls' contrast: a line weaker than this is no wall
GRID = 0.45  # likewise for a line that crosses every passage, as on squared paper


class Axis(NamedTuple):
    """A way to part the rows of pixels, or the columns, into walls and cells."""

    pitch: float  # pixels from one wall to the next
    floor: float  # how many of those are corridor
    lines: Floats  # where each wall begins and ends
    walls: Bands  # with some slack
    cells: Bands  # the rest
    thick: Indices  # how many pixels across each wall's band make a wall

    @property
    def middles(self) -> Floats:
        """The middles of walls and cells in turn."""
        return (self.lines[:-1] + self.lines[1:]) / 2


def sight(view: View) -> Sighting:
    """The maze on the coarsest lattice that fits; a `Misfit` if none does."""
    misfit = Misfit(Progress.LATTICE)
    for rows, columns in product(_axes(view.pixels), _axes(view.pixels.T)):
        stretch = max(rows.pitch / columns.pitch, columns.pitch / rows.pitch)
        if stretch > 1.1 and min(len(rows.cells.starts), len(columns.cells.starts)) < 6:
            continue  # too few lines to tell oblong cells from pairs of square ones
        try:
            walls = _walls(view, rows, columns)
        except Misfit as error:
            if error.progress == Progress.MAZE:  # a finer lattice would only cut up the same cells
                raise
            misfit = error.with_traceback(None) if error.progress > misfit.progress else misfit
            continue
        if stretch < 1.4 or not walls[1::2, 1::2].any():  # oblong solid cells are bits of thick walls
            return _sighting(view, walls, rows, columns)
    raise misfit


def _sighting(view: View, walls: Flags, rows: Axis, columns: Axis) -> Sighting:
    """The maze of the walls, with what may speak against it."""
    # Among thin walls, a filled cell or two is more likely a mark than a pillar.
    is_filled = rows.floor > 0.6 * rows.pitch and 0 < np.count_nonzero(walls[1::2, 1::2]) <= 2
    is_odd = rows.floor < 0.4 * rows.pitch or abs(rows.lines[0]) > 1 + rows.pitch / 16
    maze, floor = Maze.from_tiles(walls), min(rows.floor, columns.floor)
    is_blotted = bool(is_filled) or has_blot(view, walls, rows.lines, columns.lines)
    return Sighting(maze, rows.middles, columns.middles, floor, has_blot=is_blotted).placed(view, walls, is_odd)


def _axes(ink: Flags) -> Iterator[Axis]:
    """Ways to part the rows of pixels into walls and cells, the coarsest first."""
    weights, length = edges(ink), len(ink)
    for pitch, (begin, end) in fits(weights):
        floor = (end - begin) % pitch
        first, last = (
            np.flatnonzero(part > 0.1 * part.max())[side] for part, side in zip(weights, (0, -1), strict=True)
        )
        lines = np.arange(round((first - begin) / pitch), round((last - floor - begin) / pitch) + 2)
        if len(lines) < 3 or floor < 0.9 or pitch - floor < 0.3:
            continue
        if pitch < 4 and abs(pitch - round(pitch)) * len(lines) > 0.25:  # a small map of tiles may happen to fit
            continue
        stops = begin + pitch * lines
        starts = stops - (pitch - floor)
        spare = np.maximum(0, (starts[0], length - stops[-1]))
        if np.ptp(spare) > max(0.75 * (pitch - floor), min(2, floor / 2)):  # a lopsided border hides a row of tiles
            continue
        beyond = ink[: max(0, round(starts[0]) - 1)], ink[round(stops[-1]) + 1 :]
        if any(part.size and part.mean() < 0.8 for part in beyond):  # only a thicker border may lie there
            continue
        slack = 0 if floor < 2.5 else 0.5 if floor < 5 else 1 + floor / 20
        walls = Bands.between(starts - slack, stops + slack, length)
        cells = Bands(walls.stops[:-1], walls.starts[1:])
        if cells.widths.min() > 0:
            thick = np.maximum(
                1, np.round(Bands.between(starts, stops, length).widths * (0.45 if slack else 1))
            ).astype(np.intp)
            yield Axis(pitch, floor, np.column_stack((starts, stops)).ravel(), walls, cells, thick)


def _walls(view: View, rows: Axis, columns: Axis) -> Flags:
    """The maze as tiles, true for a wall."""
    walls = np.ones((len(rows.middles), len(columns.middles)), np.bool_)
    solid, marked = _cells(view.pixels, rows, columns)
    walls[1::2, 1::2] = solid
    walls[::2, 1::2], crossed = _slots(view.pixels, rows, columns, marked)
    walls.T[::2, 1::2], also_crossed = _slots(view.pixels.T, columns, rows, marked.T)
    if np.count_nonzero(marked) + crossed + also_crossed > min(solid.size // 2, 8 + solid.size // 100):
        raise Misfit(Progress.LATTICE)
    level, upright = walls[::2, 1::2], walls[1::2, ::2]
    if np.any(solid & ~(level[:-1] & level[1:] & upright[:, :-1] & upright[:, 1:])):
        raise Misfit(Progress.LATTICE)

    is_oblong = not 0.7 < rows.pitch / columns.pitch < 1.4
    if is_too_fine(walls, is_oblong) or (solid.any() and _are_tiles(solid, level, upright)):
        raise Misfit(Progress.LATTICE)

    posts = columns.walls.sums(rows.walls.sums(view.pixels, 0), 1)
    bare = (posts == 0) | (posts < np.outer(rows.thick, columns.thick) // 2)
    if np.any((bare[:, :-1] | bare[:, 1:]) & level) or np.any((bare[:-1] | bare[1:]) & upright):
        raise Misfit(Progress.WALLS, "some of its walls do not meet", code="misfit.apart")
    if np.count_nonzero(~rim(walls)) > 4 + len(rim(walls)) // 40 or np.count_nonzero(rim(bare)) > 0:
        raise Misfit(Progress.WALLS, "it has no border round a rectangle", code="misfit.border")
    if not view.colors.are_two:
        _check_passages(view, rows, columns, level)
        _check_passages(view.transposed(), columns, rows, upright.T)
    if np.count_nonzero(~level[1:-1]) + np.count_nonzero(~upright[:, 1:-1]) < max(3, np.count_nonzero(~solid) / 2):
        raise Misfit(Progress.MAZE, "it is a grid with hardly a passage", code="misfit.grid")
    if solid.mean() > 0.6:
        raise Misfit(Progress.LATTICE)
    return walls


def _are_tiles(solid: Flags, level: Flags, upright: Flags) -> bool:
    """Whether the walls are hardly more than the outlines of solid squares."""
    between_floors = level[1:-1] & ~(solid[:-1] | solid[1:]), upright[:, 1:-1] & ~(solid[:, :-1] | solid[:, 1:])
    return bool(sum(map(np.count_nonzero, between_floors)) < np.count_nonzero(solid) / 4)


def _cells(ink: Flags, rows: Axis, columns: Axis) -> tuple[Flags, Flags]:
    """Which cells are solid, and which others hold some ink, such as a letter."""
    down = rows.cells.sums(ink, 0)
    inked = columns.cells.sums(down, 1)
    solid = inked == rows.cells.widths.astype(np.int32)[:, None] * columns.cells.widths.astype(np.int32)
    marked = (inked > 0) & ~solid
    if marked.any():  # a line right across a cell is a wall that this lattice has missed
        barred = columns.cells.sums(down == rows.cells.widths[:, None], 1) > 0
        barred |= rows.cells.sums(columns.cells.sums(ink, 1) == columns.cells.widths, 0) > 0
        if np.any(barred & marked):
            raise Misfit(Progress.LATTICE)
    return solid, marked


def _slots(ink: Flags, rows: Axis, columns: Axis, marked: Flags) -> tuple[Flags, int]:
    """Which level slots hold a wall, and how many others hold some ink."""
    along = rows.walls.sums(ink, 0) >= rows.thick[:, None]
    inked = columns.cells.sums(along, 1)
    full = inked >= FULL * columns.cells.widths
    unclear = ~full & (inked > EMPTY * columns.cells.widths)
    unclear[[0, -1]] &= inked[[0, -1]] > LABELLED * columns.cells.widths
    if unclear.any():  # lettering comes in several strokes, and spills into a cell
        strokes = columns.cells.sums(along & ~np.roll(along, 1, axis=1), 1)
        unclear[1:-1] &= ~(
            (strokes[1:-1] >= 2) & (marked[:-1] | marked[1:]) & (inked[1:-1] <= LABELLED * columns.cells.widths)
        )
    if count := np.count_nonzero(unclear):
        if count > unclear.size / 20:
            raise Misfit(Progress.LATTICE)
        raise Misfit(
            Progress.ALL_BUT_A_WALL, "a wall is neither clearly there nor clearly missing", code="misfit.unclear"
        )
    return full, int(np.count_nonzero(~full & (inked > 0)))


def _check_passages(view: View, rows: Axis, columns: Axis, walls: Flags) -> None:
    """Refuse a line across an open slot: it may be a wall that is paler than the rest, or of another colour."""
    lines = np.full(walls.shape, 255, np.int16)
    for share in (0.15, 0.5, 0.85) if columns.cells.widths.max() > 2 else (0.5,):
        xs = columns.cells.at(share)
        cells = view.colors_at(rows.cells.at(0.5), xs)
        paper = np.median(cells.reshape(3, -1)[:, :: 1 + cells.size // 30_000], axis=1).astype(np.int16)
        beside = np.pad(cells, ((0, 0), (1, 1), (0, 0)), "edge")
        others = beside[:, :-1], beside[:, 1:], paper[:, None, None]
        strongest = np.zeros_like(lines)
        for offset in range(rows.walls.widths.max()):
            slots = view.colors_at(np.minimum(rows.walls.starts + offset, rows.walls.stops - 1), xs)
            np.maximum(strongest, np.min([difference(slots, other) for other in others], axis=0), out=strongest)
        np.minimum(lines, strongest, out=lines)
    strengths = lines[1:-1][~walls[1:-1]] / np.float32(view.ink.contrast)
    if strengths.size and strengths.max() > (GRID if strengths.min() > max(0.05, strengths.max() / 3) else FAINT):
        raise Misfit(
            Progress.ALL_BUT_A_WALL, "a faint or coloured line across a passage may be a wall", code="misfit.faint"
        )
