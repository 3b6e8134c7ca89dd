"""Our own text with a note under it, such as `4x3 cells; start 2,1; goal none`. It leaves nothing to infer."""

import re
from dataclasses import replace

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Position
from spanmaze.formats.readers import ends, lines
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import Sheet, check_size, codes_of, sheet_of
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import with_entrance_first

_DRAWN = re.compile(r"[#+|│┌][\WSG]*")
_PLACE = r"\d{1,9},\d{1,9}"
_NOTE = re.compile(rf"(\s*)(\d{{1,9}})x(\d{{1,9}}) (cells|tiles); start (none|{_PLACE}); goal( none|(?: {_PLACE})+)\s*")
SIGN = re.compile(r"(cells|tiles); start ", re.IGNORECASE)  # these words make a line a note, even a damaged one


def read(rows: list[str], line: str) -> Maze:
    """The maze in the rows above a note. If its size or its marks differ from the note's, one has been edited."""
    stale = SpanmazeError(
        "the note on line {line} does not fit the drawing. Mend the note, or delete it.",
        code="text.note",
        line=len(rows) + 1,
    )
    if not (note := _NOTE.fullmatch(line)):
        raise stale
    indent, width, height, unit = len(note[1]), int(note[2]), int(note[3]), note[4]
    count = height if unit == "tiles" else 2 * height + 1
    if not width or not height or count > len(rows) or any(_DRAWN.fullmatch(row.strip()) for row in rows[:-count]):
        raise stale
    drawn = [row[indent:].rstrip() for row in rows[-count:]]
    numbers = range(len(rows) - count + 1, len(rows) + 1)
    if unit == "cells":
        maze = lines.of_sheet(sheet_of(drawn, numbers), Legend(), is_exact=True)
    else:
        maze = _tiles(drawn, numbers, max(width, *map(len, drawn)))
    starts, goals = _positions(note[5]), _positions(note[6])
    start = starts[0] if starts else None
    if maze.board.size != f"{width}x{height}" or (any("S" in row for row in drawn) and maze.start != start):
        raise stale
    if any("G" in row for row in drawn) and set(maze.goals) != set(goals) - {start}:
        raise stale
    return with_entrance_first(maze, (start, goals))


def _tiles(rows: list[str], numbers: range, width: int) -> Maze:
    check_size(len(rows), width)
    sheet = Sheet(codes_of("".join(row.ljust(width) for row in rows)).reshape(-1, width), numbers)
    sheet.forbid_all_but("# .SG", "is not a wall, a floor or a mark", code="symbol.notTile")
    start, goals = ends.marked(sheet, ends.letters_in(sheet, Legend()), Legend(), lambda row, column: (row, column))
    return replace(Maze.from_floor(sheet.where("#")), start=start, goals=goals)


def _positions(text: str) -> tuple[Position, ...]:
    return tuple((int(row), int(column)) for row, column in re.findall(r"(\d+),(\d+)", text))
