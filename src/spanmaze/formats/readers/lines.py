"""Walls drawn as lines between cells: posts such as `+--+` and `o---o`, box drawing, and underscores."""

import unicodedata
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.sides import STEPS
from spanmaze.drawing.text import PAPER
from spanmaze.formats.readers import ends
from spanmaze.formats.readers.excerpt import Excerpt, forbid_empty_rows
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import Sheet, no_maze
from spanmaze.mazes.border import NO_ENDS
from spanmaze.mazes.grids import cell_grid
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import is_table, maze_of, with_entrance_first


def _box_glyphs(*directions: str) -> set[str]:
    """The box characters with an arm in one of these directions, going by their names in Unicode."""
    glyphs = map(chr, (*range(0x2500, 0x2571), *range(0x2574, 0x2580)))
    return {glyph for glyph in glyphs if set(directions) & set(unicodedata.name(glyph).split())}


_UP, _DOWN = _box_glyphs("UP", "VERTICAL"), _box_glyphs("DOWN", "VERTICAL")
_LEFT, _RIGHT = _box_glyphs("LEFT", "HORIZONTAL"), _box_glyphs("RIGHT", "HORIZONTAL")
LEVEL = "-=–—" + "".join(_LEFT & _RIGHT - _UP - _DOWN)
UPRIGHT = "|¦" + "".join(_UP & _DOWN - _LEFT - _RIGHT)
JOINTS = "".join((_UP | _DOWN | _LEFT | _RIGHT) - set(LEVEL + UPRIGHT))
WALLS = LEVEL + UPRIGHT + JOINTS + "+"
TRAIL = " *•·.o"
ARROWS = dict(zip(("^↑⇧⇑▲⬆", ">→⇨⇒▶►➡", "vV↓⇩⇓▼⬇", "<←⇦⇐◀◄⬅"), STEPS, strict=True))


class Axis(NamedTuple):
    """The rows, or the columns, on which walls may stand."""

    first: int
    last: int
    pitch: int

    @classmethod
    def through(cls, posts: Flags, walls: Flags, axis: int) -> "Axis":
        """The coarsest even lines through all the posts: rows if `axis` is 0, and columns if it is 1."""
        first, last = np.flatnonzero(walls.any(1 - axis))[[0, -1]].tolist()
        offsets = np.flatnonzero(posts.any(1 - axis)) - first
        if (pitch := int(np.gcd.reduce(offsets, initial=last - first))) < 2:
            raise no_maze("its walls do not line up on an even grid", code="text.uneven")
        return cls(first, last, pitch)

    @property
    def lines(self) -> Indices:
        return np.arange(self.first, self.last + 1, self.pitch)

    @property
    def span(self) -> slice:
        """Like `lines`, for an index that copies nothing."""
        return slice(self.first, self.last + 1, self.pitch)

    def cell_at(self, place: int) -> int:
        """The cell at a place in the text. A mark in a gap, or just outside it, belongs to the cell behind."""
        return (min(max(place, self.first), self.last - 1) - self.first) // self.pitch

    def inwards(self, place: int) -> int:
        """The way into the maze from a place on or beyond its border, 1 or -1. It is 0 inside."""
        return (place <= self.first) - (place >= self.last)


def read(excerpt: Excerpt, sheet: Sheet, legend: Legend) -> Maze:
    """The maze in a drawing with posts or box characters."""
    maze = of_sheet(_spread(sheet), legend)
    if is_table(maze):
        raise no_maze("it is only closed boxes, like a table", code="text.table")
    if not all(map(str.strip, excerpt.rows)) and not _may_have_an_empty_row(maze):
        forbid_empty_rows(excerpt)
    return maze


def _may_have_an_empty_row(maze: Maze) -> bool:
    """Whether an empty line can be a corridor that runs from one gap straight to the other."""
    return len(maze.gaps) == 2 and maze.inspect().regions == 1 and bool(cell_grid(maze.board).any(axis=1).all())


def of_sheet(sheet: Sheet, legend: Legend, is_exact: bool = False) -> Maze:
    """The maze in a drawing. If it `is_exact`, or has a `~`, every cell without a `~` is part of the board."""
    letters = ends.letters_in(sheet, legend)
    sheet.forbid_all_but(
        WALLS + TRAIL + ":" + PAPER + letters + "".join(ARROWS), "is not a wall or a mark", code="symbol.unknown"
    )
    level, upright = sheet.where(LEVEL), sheet.where(UPRIGHT)
    rows, columns = _lattice(sheet, level, upright)
    walls = np.ones((2 * len(rows.lines) - 1, 2 * len(columns.lines) - 1), np.bool_)
    walls[::2, 1::2] = _standing(level, rows, columns, sheet, turned=False)
    walls[1::2, ::2] = _standing(upright.T, columns, rows, sheet, turned=True).T
    walls[1::2, 1::2] = False

    paper = _paper(sheet, rows, columns) if is_exact or PAPER in sheet.counts else None
    marked = ends.marked(sheet, letters, legend, lambda y, x: (rows.cell_at(y), columns.cell_at(x)))
    maze = maze_of(walls, marked, paper)
    return _along_arrows(maze, sheet, rows, columns) if marked == NO_ENDS else maze


def _paper(sheet: Sheet, rows: Axis, columns: Axis) -> Flags:
    """The cells with a `~` in the middle."""
    stray = sheet.where(PAPER)
    middles = np.ix_(rows.lines[:-1] + rows.pitch // 2, columns.lines[:-1] + columns.pitch // 2)
    paper = stray[middles]
    stray[middles] = False
    sheet.forbid(stray, "is not in the middle of a cell", code="symbol.offCentre")
    return np.asarray(paper)


def _lattice(sheet: Sheet, level: Flags, upright: Flags) -> tuple[Axis, Axis]:
    """The coarsest even grid that has a line through every post."""
    posts, joints = sheet.where("+"), sheet.where(JOINTS)
    if "o" in sheet.counts:  # a post in a column where one stands beside a wall, and elsewhere a trail
        rings, beside_wall = sheet.where("o"), np.roll(level, 1, axis=1) | np.roll(level, -1, axis=1)
        posts |= rings & (rings & beside_wall).any(axis=0)
    across, down = (posts | joints, posts | joints) if posts.any() else (joints | level, joints | upright)
    if not across.any() or not down.any():
        raise no_maze("its lines enclose nothing", code="text.open")
    walls = posts | joints | level | upright
    rows, columns = Axis.through(across, walls, axis=0), Axis.through(down, walls, axis=1)
    if not posts.any() and rows.pitch >= columns.pitch and rows.pitch % 2 == 0:  # a straight corridor shows no posts
        rows = rows._replace(pitch=2)
    return rows, columns


def _standing(strokes: Flags, lines: Axis, along: Axis, sheet: Sheet, turned: bool) -> Flags:
    """Which of the walls on `lines` stand. A wall is whole or absent; `+ - +` counts as whole.

    For upright walls, the caller transposes `strokes` and says that they are `turned`.
    """
    on_lines = strokes[lines.span]
    between_posts = on_lines[:, along.first : along.last].reshape(len(on_lines), -1, along.pitch)[:, :, 1:]
    parts = np.moveaxis(between_posts, 2, 0).copy()  # the first character of every wall, then the second, and so on
    spaced = along.pitch == 4 and not parts[::2].any()
    stands = parts[1] if spaced else parts.all(axis=0)
    if np.count_nonzero(strokes) > np.count_nonzero(parts & stands) + np.count_nonzero(on_lines[:, along.span]):
        stray = strokes.copy()
        stray[lines.span, along.first : along.last] &= ~stands.repeat(along.pitch, axis=1)
        stray[lines.span, along.span] = False
        sheet.forbid(stray.T if turned else stray, "is part of no whole wall", code="symbol.brokenWall")
    return np.asarray(stands)


def _along_arrows(maze: Maze, sheet: Sheet, rows: Axis, columns: Axis) -> Maze:
    """Swap the two gaps if an arrow leads in at the goal or out at the start."""
    if maze.start is None:
        return maze
    for arrows, (down, right) in ARROWS.items():
        if sheet.counts.keys().isdisjoint(arrows):
            continue
        places = sheet.where(arrows)
        places[:, places[::2].all(axis=0)] = False  # a `>` before every line quotes it, as in an email
        for place in np.flatnonzero(places).tolist():
            y, x = divmod(place, sheet.codes.shape[1])
            cell = rows.cell_at(y), columns.cell_at(x)
            inwards = down * rows.inwards(y) + right * columns.inwards(x)
            if (inwards, cell) in ((1, maze.goals[0]), (-1, maze.start)):
                return with_entrance_first(maze, (maze.goals[0], (maze.start,)))
    return maze


def _spread(sheet: Sheet) -> Sheet:
    """The sheet with rows of cells put in, if it is compact box drawing, which has walls on every row."""
    if sheet.where(JOINTS).any(axis=1).mean() < 0.9 or len(sheet.codes) < 3:
        return sheet
    hanging, rising = sheet.where("".join(_DOWN))[:-1], sheet.where("".join(_UP))[1:]
    sheet.forbid(hanging != rising, "does not meet the line below", code="symbol.brokenWall")
    codes = sheet.codes.repeat(2, axis=0)[:-1]
    codes[1::2] = np.where(hanging, ord("│"), ord(" "))
    return Sheet(codes, np.repeat(sheet.line_numbers, 2).tolist())


def read_underscores(excerpt: Excerpt, sheet: Sheet, legend: Legend) -> Maze:
    """The maze in `_` and `|`, where one row of text is a row of cells and the walls below it.

    It is redrawn with posts. Banner lettering uses the same strokes, so only a whole, walled maze is accepted.
    """
    forbid_empty_rows(excerpt)
    under, upright = sheet.where("_"), sheet.where("|")
    if upright[0].any() or not upright.any():
        raise no_maze("its underscores and bars enclose nothing", code="text.open")
    columns = Axis.through(upright, upright, axis=1)
    codes = np.where(under, ord(" "), sheet.codes).repeat(2, axis=0)
    codes[1::2] = np.where(under, ord("-"), ord(" "))
    codes[1::2, columns.lines] = ord("+")
    maze = of_sheet(Sheet(codes, np.repeat(sheet.line_numbers, 2).tolist()), legend)
    if len(maze.gaps) > 2 or is_table(maze) or maze.inspect().regions > 1:
        raise no_maze("its underscores and bars do not enclose one region", code="text.open")
    return maze
