"""A square maze as one byte a tile, saying what to paint there. Text and pixels both start from it."""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.drawing.scene import end_gaps
from spanmaze.drawing.style import Style, heat_levels
from spanmaze.mazes import grids
from spanmaze.mazes.grids import cell_grid, on_grid, tile_of_gap
from spanmaze.mazes.maze import Maze

FLOOR, WALL = 0, 1  # heat level n is WALL + n


def shaded_tiles(maze: Maze, style: Style) -> Bytes:
    """For each tile, `FLOOR`, `WALL` or its shade of heat."""
    if maze.board.is_tiles:
        shades = _shades(maze) if style.heat else np.zeros(maze.board.cell_count, np.uint8)
        return np.asarray(~cell_grid(maze.board) + on_grid(maze.board, shades), np.uint8)
    tiles = grids.tiles(maze.board, maze.passages, maze.gaps)
    if style.heat:
        shades = on_grid(maze.board, _shades(maze))
        for part in (tiles[1::2, 1::2], tiles[2::2, 1::2], tiles[1::2, 2::2]):  # the cell, below it, beside it
            np.copyto(part, shades, where=part == FLOOR)
        for gap in maze.gaps:
            tiles[tile_of_gap(gap)] = shades[gap.position]
    if maze.board.mask is not None:
        tiles *= _touching(cell_grid(maze.board))
    return tiles


def _shades(maze: Maze) -> Bytes:
    levels = heat_levels(maze.distances())
    return np.asarray(levels + (levels > 0) * np.uint8(WALL))


def _touching(cells: Flags) -> Flags:
    """The tiles in or round any of `cells`. Beyond them lies paper, not wall."""
    height, width = cells.shape
    near = np.zeros((2 * height + 1, 2 * width + 1), np.bool_)
    for down, along in np.ndindex(3, 3):
        near[down : down + 2 * height : 2, along : along + 2 * width : 2] |= cells
    return near


def route_tiles(maze: Maze, style: Style) -> Indices:
    """Row and column of every tile on the solution, in order; none if it is not to be shown."""
    if not len(route := style.walk(maze)):
        return np.empty((0, 2), np.int64)
    cells = 2 * np.column_stack(maze.board.locate(route)) + 1
    tiles = np.repeat(cells, 2, axis=0)[:-1]
    tiles[1::2] = (cells[:-1] + cells[1:]) // 2
    entrance, exit_ = ([tile_of_gap(gap)] if gap else np.empty((0, 2), np.int64) for gap in end_gaps(maze, route))
    return np.concatenate((entrance, tiles, exit_))
