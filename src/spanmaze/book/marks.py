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
    """A mark outside each gap that is an end. Its word goes in the first free place near it, within `bounds`."""
    board, radius, letters = maze.board, 0.55 * size, max(8, 0.6 * size)
    gaps, corners = {board.cell_at(gap.position): gap for gap in maze.gaps}, (board.centres - 0.5) * fit.cell
    filled = np.vstack((np.hstack((corners + fit[:2], np.full_like(corners, fit.cell))), *taken))
    mouth = TUBE / 2 * fit.cell * press.style.has_tubes(board)  # half the width of a tube, which sticks out of its gap
    for shape, cell in _ends(maze):
        if cell not in gaps:
            continue
        edge, outwards = _doorstep(board, gaps[cell])
        x, y = edge * fit.cell + (fit.x, fit.y) + outwards * (0.7 * size + fit.wall / 2)
        x = np.clip(x, bounds.x + radius + 0.5, bounds.right - radius - 0.5)
        press.document.draw([shape(np.array((x, y)), radius, -outwards)])

        word = press.words.say("start" if shape is arrow else "finish")
        half = np.array((press.document.width_of(word, letters), letters)) / 2
        inwards, (across, down) = np.sign(bounds.middle - x) or 1, half + max(radius, mouth) + 0.2 * size
        middle = np.clip(x, bounds.x + half[0] + 0.5, bounds.right - half[0] - 0.5)
        places = [(x + inwards * across, y), (x - inwards * across, y)]
        places += [(middle, y + way * (down + step * letters / 2)) for step in range(12) for way in (-1, 1)]
        spots = (Box(*(place - half), *(2 * half)) for place in places)
        if spot := next((spot for spot in spots if _is_free(spot, bounds, filled)), None):
            press.document.write(word, spot.middle, spot.y + letters / 2, letters, anchor=0.5)


def _is_free(spot: Box, bounds: Box, filled: Floats) -> bool:
    """Whether `spot` lies within `bounds`, and clear of every box that is a row of `filled`."""
    low, high = np.array((spot.x, spot.y)), np.array((spot.right, spot.bottom))
    touches = (low - CLEARANCE < filled[:, :2] + filled[:, 2:]) & (high + CLEARANCE > filled[:, :2])
    return bounds.holds(spot) and not touches.all(axis=1).any()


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
