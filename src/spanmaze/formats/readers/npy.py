"""A NumPy array: tiles with 1 for a wall, or connections of shape (2, height, width)."""

from io import BytesIO
from tokenize import TokenError

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers.ends import between_gaps
from spanmaze.formats.readers.sheet import BYTES_A_CHARACTER
from spanmaze.mazes.maze import Maze


def read(content: bytes) -> Maze:
    try:
        array = np.load(BytesIO(content), allow_pickle=False)
    except (ValueError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError):
        raise SpanmazeError("the array is damaged, or holds Python objects. Save an array of 0 and 1.") from None
    require_memory(BYTES_A_CHARACTER * array.size, "reading this array", "Choose a smaller file.")
    if array.ndim == 3:
        return Maze.from_connections(array)
    return between_gaps(Maze.from_floor(array), array == 0)
