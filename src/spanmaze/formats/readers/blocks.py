"""Block text: each character is a tile of wall or of floor."""

import numpy as np

from spanmaze.formats.readers import grid
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import Excerpt, Sheet, forbid_empty_rows, no_maze
from spanmaze.mazes.maze import Maze


def read(excerpt: Excerpt, sheet: Sheet, legend: Legend) -> Maze:
    forbid_empty_rows(excerpt)
    if sheet.codes.shape[1] < 2:
        raise no_maze("it has no floor between walls")
    return grid.read(_unspaced(sheet), legend, is_drawn=True)


def _unspaced(sheet: Sheet) -> Sheet:
    """`# # . #` is four tiles. Three columns or fewer may be one upright corridor."""
    used = np.flatnonzero((sheet.codes != ord(" ")).any(axis=0))
    step = np.gcd.reduce(used)
    is_spaced = step > 1 and (len(used) > 3 or (len(used) == 3 and (sheet.codes[:, ::step] != ord(" ")).all()))
    return Sheet(sheet.codes[:, ::step], sheet.line_numbers) if is_spaced else sheet
