"""The arrow at a maze's start and the star at its goal, each with its word."""

from collections.abc import Callable

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.boards.board import Board, Gap
from spanmaze.book.press import Press
from spanmaze.drawing.guides import ARROW, CLEARANCE
from spanmaze.drawing.layers import Fill
from spanmaze.drawing.paper import Box, Fit
from spanmaze.drawing.paths import lines, polyline
from spanmaze.drawing.pdf import BLACK
from spanmaze.drawing.scene import gap_middle
from spanmaze.drawing.signs import STAR
from spanmaze.drawing.style import TUBE
from spanmaze.mazes.maze import Maze

DOWN = np.array((0.0, 1.0))


def arrow(centre: Floats, radius: float, heading: Floats) -> Fill:
    corners = (ARROW + 0.46) * 1.7 * radius * complex(*heading) + complex(*centre)
    return Fill(lines(corners[:-1], corners[1:]), BLACK)


def star(centre: Floats, radius: float, heading: Floats) -> Fill:
    """It stands upright, whichever way one comes to it."""
    return Fill(polyline(STAR * radius + centre), BLACK)


def inner_marks(maze: Maze, fit: Fit, in_tubes: bool) -> list[Fill]:
    """The marks of the ends that have no gap in the border. Each is drawn in its cell."""
    board, at_gaps = maze.board, {maze.board.cell_at(gap.position) for gap in maze.gaps}

    def radius(cell: int) -> float:
        return fit.cell * (0.3 if in_tubes else 0.65 if _is_hub(board, cell) else 0.35)

    inside = ((shape, cell) for shape, cell in _ends(maze) if cell not in at_gaps)
    return [shape(board.centres[cell] * fit.cell + (fit.x, fit.y), radius(cell), DOWN) for shape, cell in inside]


def draw_outer_marks(press: Press, maze: Maze, fit: Fit, bounds: Box, size: float, taken: list[Box]) -> None:
    """A mark outside each gap that is an end, and its word in the first place near it that is free.

    A place is free if it lies within `bounds`, clear of the cells, the other marks, their words and what is `taken`.
    """
    board, radius, letters = maze.board, 0.55 * size, max(8, 0.6 * size)
    gaps, marks = {board.cell_at(gap.position): gap for gap in maze.gaps}, []
    for shape, cell in _ends(maze):
        if cell in gaps:
            edge, outwards = _doorstep(board, gaps[cell])
            x, y = edge * fit.cell + (fit.x, fit.y) + outwards * (0.7 * size + fit.wall / 2)
            marks.append((shape, _kept_within(bounds, x, radius), y, -outwards))

    corners = (board.centres - 0.5) * fit.cell + (fit.x, fit.y)
    filled = np.vstack((np.hstack((corners, np.full_like(corners, fit.cell))), *taken))
    boxes = [Box(x, y, 0, 0).grown(radius) for _, x, y, _ in marks]
    mouth = TUBE / 2 * fit.cell if press.style.has_tubes(board) else 0  # half a tube, which sticks out of its gap
    for number, (shape, x, y, heading) in enumerate(marks):
        press.document.draw([shape(np.array((x, y)), radius, heading)])
        word = press.words.say("start" if shape is arrow else "finish")
        spots = _spots(x, y, max(radius, mouth) + 0.2 * size, press.document.width_of(word, letters), letters, bounds)
        others = np.vstack((filled, *boxes[:number], *boxes[number + 1 :]))
        if spot := next((spot for spot in spots if bounds.holds(spot) and _is_clear(spot, others)), None):
            press.document.write(word, spot.middle, spot.y + letters / 2, letters, anchor=0.5)
            boxes.append(spot)


def _spots(x: float, y: float, away: float, width: float, height: float, bounds: Box) -> list[Box]:
    """The places for a word at least `away` from a point, best first: beside it, then ever farther above or below."""
    across, down = (width / 2 + away) * (np.sign(bounds.middle - x) or 1), height / 2 + away
    middles = [(x + across, y), (x - across, y)]
    x = _kept_within(bounds, x, width / 2)
    middles += [(x, y + way * (down + step * height / 2)) for step in range(12) for way in (-1, 1)]
    return [Box(x - width / 2, y - height / 2, width, height) for x, y in middles]


def _kept_within(bounds: Box, x: float, reach: float) -> float:
    """The nearest `x` at which a thing that extends `reach` to either side lies within `bounds`."""
    return min(max(x, bounds.x + reach + 0.5), bounds.right - reach - 0.5)


def _is_clear(spot: Box, boxes: Floats) -> bool:
    """Whether `spot` keeps its distance from every box, each of which is a row of x, y, width and height."""
    near, (x, y, width, height) = spot.grown(CLEARANCE), boxes.T
    return not np.any((near.x < x + width) & (x < near.right) & (near.y < y + height) & (y < near.bottom))


def _ends(maze: Maze) -> list[tuple[Callable[[Floats, float, Floats], Fill], int]]:
    return [(arrow, maze.start_cell()), *((star, goal) for goal in maze.goal_cells())]


def _is_hub(board: Board, cell: int) -> bool:
    """Whether it is the large cell in the middle of a circle."""
    return board.flat.base.is_round and board.locate(np.array([cell]))[0][0] == 0


def _doorstep(board: Board, gap: Gap) -> tuple[Floats, Floats]:
    """The point just outside a gap, and the way out: along a circle's radius, or else upright or level."""
    middle = gap_middle(board, gap)
    x, y = middle - board.centres[board.cell_at(gap.position)]
    if board.flat.base.is_round:
        return middle, np.array((x, y)) / np.hypot(x, y)
    outwards = np.array((0, np.sign(y)) if abs(y) > abs(x) else (np.sign(x), 0))
    is_slanted = min(abs(x), abs(y)) > 0.2
    return middle + outwards * 0.15 * is_slanted, outwards
