"""The areas of a grid as a few rectangles, so that a large map makes a small drawing."""

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.drawing.paths import Segments


def rectangles(grid: Bytes) -> dict[int, Segments]:
    """For each value but 0, a path to fill. Equal neighbours in a row make a run; a stack of equal runs is one box.

    A box has three sides, since filling closes it.
    """
    edged = np.pad(grid, ((0, 0), (1, 1)))
    rows, columns = np.nonzero(edged[:, 1:] != edged[:, :-1])
    values = edged[rows, columns + 1]
    runs = np.column_stack((values, columns, np.roll(columns, -1), rows))[values != 0]
    if not len(runs):
        return {}
    runs = runs[np.lexsort(runs.T[::-1])]
    is_first = np.append(True, (np.diff(runs, axis=0) != (0, 0, 0, 1)).any(axis=1))
    value, left, right, top = runs[is_first].T
    bottom, flat = runs[np.roll(is_first, -1), 3] + 1, np.zeros(len(top))
    sides = ((left, top, right, top, flat), (right, top, right, bottom, flat), (right, bottom, left, bottom, flat))
    boxes = np.moveaxis(np.array(sides), 2, 0)
    return {each: boxes[value == each].reshape(-1, 5) for each in np.unique(value).tolist()}
