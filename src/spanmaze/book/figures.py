"""A puzzle and an answer, each in its box. All is black or grey, as a plain paperback is printed."""

import numpy as np

from spanmaze.book.puzzles import puzzle_fit
from spanmaze.drawing.paper import Box, Fit
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.pdf import BLACK, Document, on_page
from spanmaze.drawing.scene import Disc, Fill, Layer, Stroke, gap_middle
from spanmaze.drawing.style import Color, Style
from spanmaze.mazes.maze import Maze

DARK: Color = (90, 90, 90)
GREY: Color = (140, 140, 140)
PALE: Color = (205, 205, 205)

LEVELS = 5
CAPTION = 14.0  # the height of a line of small print
_ARROW = np.array([(0, 0), (-5, -5.5), (-1.6, -5.5), (-1.6, -11), (1.6, -11), (1.6, -5.5), (5, -5.5), (0, 0)]) / 11


def maze_box(box: Box) -> Box:
    """What is left for the maze, between the heading and the arrow above and the star and the caption below."""
    size = _heading_size(box)
    return box.less(top=2.7 * size, bottom=1.3 * size + CAPTION)


def draw_puzzle(document: Document, maze: Maze, box: Box, number: int, level: int, answer_page: int) -> None:
    size = _heading_size(box)
    document.write(f"Maze {number}", box.x, box.y + size / 2, size)
    document.draw([*dots(level, box.right - 1, box.y + size / 2, size / 4), rule(box, box.y + 1.3 * size)])
    draw_maze(document, maze, puzzle_fit(maze.board, maze_box(box)), size)
    document.write(f"Answer on page {answer_page}", box.x, box.bottom - 5, max(8, size / 2), color=DARK)


def draw_maze(document: Document, maze: Maze, fit: Fit, size: float, solved: bool = False) -> None:
    """The maze, an arrow and START at its entrance, and a star at its goal. `size` is the height of those marks."""
    document.draw(_lines(maze, fit, BLACK, GREY if solved else None))
    x, y = _beyond(maze, fit, 0)
    x = max(x, fit.x + 0.4 * size)
    tip, letters = y - 0.2 * size, max(8, 0.6 * size)
    document.draw([Fill(polyline(_ARROW * 0.85 * size + (x, tip)), BLACK)])
    document.write("START", x + 0.65 * size, tip - 0.45 * size, letters)
    if len(maze.gaps) == 1:
        document.draw([_star_on_goal(maze, fit)])
        return
    x, y = _beyond(maze, fit, 1)
    x = min(x, fit.x + maze.board.extent[0] * fit.cell - 0.55 * size)
    document.draw([star(x, y + 0.7 * size, 0.55 * size)])
    document.write("FINISH", x - 0.8 * size, y + 0.7 * size, letters, anchor=1)


def draw_answer(document: Document, maze: Maze, box: Box, number: int, puzzle_page: int) -> None:
    """Draw a solved maze under its caption. The walls are grey, so that even a small route stands out."""
    document.write(f"Maze {number}, page {puzzle_page}", box.middle, box.y + 4.5, _caption_size(box), anchor=0.5)
    fit = Fit.of(maze.board, box.less(2, CAPTION + 2, 2, 4), share=0.09, thickest=1.5)._replace(y=box.y + CAPTION + 3)
    document.draw(_lines(maze, fit, GREY, BLACK) + ([_star_on_goal(maze, fit)] if len(maze.gaps) == 1 else []))


def draw_emblem(document: Document, maze: Maze, box: Box) -> None:
    fit = Fit.of(maze.board, box, share=0.16)
    document.draw([*_lines(maze, fit, BLACK, GREY), _star_on_goal(maze, fit)])


def dots(level: int, right: float, y: float, radius: float) -> list[Layer]:
    """A row of dots, of which `level` are black."""
    places = right - radius - 2.8 * radius * np.arange(LEVELS)[::-1]
    return [Disc(x, y, radius, BLACK if place < level else PALE) for place, x in enumerate(places)]


def rule(box: Box, y: float) -> Stroke:
    return Stroke(polyline(np.array([(box.x + 0.5, y), (box.right - 0.5, y)])), GREY, 0.75, rounded=True)


def star(x: float, y: float, radius: float) -> Fill:
    corner = np.arange(11)
    angle, reach = corner * np.pi / 5, np.where(corner % 2, 0.42, 1) * radius
    return Fill(polyline(np.column_stack((x + reach * np.sin(angle), y - reach * np.cos(angle)))), BLACK)


def _lines(maze: Maze, fit: Fit, ink: Color, route_ink: Color | None) -> list[Layer]:
    """The walls and, if `route_ink` is given, the route from gap to gap."""
    layers = on_page(maze, Style(solution=route_ink is not None), fit)
    walls, *route = (layer for layer in layers if isinstance(layer, Stroke))
    if route_ink is None:
        return [walls._replace(color=ink)]
    path = route[0].path
    for end, gap in zip((path[0, :2], path[-1, 2:4]), maze.gaps, strict=False):
        end[:] = gap_middle(maze.board, gap) * fit.cell + (fit.x, fit.y)
    return [walls._replace(color=ink), Stroke(path, route_ink, min(0.35 * fit.cell, 2 + 0.1 * fit.cell), rounded=True)]


def _star_on_goal(maze: Maze, fit: Fit) -> Fill:
    x, y = maze.board.centres[maze.goal_cells()[0]] * fit.cell + (fit.x, fit.y)
    return star(x, y, 0.65 * fit.cell)


def _beyond(maze: Maze, fit: Fit, end: int) -> tuple[float, float]:
    """The point at the top of the maze above its entrance (end 0), or at the bottom below its exit (end 1)."""
    across = gap_middle(maze.board, maze.gaps[end])[0]
    return fit.x + across * fit.cell, fit.y + end * maze.board.extent[1] * fit.cell


def _heading_size(box: Box) -> float:
    return max(10, min(20, box.width / 20, box.height / 22))


def _caption_size(box: Box) -> float:
    return max(7, min(10, box.width / 14))
