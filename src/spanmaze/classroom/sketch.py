"""A failing case of any shape in plain ASCII, which every terminal and log can show. Each cell holds its name."""

from itertools import pairwise
from math import atan2, degrees, sqrt
from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.boards.board import Position
from spanmaze.classroom.arcs import points_along
from spanmaze.classroom.verdict import WIDTH, Case
from spanmaze.drawing.scene import standing_walls

HEIGHT = 43  # lines; of a larger drawing, only the part round the fault is shown
Spot: TypeAlias = tuple[int, int]  # a line and a column


def sketch(case: Case) -> str:
    maze, board = case.maze, case.maze.board
    across, down = (8, 4) if board.grid else (12, 4 * sqrt(3))  # characters a corridor; hexagons then fit exactly
    canvas: dict[Spot, str] = {}

    def spot(x: float, y: float) -> Spot:
        return round(y * down + 1e-6), round(x * across + 1e-6)

    def stroke(segment: list[float], ink: str = "") -> None:
        for (x0, y0), (x1, y1) in pairwise(points_along(np.array(segment), 4).tolist()):
            (top, left), (bottom, right) = spot(x0, y0), spot(x1, y1)
            steps = max(1, abs(bottom - top), abs(right - left))
            for share in (step / steps for step in range(steps + 1)):
                x, y = x0 + share * (x1 - x0), y0 + share * (y1 - y0)
                canvas[spot(x, y)] = ink or _glyph(x1 - x0, y1 - y0, y * down - spot(x, y)[0])

    def centre(cell: Position) -> list[float]:
        return [float(part) for part in board.centres[board.number_of(*cell)]]

    def write(cell: Position, words: str, above: int = 0) -> None:
        line, column = spot(*centre(cell))
        first = column - len(words) // 2
        if first in shown[1] and first + len(words) - 1 in shown[1]:  # half a name would mislead
            canvas.update({(line - above, first + at): letter for at, letter in enumerate(words)})

    for wall in standing_walls(maze).tolist():
        stroke(wall)
    canvas.update({spot(x, y): "+" for x, y in board.plan.segments[:, :2].tolist()})
    for a, b in pairwise(case.walk):
        stroke([*centre(a), *centre(b), 0], "*")
    if case.wall:
        stroke(side_between(case).tolist(), "X")
    lines, columns = (range(min(parts), max(parts) + 1) for parts in zip(*canvas, strict=True))
    line, column = spot(*centre((*case.wall, *case.cells, *case.walk, board.cells[0])[0]))
    shown = _window(line, lines, HEIGHT), _window(column, columns, WIDTH)
    for cell in board.cells:
        write(cell, ("[{},{}]" if cell in case.cells else "{},{}").format(*cell))
        write(cell, "S" * (cell == maze.start) + "G" * (cell in maze.goals), above=1)
    rows = ["".join(canvas.get((y, x), " ") for x in shown[1]).rstrip() for y in shown[0]]
    heading = case.heading + " (a part of it)" * (shown != (lines, columns))
    return "\n".join(filter(None, (heading, "\n".join(rows), _key(case))))


def side_between(case: Case) -> Floats:
    """The segment of the wall at fault."""
    board = case.maze.board
    a, b = (board.number_of(*cell) for cell in case.wall)
    return np.asarray(board.plan.segments[(board.plan.cell == a) & (board.plan.neighbour == b)][0])


def _key(case: Case) -> str:
    marks = {
        "S start, G goal": case.maze.start,
        f"* {case.walk_is}": len(case.walk) > 1,
        "X the wall": case.wall,
        "[ ] at fault": case.cells,
    }
    return "; ".join(["Cells are row,column", *(words for words, is_used in marks.items() if is_used)]) + "."


def _window(middle: int, whole: range, most: int) -> range:
    """The part of `whole` round `middle`, no longer than `most`."""
    first = max(whole.start, min(middle - most // 2, whole.stop - most))
    return range(first, min(first + most, whole.stop))


def _glyph(dx: float, dy: float, drop: float) -> str:
    """The character for a line in this direction that passes `drop` of a character's height below its middle."""
    angle = degrees(atan2(dy, dx)) % 180
    if abs(dy) < 1e-6:
        return "-"
    if not 40 < angle < 140:
        return "." if drop > 1 / 6 else "'" if drop < -1 / 6 else "-"
    return "\\" if angle < 72 else "|" if angle < 108 else "/"
