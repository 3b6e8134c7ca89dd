"""Files that give the four walls of each cell, which become the bits of `base.sides`."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from math import isqrt

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.sides import BOTTOM_BIT, LEFT_BIT, RIGHT_BIT, TOP_BIT
from spanmaze.formats.readers.excerpt import MAX_CAPTIONS, Excerpt, are_captions, excerpt_of, rows_of
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import no_maze, sheet_of
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import with_entrance_first

CENTRE = ((7, 7), (7, 8), (8, 7), (8, 8))  # the goal of a classic contest; a half-size one puts its goal anywhere

PYAMAZE = re.compile(r"\bcell((?:[ \t,;|\"]{1,9}[NESW]\b){4})", re.IGNORECASE)
_BITS = {"N": TOP_BIT, "E": RIGHT_BIT, "S": BOTTOM_BIT, "W": LEFT_BIT}
_PUNCTUATION = str.maketrans(dict.fromkeys(',;|"()\t', " "))
_CELL_ROW = re.compile(r" *[1-9][0-9]{,8} +[1-9][0-9]{,8}(?: +[01](?:\.0*)?){4} *")

DIGITS = "0123456789ABCDEF"
_HEX_ROW = re.compile(r"\s*[0-9a-fA-F]+\s*")
_REMARK = r"\s*(?:(?:#|//).*)?"
_POINT = re.compile(r"\s*\(?(\d{1,9}) *, *(\d{1,9})\)?" + _REMARK)
_ROUTE = re.compile(r"\s*[NESWnesw]+" + _REMARK)
_VALUES = np.zeros(128, np.uint8)
_VALUES[list(DIGITS.encode())] = range(16)


def read_maz(content: bytes) -> Maze:
    """The maze in a micromouse .maz file: a byte for each cell, column by column from the bottom left."""
    side = isqrt(len(content))
    sides = np.frombuffer(content, np.uint8).reshape(side, side).T[::-1]
    maze = _of_sides(sides, lambda row, column: f"cell {row},{column}")
    return replace(maze, start=(side - 1, 0), goals=CENTRE if side == 16 else ())


def read_pyamaze(text: str, header: re.Match[str]) -> Maze:
    """The maze in pyamaze's CSV. Like pyamaze's own, it leads from its last cell to its first.

    Each cell has a row such as `"(1, 2)",0,1,0,1`. Cells count from 1, and 1 is an open side.
    """
    order = re.findall(r"[NESW]", header[1].upper())
    lines = enumerate(rows_of(text[header.end() :].translate(_PUNCTUATION)), len(text[: header.end()].splitlines()))
    rows = {number: line for number, line in lines if line.strip()}
    for number, row in rows.items():
        if not _CELL_ROW.fullmatch(row):
            raise SpanmazeError(
                'line {line} is not a cell and its four sides, like "(1, 2)",0,1,0,1. Mend it.',
                code="sides.row",
                line=number,
            )
    if len(set(order)) < 4 or not rows:
        raise SpanmazeError(
            "it has no cells under a header of E, W, N and S. Save it again from pyamaze.", code="sides.none"
        )

    table = np.loadtxt(list(rows.values()), ndmin=2).astype(np.int64)
    height, width = table[:, :2].max(axis=0).tolist()
    cells = (table[:, 0] - 1) * width + table[:, 1] - 1
    if len(cells) != height * width or np.bincount(cells).max() > 1:
        raise SpanmazeError(
            "its {count} rows are not the {height} by {width} cells, once each. Mend the list.",
            code="sides.count",
            count=len(cells),
            height=height,
            width=width,
        )
    sides = np.zeros(len(cells), np.uint8)
    sides[cells] = (1 - table[:, 2:]) @ [_BITS[side] for side in order]
    line_of = np.array(list(rows))[cells.argsort()].reshape(height, width)
    maze = _of_sides(sides.reshape(height, width), lambda row, column: f"the cell on line {line_of[row, column]}")
    return maze.with_ends((height - 1, width - 1), (0, 0))


def _disagreements(sides: Bytes) -> Flags:
    """The cells that differ, about the wall between them, from the cell above or the cell to the left."""
    places = np.zeros(sides.shape, np.bool_)
    places[1:] = (sides[1:] & TOP_BIT > 0) != (sides[:-1] & BOTTOM_BIT > 0)
    places[:, 1:] |= (sides[:, 1:] & LEFT_BIT > 0) != (sides[:, :-1] & RIGHT_BIT > 0)
    return places


def _of_sides(sides: Bytes, name_of: Callable[[int, int], str]) -> Maze:
    """The maze of these cells. `name_of(row, column)` gives the file's own words for a cell."""
    if (places := _disagreements(sides)).any():
        cell = name_of(*divmod(int(places.argmax()), sides.shape[1]))
        raise SpanmazeError(
            "{cell} and its neighbour to the north or west differ about their wall. Mend either.",
            code="sides.differ",
            cell=cell,
        )
    tiles = np.ones((2 * sides.shape[0] + 1, 2 * sides.shape[1] + 1), np.bool_)
    tiles[1::2, 1::2] = False
    tiles[:-1:2, 1::2], tiles[-1, 1::2] = sides & TOP_BIT, sides[-1] & BOTTOM_BIT
    tiles[1::2, :-1:2], tiles[1::2, -1] = sides & LEFT_BIT, sides[:, -1] & RIGHT_BIT
    return Maze.from_tiles(tiles)


def read_hex(rows: list[str], legend: Legend) -> Maze | None:
    """The maze in a hex digit for each cell, or None if the rows are something else, such as a grid of tiles.

    After an empty line may come the start and the goal as `x,y`, a route, and remarks.
    """
    rows, points = _without_ends(rows)
    if not any(_HEX_ROW.fullmatch(row) and row.strip("01 \t") for row in rows[:20]):
        return None
    excerpt = excerpt_of(rows, least=1 if points else 2)
    if not points and legend != Legend():
        return None
    if not points and not _is_block(excerpt.rows):
        _forbid_unread_ends(excerpt)
        return None
    sheet = sheet_of([row.upper() for row in excerpt.rows], excerpt.line_numbers)
    sheet.forbid_all_but(DIGITS, "is not a hex digit", code="symbol.notHex")
    sides = _VALUES[sheet.codes]
    if not points and len(sheet.counts) <= 5 and _disagreements(sides).any():  # so few digits are kinds of tile
        return None
    legend.forbid("a maze in hex digits")
    maze = _of_sides(sides, lambda row, column: f"digit {column + 1} on line {sheet.line_numbers[row]}")
    for x, y in points:
        if y >= len(sides) or x >= sides.shape[1]:
            raise no_maze(
                "the end {x},{y} lies outside its {size} cells, counted as x,y from 0",
                code="sides.end",
                x=x,
                y=y,
                size=maze.board.size,
            )
    return with_entrance_first(maze, (points[0][::-1], (points[1][::-1],))) if points else maze


def _is_block(rows: list[str]) -> bool:
    return all(map(_HEX_ROW.fullmatch, rows)) and len({len(row.strip()) for row in rows}) == 1


def _without_ends(rows: list[str]) -> tuple[list[str], list[tuple[int, int]]]:
    """The rows above the two ends, and the ends. Remarks after them are dropped, and a route too: we find our own."""
    filled = [number for number, row in enumerate(rows) if row.strip()][-MAX_CAPTIONS - 4 :]
    for last, start, goal in zip(filled, filled[1:], filled[2:], strict=False):
        ends = [match for number in (start, goal) if (match := _POINT.fullmatch(rows[number]))]
        if len(ends) == 2 and _HEX_ROW.fullmatch(rows[last]):
            remarks = [row for row in rows[goal + 1 :] if not _ROUTE.fullmatch(row)]
            if are_captions(remarks) and not any(map(_POINT.fullmatch, remarks)):
                return rows[: last + 1], [(int(end[1]), int(end[2])) for end in ends]
    return rows, []


def _forbid_unread_ends(excerpt: Excerpt) -> None:
    """Refuse rows of hex digits above an empty line and an `x,y`, which `_without_ends` could not read as the ends."""
    block = list(takewhile(str.strip, excerpt.rows))
    below = [place for place in range(len(block), len(excerpt.rows)) if excerpt.rows[place].strip()]
    if len(block) > 1 and below and _is_block(block) and _POINT.search(excerpt.rows[below[0]][:200]):
        raise SpanmazeError(
            "from line {line} on, it is not a start and a goal as x,y, each on a line of its own, "
            "with at most a route and remarks in words below them. Mend those lines.",
            code="sides.ends",
            line=excerpt.line_numbers[below[0]],
        )
