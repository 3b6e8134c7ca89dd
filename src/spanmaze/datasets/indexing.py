"""What may stand between the brackets of `mazes[...]`."""

from contextlib import suppress
from typing import Any

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, shown


class NoSuchMaze(SpanmazeError, IndexError):
    """An index past the end. Python's loops stop at an `IndexError`."""


def rows_of(index: Any, count: int) -> int | slice | Indices:
    """A checked index into `count` mazes: one row, a slice, or an array of rows."""
    with suppress(TypeError, ValueError):
        if isinstance(index, slice):
            index.indices(count)
            return index
        if not isinstance(index, tuple):  # NumPy would take a tuple for one index an axis
            rows = np.asarray(index)
            if rows.dtype == np.bool_ and rows.shape == (count,):
                return np.flatnonzero(rows)
            if rows.shape == (0,):
                return rows.astype(np.int64)
            if rows.dtype.kind in "iu" and rows.ndim <= 1 and -count <= int(rows.min()) <= int(rows.max()) < count:
                return rows if rows.ndim else int(rows)
    raise NoSuchMaze(
        f"{shown(index)} is not an index into {count:,} mazes. "
        f"Use a whole number below {count:,}, a list of them, a slice, or one flag for each maze."
    )
