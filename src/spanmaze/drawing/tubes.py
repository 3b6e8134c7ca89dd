"""A maze as corridors that each have two walls of their own: rounded tubes, or the square ones of a weave.

Every corridor is drawn as a thick line of ink, and then as a thinner one of paper, so junctions open by themselves.
A crossing begins as such a junction. The bridge's two rails then close the tunnel off.
"""

from itertools import pairwise

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.corridors import area_of, bridges_of, middle_lines, open_corners, open_pairs, pitch, specks
from spanmaze.drawing.layers import Fill, Layer, Stroke
from spanmaze.drawing.paper import narrowest_door
from spanmaze.drawing.paths import Points, Segments, by_value, joined, lines, points
from spanmaze.drawing.style import PAPER, Color, Scale, Style, heat_colors, heat_levels
from spanmaze.mazes.maze import Maze

GROUND: Color = (222, 222, 222)  # between the tubes, where white would pass for more corridors
SHADOW: Color = (150, 150, 150)
SHADES = 4  # levels of heat that share a colour, since each colour is a pass over the whole picture

OVERHANG = 0.7  # of the ground between two tubes: how far a bridge that is a dead end runs on past its tunnel

# In corridor widths:
SHADOW_LENGTH = 0.12
MOUTH = 0.15  # how far a corridor sticks out of its gap


class Tubes:
    """The corridors of one maze. In pixels, a corridor's `width` is its `floor` and a `wall` on each side."""

    def __init__(self, maze: Maze, style: Style, scale: Scale) -> None:
        self._maze, self._style, self._scale, self._bridges = maze, style, scale, bridges_of(maze)
        self._rounded = style.look == "tubes"
        self.floor, self.wall = scale.tube(maze.board, pitch(maze.board))
        self.width = self.floor + 2 * self.wall
        levels = heat_levels(maze.distances()) if style.heat else np.zeros(maze.board.cell_count, np.uint8)
        self._levels = (levels + np.uint8(SHADES - 1)) // np.uint8(SHADES)
        self._colors = [PAPER, *heat_colors()[::SHADES]]

    def layers(self, doors: Points, visited: Indices) -> list[Layer]:
        """`doors` has the middle of each of the maze's gaps. The corridors reach the centres of `visited`."""
        path, cells = middle_lines(self._maze.board, open_pairs(self._maze), visited)
        _, centres, along = self._bridges
        overhang = along * OVERHANG * (1 - self.width / self._scale.cell)
        path = np.concatenate((path, lines(centres - overhang, centres + overhang)))
        cells, whole = np.concatenate((cells, self._bridges.cells)), joined(path)
        floors = self._colored(path, cells) if self._style.heat else [(whole, PAPER)]
        return [
            Fill(self._scale.placed(area_of(self._maze.board)), GROUND, outlined=False),
            self._stroke(whole, self._style.ink, self.width, self._rounded),
            *self._mouths(doors),
            *self._rooms(),
            *(self._stroke(part, color, self.floor, self._rounded) for part, color in floors),
            *self._crossings(),
        ]

    def _mouths(self, doors: Points) -> list[Layer]:
        """A corridor with an open end, from the centre of each gap's cell to just outside the gap."""
        board = self._maze.board
        cells = np.array([board.cell_at(gap.position) for gap in self._maze.gaps], np.int64)
        centres = points(board.centres[cells])
        outwards = (doors - centres) / abs(doors - centres)
        return self._walled(centres, doors + MOUTH * outwards, cells)

    def _rooms(self) -> list[Layer]:
        """Floor over the pillar that is left where corridors run all round a corner."""
        corners, cells = open_corners(self._maze)
        if not len(cells):
            return []
        width = narrowest_door(self._maze.board) * self._scale.cell + self.floor / 2
        spots = self._colored(specks(corners), cells)
        return [self._stroke(path, color, width, rounded=True) for path, color in spots]

    def _crossings(self) -> list[Layer]:
        """Each bridge, laid over its tunnel, with a shadow in each of the tunnel's two mouths."""
        cells, centres, along = self._bridges
        if not len(cells):
            return []
        half = self.floor / 2 / self._scale.cell
        length = self.wall / 2 / self._scale.cell + SHADOW_LENGTH  # from the middle of a rail
        aside = 1j * along * (half + SHADOW_LENGTH / 2 + 0.75 * self.wall / self._scale.cell)
        mouths = np.stack((centres - aside, centres + aside))
        shadows = _boxes((mouths - half * along).ravel(), (mouths + half * along).ravel(), length / 2)
        return [
            Fill(self._scale.placed(shadows.reshape(-1, 5)), SHADOW, outlined=False),
            *self._walled(centres - half * along, centres + half * along, cells),
        ]

    def _walled(self, starts: Points, ends: Points, cells: Indices) -> list[Layer]:
        """Straight pieces of corridor with open ends, each in the colour of one of `cells`."""
        if not len(cells):
            return []
        aside, along = (self.floor + self.wall) / 2 / self._scale.cell, (ends - starts) / abs(ends - starts)
        floors = self._colored(_boxes(starts, ends, self.floor / 2 / self._scale.cell), cells)
        walls = np.concatenate(
            [lines(starts + side * along, ends + side * along) for side in (aside * 1j, aside * -1j)]
        )
        return [
            *(Fill(self._scale.placed(path), color, outlined=False) for path, color in floors),
            self._stroke(walls, self._style.ink, self.wall, self._rounded),
        ]

    def _colored(self, rows: Segments, cells: Indices) -> list[tuple[Segments, Color]]:
        """The rows as one path for each colour of floor. Each row takes the colour of its cell in `cells`."""
        shades: Bytes = self._levels[cells] + np.uint8(1)
        return [(path, self._colors[shade - 1]) for shade, path in by_value(rows, shades).items()]

    def _stroke(self, path: Segments, color: Color, width: float, rounded: bool) -> Stroke:
        return Stroke(self._scale.placed(path), color, width, rounded)


def _boxes(starts: Points, ends: Points, aside: float) -> Segments:
    """A row of four sides for each box, which reaches `aside` to either side of a line."""
    side = 1j * aside * (ends - starts) / abs(ends - starts)
    corners = (starts - side, ends - side, ends + side, starts + side, starts - side)
    return np.hstack([lines(corner, following) for corner, following in pairwise(corners)])
