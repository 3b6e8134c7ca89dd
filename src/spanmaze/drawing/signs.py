"""What is drawn inside a cell: the marks of the ends, and the signs of the stairs."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.boards.board import Position
from spanmaze.drawing.corridors import pitch
from spanmaze.drawing.floors import open_stairs
from spanmaze.drawing.layers import Disc, Fill, Label, Layer, Stroke, moved
from spanmaze.drawing.lettering import width_of
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.style import GOAL, PAPER, Color, Scale, Style
from spanmaze.mazes.maze import Maze

# In widths of a stair's sign:
POINTING_UP = np.array([(0, -0.57), (0.5, -0.16), (0.5, 0.46), (-0.5, 0.46), (-0.5, -0.16), (0, -0.57)])
LETTER = 0.7
EDGE = 0.07

SIGN = 0.68  # of a corridor's width


def signs(maze: Maze, style: Style, scale: Scale, marked: list[tuple[Position, Color]], radius: float) -> list[Layer]:
    """The open stairs, and marks of this radius on the `marked` cells. Those that share a stair's cell make room."""
    board, width = maze.board, SIGN * scale.cell * (pitch(maze.board) if maze.board.floors > 1 else 1)
    in_cell: dict[int, list[Callable[[], list[Layer]]]] = defaultdict(list)
    for label, lower, upper in open_stairs(maze):
        in_cell[lower].append(partial(_stair, label, width, style.ink, leads_up=True))
        in_cell[upper].append(partial(_stair, label, width, style.ink, leads_up=False))
    layers: list[Layer] = []
    for position, color in marked:
        cell, is_star = board.cell_at(position), color == GOAL and style.title is not None
        if cell in in_cell:
            in_cell[cell].append(partial(mark, radius, color, is_star))
        else:
            x, y = board.centres[cell] * scale.cell + scale.inset
            layers += [moved(layer, x, y) for layer in mark(radius, color, is_star)]
    for cell, drawings in in_cell.items():
        zoom = 1 if len(drawings) == 1 else 1.4 / len(drawings)
        steps = (np.arange(len(drawings)) - (len(drawings) - 1) / 2) * 0.8 * zoom * width
        for draw, step in zip(drawings, steps, strict=True):
            x, y = board.centres[cell] * scale.cell + scale.inset + (step, -step / 2)
            layers += [moved(layer, x, y, zoom) for layer in draw()]
    return layers


def mark(radius: float, color: Color, is_star: bool) -> list[Layer]:
    """A disc, or a star, which can be told from it in black and white. Its middle is at 0, 0."""
    if not is_star:
        return [Disc(0, 0, radius, color)]
    corner = np.arange(11)
    angle, reach = corner * np.pi / 5, np.where(corner % 2, 0.55, 1.25) * radius
    return _shape(np.column_stack((reach * np.sin(angle), -reach * np.cos(angle))), color, color, radius / 6)


def _stair(label: str, width: float, ink: Color, leads_up: bool) -> list[Layer]:
    """A dark sign that points up, or a light one that points down."""
    way, ground, letters = (1, ink, PAPER) if leads_up else (-1, PAPER, ink)
    size = width * min(LETTER, 0.88 / width_of(label))
    return [
        *_shape(way * width * POINTING_UP, ground, ink, EDGE * width),
        Label(label, 0, way * 0.07 * width, size, letters),
    ]


def _shape(corners: Floats, inside: Color, edge: Color, thickness: float) -> list[Layer]:
    return [Fill(polyline(corners), inside, outlined=False), Stroke(polyline(corners), edge, thickness, rounded=True)]
