"""The picture that a maze was read from."""

from typing import NamedTuple

from spanmaze.base.arrays import Floats


class Original(NamedTuple):
    """The file, and where the maze lies in it, in pixels."""

    content: bytes
    ys: Floats  # the middle of each row of the tiles that `Maze.to_tiles` gives
    xs: Floats
    floor: float  # a corridor's width
