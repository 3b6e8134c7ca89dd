"""What the formats of tiles share: their number, and their rows as text."""

from math import prod

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.boards.board import Board
from spanmaze.mazes.border import NO_ENDS, ends_among_tiles
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.tile_map import TileMap


def tile_count(board: Board, corridor: int = 1) -> int:
    """An error, if the board has no tiles."""
    return prod(TileMap(board, corridor).shape)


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
