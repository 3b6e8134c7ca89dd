"""A board's cells and walls as the first shapes of a stencil, and the paint that each shape gets."""

from dataclasses import replace

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.boards.board import Board
from spanmaze.boards.plan import BORDER
from spanmaze.drawing.paths import Segments, is_upright, polyline
from spanmaze.drawing.scene import standing_walls
from spanmaze.drawing.style import Scale
from spanmaze.mazes.maze import Maze
from spanmaze.player.data import side_walls
from spanmaze.player.gif.palette import Paint
from spanmaze.player.gif.stencil import Stencil

ROOM = 0.62  # the share of a cell's width that its floor keeps in a weave
_SHADOW = Paint.UNDECIDED  # the grey that a bridge casts on its tunnel


class Walled:
    """The shapes are the ground, the cells, the walls between neighbours, and the border."""

    solved = Paint.NONE  # the cells' paint in the last frame

    def __init__(self, maze: Maze, scale: Scale) -> None:
        board, plan = maze.board, maze.board.plan
        sides = scale.placed(plan.segments)
        self.stencil = Stencil(scale.picture_size(board), [_ground(board, scale), *np.split(sides, plan.first[1:-1])])
        rounded = not is_upright(sides)
        faces = np.flatnonzero(plan.cell < plan.neighbour)  # one face of each inner wall
        for side in faces:
            self.stencil.add_line(sides[side : side + 1], scale.wall, rounded)
        border = standing_walls(replace(maze, passages=np.ones(board.wall_count, np.bool_)))
        self.stencil.add_line(scale.placed(border[:0] if board.is_tiles else border), scale.wall, rounded)
        self._walls, self._ground = side_walls(board)[faces], Paint.KEPT if board.is_tiles else Paint.NONE

    def paints(self, cells: Bytes, walls: Bytes) -> Bytes:
        return np.concatenate(([self._ground], cells, walls[self._walls], [Paint.KEPT])).astype(np.uint8)


class Woven:
    """Each cell is a smaller room, which leaves space beside a bridge for the tunnel to be seen going under it.

    The shapes are the rooms and then, for each side of a room: the floor of a passage out of it, the wall that shuts
    that passage, and the passage's own two walls.
    """

    solved = Paint.REACHED  # white corridors would be hard to tell from the space between them

    def __init__(self, maze: Maze, scale: Scale) -> None:
        board, plan = maze.board, maze.board.plan
        centres, corners = plan.centres[plan.cell][:, None], plan.segments[:, :4].reshape(-1, 2, 2)
        inner = centres + ROOM * (corners - centres)
        outer = inner + (1 - ROOM) * (corners.mean(axis=1, keepdims=True) - centres)
        rings = np.concatenate((inner, outer[:, ::-1], inner[:, :1]), axis=1)
        passages = np.array([scale.placed(polyline(ring)) for ring in rings])  # the room's side comes first in each
        rooms = np.split(passages[:, 0], plan.first[1:-1])
        self.stencil = Stencil(scale.picture_size(board), [*rooms, *passages])
        for lines in (*passages[:, :1], *passages[:, 1::2]):
            self.stencil.add_line(lines, scale.wall, rounded=False)

        self._cell, self._wall = plan.cell, side_walls(board)
        self._is_gap = np.isin(np.arange(len(plan.cell)), [board.side_of(gap) for gap in maze.gaps])
        tunnel_under = np.full(board.cell_count, BORDER)
        tunnel_under[board.links.crossings] = board.links.tunnels
        self._rails = np.flatnonzero((self._wall == BORDER) & (tunnel_under[plan.cell] != BORDER))  # of bridges
        self._tunnels = tunnel_under[plan.cell[self._rails]]

    def paints(self, cells: Bytes, walls: Bytes) -> Bytes:
        shutting = np.where(self._wall == BORDER, np.where(self._is_gap, Paint.NONE, Paint.KEPT), walls[self._wall])
        is_open, floors = shutting == Paint.NONE, cells[self._cell]
        is_open[self._rails], floors[self._rails] = walls[self._tunnels] == Paint.NONE, _SHADOW
        return np.concatenate((cells, floors * is_open, shutting, Paint.KEPT * is_open)).astype(np.uint8)


def _ground(board: Board, scale: Scale) -> Segments:
    width, height = board.extent
    return scale.placed(polyline(np.array([(0, 0), (width, 0), (width, height), (0, height)], float)))
