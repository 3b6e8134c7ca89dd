"""A maze as text with one character a tile."""

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.boards.board import Position
from spanmaze.drawing.note import note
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
        letters[*maze.layout.path(route.cells).T] = ROUTE
    start, goals = maze.start and _tile_of(maze, maze.start), tuple(_tile_of(maze, goal) for goal in maze.goals)
    for goal in goals:
        letters[goal] = ord("G")
    if start:
        letters[start] = ord("S")
    rows = np.pad(letters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes().decode()
    height, width = walls.shape
    return rows if _tells_all(walls, (start, goals)) else rows + note(f"{width}x{height} tiles", (start, goals))


def _tile_of(maze: Maze, position: Position) -> Position:
    ((row, column),) = maze.layout.places(np.array([maze.board.cell_at(position)])).tolist()
    return row, column


def _tells_all(walls: Flags, ends: Ends) -> bool:
    """Whether a reader finds the edges of the map, takes each character for one tile, and finds these ends."""
    (start, goals), floor = ends, ~walls
    has_edges = gaps_in(floor) is not None and all(side.any() for side in (*walls[[0, -1]], *walls.T[[0, -1]]))
    looks_spaced = walls.shape[1] > 3 and np.gcd.reduce(np.flatnonzero(walls.any(axis=0))) > 1
    shows_ends = start not in goals and ends_among_tiles(floor, ends) == ends and 2 * len(goals) < floor.sum()
    return bool(has_edges and not looks_spaced and characters_a_tile(walls) == 1 and shows_ends)
