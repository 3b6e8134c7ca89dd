"""A maze as text with one character a tile, and the note that any text carries if its drawing leaves a doubt."""

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.boards.board import Position
from spanmaze.drawing.style import Style
from spanmaze.mazes.border import Ends, ends_among_tiles, gaps_in
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.tile_map import characters_a_tile

WALL, FLOOR, ROUTE = np.frombuffer(b"# .", np.uint8)  # readers of block text take a dot for floor


def blocks(maze: Maze, style: Style) -> str:
    """The rows of tiles, and a note under them if they alone would read back as something else."""
    walls = maze.to_tiles().view(np.bool_)
    letters = np.where(walls, WALL, FLOOR)
    if style.solution and (route := maze.route()):
        letters[*maze.tile_map.path(route.cells).T] = ROUTE
    start, goals = maze.start and _tile_of(maze, maze.start), tuple(_tile_of(maze, goal) for goal in maze.goals)
    for goal in goals:
        letters[goal] = ord("G")
    if start:
        letters[start] = ord("S")
    rows = np.pad(letters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes().decode()
    height, width = walls.shape
    return rows if _tells_all(letters, (start, goals)) else rows + note(f"{width}x{height} tiles", (start, goals))


def _tile_of(maze: Maze, position: Position) -> Position:
    ((row, column),) = maze.tile_map.places(np.array([maze.board.cell_at(position)])).tolist()
    return row, column


def _tells_all(letters: Bytes, ends: Ends) -> bool:
    """Whether the letters alone read back as these tiles and ends."""
    (start, goals), walls, drawn = ends, letters == WALL, letters != FLOOR
    doubts = (
        min(letters.shape) < 2 or not walls.any(),
        not all(side.any() for side in (*drawn[[0, -1]], *drawn.T[[0, -1]])),  # a blank side is taken for a margin
        letters.shape[1] > 3 and np.gcd.reduce(np.flatnonzero(drawn.any(axis=0))) > 1,  # like `# # #`
        characters_a_tile(walls) > 1,
        gaps_in(letters != ROUTE) is not None,  # the dots of the route look like a border
        len(goals) > 2 and len(goals) >= min(walls.sum(), (~walls).sum() // 3),  # G looks like a kind of tile
        start in goals or ends_among_tiles(~walls, ends) != ends,
    )
    return not any(doubts)


def note(size: str, ends: Ends) -> str:
    """A line that states the size and the ends, so that our reader need not work them out from the drawing.

    >>> print(note("4x3 cells", ((2, 1), ())), end="")
    4x3 cells; start 2,1; goal none
    """
    start, goals = ends
    return f"{size}; start {_listed((start,) if start else ())}; goal {_listed(goals)}\n"


def _listed(positions: tuple[Position, ...]) -> str:
    return " ".join(f"{row},{column}" for row, column in positions) or "none"
