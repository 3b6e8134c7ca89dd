"""What is drawn inside a cell: the marks of the ends, and the signs of the stairs."""

from collections import defaultdict

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.boards.board import Board, Position
from spanmaze.drawing.corridors import pitch
from spanmaze.drawing.floors import LETTERS, open_stairs
from spanmaze.drawing.layers import Disc, Fill, Label, Layer, Stroke, moved
from spanmaze.drawing.lettering import width_of
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.style import GOAL, PAPER, Color, Scale, Style
from spanmaze.mazes.maze import Maze

# In widths of a stair's sign:
POINTING_UP = np.array([(0, -0.57), (0.5, -0.16), (0.5, 0.46), (-0.5, 0.46), (-0.5, -0.16), (0, -0.57)])
LETTER, WIDEST_LABEL = 0.8, 0.88  # the size of its label, and the most that the label may measure across
EDGE = 0.07  # the thickness of its outline

SIGN = 0.74  # the width of a stair's sign, as a share of a corridor's
TWO_LETTERS = 1.55  # about how many ems wide a label of two letters is

_CORNERS = np.arange(11)  # of a star of radius 1: a tip and a notch in turn, and the first tip again
STAR = np.column_stack((np.sin(_CORNERS * np.pi / 5), -np.cos(_CORNERS * np.pi / 5))) * 0.44 ** (_CORNERS[:, None] % 2)


def letter_size(board: Board) -> float:
    """The size of the smallest label that a stair of this board may have, in corridor widths."""
    letter = LETTER if len(board.links.stairs) <= len(LETTERS) else WIDEST_LABEL / TWO_LETTERS
    return letter * SIGN * pitch(board)


def signs(maze: Maze, style: Style, scale: Scale, marked: list[tuple[Position, Color]], radius: float) -> list[Layer]:
    """The open stairs, and marks of this radius on the `marked` cells. What shares a stair's cell is drawn smaller."""
    board, width = maze.board, SIGN * scale.cell * (pitch(maze.board) if maze.board.floors > 1 else 1)
    in_cell: dict[int, list[list[Layer]]] = defaultdict(list)  # the drawings in each cell that has a stair
    for label, lower, upper in open_stairs(maze):
        in_cell[lower].append(_stair(label, width, style.ink, leads_up=True))
        in_cell[upper].append(_stair(label, width, style.ink, leads_up=False))
    layers: list[Layer] = []
    for position, color in marked:
        cell, drawing = board.cell_at(position), mark(radius, color, is_star=color == GOAL and style.title is not None)
        if cell in in_cell:
            in_cell[cell].append(drawing)
        else:
            x, y = board.centres[cell] * scale.cell + scale.inset
            layers += [moved(layer, x, y) for layer in drawing]
    for cell, drawings in in_cell.items():
        zoom = 1 if len(drawings) == 1 else 1.4 / len(drawings)
        steps = (np.arange(len(drawings)) - (len(drawings) - 1) / 2) * 0.8 * zoom * width
        for drawing, step in zip(drawings, steps, strict=True):
            x, y = board.centres[cell] * scale.cell + scale.inset + (step, -step / 2)
            layers += [moved(layer, x, y, zoom) for layer in drawing]
    return layers


def mark(radius: float, color: Color, is_star: bool) -> list[Layer]:
    """A disc, or a star, which can be told from it in black and white. Its middle is at 0, 0."""
    if not is_star:
        return [Disc(0, 0, radius, color)]
    return _shape(1.25 * radius * STAR, color, color, radius / 6)


def _stair(label: str, width: float, ink: Color, leads_up: bool) -> list[Layer]:
    """A dark sign that points up, or a light one that points down."""
    way, ground, letters = (1, ink, PAPER) if leads_up else (-1, PAPER, ink)
    size = width * min(LETTER, WIDEST_LABEL / width_of(label))
    return [
        *_shape(way * width * POINTING_UP, ground, ink, EDGE * width),
        Label(label, 0, way * 0.07 * width, size, letters),
    ]


def _shape(corners: Floats, inside: Color, edge: Color, thickness: float) -> list[Layer]:
    return [Fill(polyline(corners), inside, outlined=False), Stroke(polyline(corners), edge, thickness, rounded=True)]
