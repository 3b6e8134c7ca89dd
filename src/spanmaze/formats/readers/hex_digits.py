"""A hex digit of walls for each cell. After an empty line may come the start and the goal as `x,y`, and a route."""

import re

import numpy as np

from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import excerpt_of, no_maze, sheet_of
from spanmaze.formats.readers.sides import disagreements, of_sides
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import with_entrance_first

DIGITS = "0123456789ABCDEF"
_ROW = re.compile(r"\s*[0-9a-fA-F]+\s*")
_POINT = re.compile(r"\s*\(?(\d{1,9}) *, *(\d{1,9})\)?\s*")
_ROUTE = re.compile(r"\s*[NESWnesw]+\s*")
_VALUES = np.zeros(128, np.uint8)
_VALUES[list(DIGITS.encode())] = range(16)


def read(rows: list[str], legend: Legend) -> Maze | None:
    """The maze, or None if the rows are something else. A grid of tiles has few symbols, and no `x,y` below it."""
    rows, points = _without_ends(rows)
    if not any(_ROW.fullmatch(row) and row.strip("01 \t") for row in rows[:20]):
        return None
    excerpt = excerpt_of(rows, least=1 if points else 2)
    is_block = all(map(_ROW.fullmatch, excerpt.rows)) and len({len(row.strip()) for row in excerpt.rows}) == 1
    if not points and (legend != Legend() or not is_block):
        return None
    sheet = sheet_of([row.upper() for row in excerpt.rows], excerpt.line_numbers)
    sheet.forbid_all_but(DIGITS, "is not a hex digit")
    sides = _VALUES[sheet.codes]
    if not points and len(sheet.counts) <= 5 and disagreements(sides).any():
        return None
    legend.forbid("a maze in hex digits")
    maze = of_sides(sides, lambda row, column: f"digit {column + 1} on line {sheet.line_numbers[row]}")
    for x, y in points:
        if y >= len(sides) or x >= sides.shape[1]:
            raise no_maze(f"the end {x},{y} lies outside its {maze.board.size} cells, counted as x,y from 0")
    return with_entrance_first(maze, (points[0][::-1], (points[1][::-1],))) if points else maze


def _without_ends(rows: list[str]) -> tuple[list[str], list[tuple[int, int]]]:
    """The rows above the two ends, and the ends. A route after them is dropped: we find our own."""
    filled = [number for number, row in enumerate(rows) if row.strip()]
    if filled and _ROUTE.fullmatch(rows[filled[-1]]):
        filled.pop()
    matches = [_POINT.fullmatch(rows[number]) for number in filled[-2:]]
    if len(filled) < 3 or not all(matches) or not _ROW.fullmatch(rows[filled[-3]]):
        return rows, []
    return rows[: filled[-3] + 1], [(int(match[1]), int(match[2])) for match in matches if match]
