"""A maze as a grid of wall and floor tiles, with one character or number for each."""

from io import BytesIO

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import blocks
from spanmaze.mazes.border import NO_ENDS, ends_among_tiles
from spanmaze.mazes.maze import Maze

NO_ENDS_NOTE = b"\nno ends\n"  # after the array, where NumPy does not look


def as_blocks(maze: Maze, style: Style) -> bytes:
    return blocks(maze, style).encode()


def as_csv(maze: Maze, style: Style) -> bytes:
    """Rows of 1 for wall and 0 for floor. One +0, which other programs read as 0, says that the gaps are not ends."""
    tiles = maze.to_tiles()
    rows = digit_rows(tiles, b"\n")
    return rows.replace(b"0", b"+0", 1) if gaps_mislead(maze, tiles) else rows


def as_npy(maze: Maze, style: Style) -> bytes:
    """The array of `Maze.to_tiles`, in NumPy's own format."""
    file, tiles = BytesIO(), maze.to_tiles()
    np.save(file, tiles)
    if gaps_mislead(maze, tiles):
        file.write(NO_ENDS_NOTE)
    return file.getvalue()


def as_movingai(maze: Maze, style: Style) -> bytes:
    """A map of the Moving AI path-finding benchmarks. It has no marks, since S and G would be kinds of ground."""
    tiles = maze.to_tiles()
    header = "type octile\nheight {}\nwidth {}\nmap\n".format(*tiles.shape)
    letters = np.where(tiles, np.uint8(ord("@")), np.uint8(ord(".")))
    return header.encode() + np.pad(letters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()


def gaps_mislead(maze: Maze, tiles: Bytes) -> bool:
    """Whether a reader would take the gaps in the border of `tiles` for ends that are not the maze's own."""
    start, goals = ends_among_tiles(tiles == 0, NO_ENDS)
    return start is not None and list(map(maze.tile_map.position_at, (start, *goals))) != [maze.start, *maze.goals]


def digit_rows(digits: Bytes, ending: bytes) -> bytes:
    """Numbers from 0 to 9 with commas between them, and `ending` after each row.

    >>> digit_rows(np.eye(2, dtype=np.uint8), b";")
    b'1,0;0,1;'
    """
    width = 2 * digits.shape[1] - 1
    letters = np.full((len(digits), width + len(ending)), ord(","), np.uint8)
    letters[:, :width:2] = digits + ord("0")
    letters[:, width:] = list(ending)
    return letters.tobytes()
