"""Mazes of `_` and `|`, in which one row of text is a row of cells and the walls below it."""

import numpy as np

from spanmaze.formats.readers import lines
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import Excerpt, Sheet, forbid_empty_rows, no_maze
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import is_table


def read(excerpt: Excerpt, sheet: Sheet, legend: Legend) -> Maze:
    """Redraw it with posts. Banner lettering uses the same strokes, so only a whole, walled maze is believed."""
    forbid_empty_rows(excerpt)
    under, upright = sheet.where("_"), sheet.where("|")
    if upright[0].any() or not upright.any():
        raise no_maze("its underscores and bars enclose nothing")
    columns = lines.Axis.through(upright, upright, axis=1)
    if columns.pitch < 2:
        raise no_maze("its walls do not line up on an even grid")

    codes = np.where(under, ord(" "), sheet.codes).repeat(2, axis=0)
    codes[1::2] = np.where(under, ord("-"), ord(" "))
    codes[1::2, columns.lines] = ord("+")
    maze = lines.of_sheet(Sheet(codes, np.repeat(sheet.line_numbers, 2).tolist()), legend)
    if len(maze.gaps) > 2 or is_table(maze) or maze.inspect().regions > 1:
        raise no_maze("its underscores and bars do not enclose one region")
    return maze
