"""The names of floors and the signs of stairs, stamped on a frame."""

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.drawing.layers import Label, Layer
from spanmaze.drawing.painting import painted
from spanmaze.drawing.scene import Scene
from spanmaze.drawing.signs import signs
from spanmaze.drawing.style import Scale, Style
from spanmaze.mazes.maze import Maze
from spanmaze.player.gif.palette import SHADES, Paint

NAME_SIZE = 12  # pixels
_BLACK = Style(wall_color="black")


class Signs:
    """The signs of the stairs that are open in `maze`.

    A stair is a wall to the algorithm, and its signs take that wall's paint. They turn to ink if the wall is removed,
    and vanish if it is kept.
    """

    def __init__(self, maze: Maze, scale: Scale) -> None:
        board = maze.board
        self._stairs = board.links.stairs[maze.passages[board.links.stairs]]
        tops = np.add(board.origins, (board.flat.extent[0] / 2, 0)) * scale.cell + scale.inset - (0, NAME_SIZE)
        names: list[Layer] = [
            Label(_BLACK.words.say("floor", number=number), x, y, NAME_SIZE, _BLACK.ink)
            for number, (x, y) in enumerate(tops.tolist(), 1)
        ]
        size = scale.picture_size(board)
        self._names, self._signs = _darkness(size, names), _darkness(size, signs(maze, _BLACK, scale, [], 0))
        corners = (board.centres[board.graph.ends[self._stairs]] - 0.5) * scale.cell + scale.inset
        self._boxes = [
            [np.s_[y : y + scale.cell, x : x + scale.cell] for x, y in ends] for ends in corners.astype(int).tolist()
        ]

    def stamped(self, picture: Bytes, walls: Bytes) -> Bytes:
        """The picture with its signs, given the paint of each wall."""
        picture = np.where(self._names > 0, SHADES[Paint.KEPT].take(self._names), picture)
        for paint, boxes in zip(walls[self._stairs].tolist(), self._boxes, strict=True):
            for box in boxes if paint != Paint.KEPT else ():
                darkness = self._signs[box]
                is_dark = darkness > 80
                # A sign's inside lies between the first and the last dark pixel of each row.
                inside = (is_dark.cumsum(axis=1) > 0) & (is_dark[:, ::-1].cumsum(axis=1)[:, ::-1] > 0)
                picture[box][inside] = SHADES[paint or Paint.KEPT].take(darkness[inside])
        return picture


def _darkness(size: tuple[int, int], layers: list[Layer]) -> Bytes:
    """Black layers on white paper, as 255 for black and 0 for white."""
    pixels, palette = painted(Scene(*size, "", layers))
    return np.array([255 - red for red, _, _ in palette], np.uint8)[pixels]
