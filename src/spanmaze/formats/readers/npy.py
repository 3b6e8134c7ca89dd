"""A NumPy array: a grid of tiles, or connections of shape (2, height, width)."""

from io import BytesIO
from tokenize import TokenError

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers import grid
from spanmaze.formats.readers.legend import LEAST, MOST, NUMBER_ZERO, Legend
from spanmaze.formats.readers.sheet import BYTES_PER_CHARACTER, Sheet
from spanmaze.formats.writers.tiles import NO_ENDS_NOTE
from spanmaze.mazes.maze import Maze


def read(content: bytes, legend: Legend) -> Maze:
    try:
        array = np.load(BytesIO(content), allow_pickle=False)
    except (ValueError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError):
        raise SpanmazeError("the array is damaged, or holds Python objects. Save an array of 0 and 1.") from None
    require_memory(BYTES_PER_CHARACTER * array.size, "reading this array", "Choose a smaller file.")
    if array.ndim == 3:
        legend.forbid("an array of connections")
        return Maze.from_connections(array)
    if array.ndim != 2 or not array.size:
        raise SpanmazeError(f"the array has the shape {array.shape}. Save one with rows and columns.")
    sheet = Sheet(_codes(array), range(1, len(array) + 1))
    return grid.read(sheet, legend, gaps_are_ends=not content.endswith(NO_ENDS_NOTE))


def _codes(array: Indices) -> Indices:
    """The characters that would stand for these numbers in a matrix of text."""
    kind = array.dtype.kind
    if kind not in "biuf" or not LEAST <= array.min() <= array.max() <= MOST or (kind == "f" and (array % 1).any()):
        raise SpanmazeError(f"the array must hold whole numbers from {LEAST} to {MOST}. Save it with 1 for a wall.")
    if 0 <= array.min() <= array.max() <= 9:
        return array.astype(np.uint8) + np.uint8(ord("0"))
    numbers = array.astype(np.int32)
    return numbers + np.where((numbers >= 0) & (numbers <= 9), np.int32(ord("0")), np.int32(NUMBER_ZERO))
