"""pyamaze's CSV: a row for each cell, such as `"(1, 2)",0,1,0,1`. Cells count from 1, and 1 is an open side."""

import re

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.sides import BOTTOM_BIT, LEFT_BIT, RIGHT_BIT, TOP_BIT
from spanmaze.formats.readers.sheet import rows_of
from spanmaze.formats.readers.sides import of_sides
from spanmaze.mazes.maze import Maze

HEADER = re.compile(r"\bcell((?:[ \t,;|\"]{1,9}[NESW]\b){4})", re.IGNORECASE)
_BITS = {"N": TOP_BIT, "E": RIGHT_BIT, "S": BOTTOM_BIT, "W": LEFT_BIT}
_PUNCTUATION = str.maketrans(dict.fromkeys(',;|"()\t', " "))
_ROW = re.compile(r" *[1-9][0-9]{,8} +[1-9][0-9]{,8}(?: +[01](?:\.0*)?){4} *")


def read(text: str) -> Maze:
    """The maze, which like pyamaze's own leads from its last cell to its first."""
    header = HEADER.search(text)
    assert header
    order = re.findall(r"[NESW]", header[1].upper())
    lines = enumerate(rows_of(text[header.end() :].translate(_PUNCTUATION)), len(text[: header.end()].splitlines()))
    rows = {number: line for number, line in lines if line.strip()}
    for number, row in rows.items():
        if not _ROW.fullmatch(row):
            raise SpanmazeError(f'line {number} is not a cell and its four sides, like "(1, 2)",0,1,0,1. Mend it.')
    if len(set(order)) < 4 or not rows:
        raise SpanmazeError("it has no cells under a header of E, W, N and S. Save it again from pyamaze.")

    table = np.loadtxt(list(rows.values()), ndmin=2).astype(np.int64)
    height, width = table[:, :2].max(axis=0).tolist()
    cells = (table[:, 0] - 1) * width + table[:, 1] - 1
    if len(cells) != height * width or np.bincount(cells).max() > 1:
        raise SpanmazeError(f"its {len(cells)} rows are not the {height} by {width} cells, once each. Mend the list.")
    sides = np.zeros(len(cells), np.uint8)
    sides[cells] = (1 - table[:, 2:]) @ [_BITS[side] for side in order]
    line_of = np.array(list(rows))[cells.argsort()].reshape(height, width)
    maze = of_sides(sides.reshape(height, width), lambda row, column: f"the cell on line {line_of[row, column]}")
    return maze.with_ends((height - 1, width - 1), (0, 0))
