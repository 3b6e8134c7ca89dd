"""The drawing of a problem, as lines and labels. Where they go never depends on the answer."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.boards.board import Board
from spanmaze.classroom.arcs import points_along
from spanmaze.classroom.steps.problem import Problem
from spanmaze.drawing.paths import joined
from spanmaze.drawing.scene import standing_walls
from spanmaze.drawing.style import GOAL, INK, Color
from spanmaze.mazes.maze import Maze
from spanmaze.networks.drawing import diagram
from spanmaze.networks.drawing.diagram import BEZIER, NAME_SIZE, RADIUS, WEIGHT_SIZE, shortened, text_width, visible
from spanmaze.networks.drawing.stress import place, separate

NODE_FILL: Color = (232, 237, 245)
WEIGHT_INK: Color = (150, 45, 20)
SHORTEST_EDGE = 68  # pixels, where nodes have places of their own
SMALLEST_SCALE = 0.3  # points to the pixel; below it, nobody could read a weight
LEFT_OUT = "The graph is too large for a readable drawing on this page."
BOLD = 1.12  # how much wider a bold font is than `text_width` guesses


class Pen(NamedTuple):
    name: str
    color: Color
    width: float


EDGE, UNUSED, TAKEN = Pen("link", (70, 78, 92), 1.1), Pen("unused", (165, 172, 184), 1), Pen("taken", GOAL, 4)
GRID, WALL = Pen("lattice", (214, 218, 225), 1), Pen("wall", INK, 2.6)
PENS = (GRID, UNUSED, EDGE, WALL, TAKEN)


class Line(NamedTuple):
    points: Floats
    pen: Pen


class Label(NamedTuple):
    text: str
    x: float
    y: float
    width: float


class Figure(NamedTuple):
    """In pixels from the top left. A node is a filled ring round its name, and a weight is a bare number."""

    width: float
    height: float
    lines: list[Line]
    weights: list[Label]
    nodes: list[Label]

    def scale_for(self, width: float, height: float) -> float:
        """Points to the pixel, on a page with this much room. It takes a third of the height, unless it needs more."""
        modest = max(0.68, min(0.95, height / 3 / self.height))
        return min(modest, width / self.width, 0.68 * height / self.height)


def figure_of(problem: Problem, taken: Flags | None) -> Figure:
    """The graph, with the edges that are `taken` in bold if this is a key."""
    names = [shortened(visible(name)) for name in problem.names]
    texts = [shortened(text) for text in problem.weight_texts]
    halves = np.array([(max(RADIUS, BOLD * text_width(name, NAME_SIZE) / 2 + 6), RADIUS) for name in names])
    plates = BOLD * np.array([text_width(text, WEIGHT_SIZE) for text in texts]) + 7
    every = np.ones(len(texts), np.bool_)
    tight, zoom = _centres(problem, halves, plates)
    for spread in (1, 1.25, 1.6):  # until every weight has room
        centres = tight * spread
        curves = diagram.edge_curves(problem.ends, every, centres, halves)
        spots = diagram.weight_spots(curves, texts, every, every, centres, halves + 2)
        if len(spots) == len(texts):
            break

    pens = [EDGE] * len(texts) if taken is None else [TAKEN if flag else UNUSED for flag in taken]
    lines = [Line(_along(curve), pen) for curve, pen in zip(curves, pens, strict=True)]
    if problem.board:  # a wall that is left shows its edge as unused
        lines = [line for line in lines if line.pen != UNUSED]
        lines += [Line(points * zoom * spread, pen) for points, pen in _walls(problem.board, problem.ends, taken)]
    weights = [Label(texts[edge], x, y, plates[edge]) for edge, (x, y, _) in spots.items()]
    nodes = [Label(name, x, y, 2 * half) for name, (x, y), half in zip(names, centres, halves[:, 0], strict=True)]
    return _framed(sorted(lines, key=lambda line: PENS.index(line.pen)), weights, nodes)


def _centres(problem: Problem, halves: Floats, plates: Floats) -> tuple[Floats, float]:
    """Each node's place in pixels, and by how much the problem's own spots were enlarged."""
    ends, room = problem.ends, halves + diagram.CLEARANCE
    if problem.spots is None:
        room[ends[ends[:, 0] == ends[:, 1], 0]] += diagram.LOOP
        return place(ends, np.zeros(len(ends), np.bool_), room, plates), 1
    if problem.seed is None:  # the user's points, which may lie on top of each other
        zoom = 190 * np.sqrt(len(halves)) / (np.ptp(problem.spots, axis=0).max() or 1)
        return separate(problem.spots * zoom, room + diagram.CLEARANCE, np.arange(len(halves))), zoom
    lengths = np.linalg.norm(problem.spots[ends[:, 0]] - problem.spots[ends[:, 1]], axis=1)
    zoom = SHORTEST_EDGE / lengths.min(initial=1) * (1 if problem.board else 1.25)
    return problem.spots * zoom, zoom


def _along(curve: Floats) -> Floats:
    """Points along a curve; just its ends if it is straight."""
    is_straight = np.allclose(curve, np.linspace(curve[0], curve[3], 4))
    return curve[::3] if is_straight else np.asarray(BEZIER[::2] @ curve)


def _walls(board: Board, ends: Indices, taken: Flags | None) -> list[Line]:
    """Every cell's faint outline on a worksheet, and the walls that are left on a key. Lengths are in cells."""
    if taken is None:
        plan = board.plan
        return [Line(points_along(side, 12), GRID) for side in joined(plan.segments[plan.cell > plan.neighbour])]
    start, goal = board.default_ends()
    passages = np.zeros(board.wall_count, np.bool_)
    passages[[board.wall_numbers[board.cells[a], board.cells[b]] for a, b in ends[taken]]] = True
    return [Line(points_along(side, 12), WALL) for side in standing_walls(Maze(board, passages, start, (goal,), ()))]


def _framed(lines: list[Line], weights: list[Label], nodes: list[Label]) -> Figure:
    """The figure, moved so that it begins just inside the top left corner."""
    boxes = [[(x - width / 2, y - RADIUS), (x + width / 2, y + RADIUS)] for _, x, y, width in weights + nodes]
    reach = np.vstack([*boxes, *(line.points for line in lines)])
    corner = reach.min(axis=0) - WALL.width

    def moved(labels: list[Label]) -> list[Label]:
        return [label._replace(x=label.x - corner[0], y=label.y - corner[1]) for label in labels]

    width, height = reach.max(axis=0) + WALL.width - corner
    return Figure(width, height, [Line(points - corner, pen) for points, pen in lines], moved(weights), moved(nodes))
