"""A puzzle and an answer, each in its box. All is black or grey, as a plain paperback is printed."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace

import numpy as np

from spanmaze.book.levels import LEVELS
from spanmaze.book.marks import draw_outer_marks, inner_marks
from spanmaze.book.press import BEGINNING, END, MIDDLE, Press
from spanmaze.book.puzzle import Puzzle
from spanmaze.book.sizes import Room, below_captions
from spanmaze.drawing.corridors import area_of
from spanmaze.drawing.floors import stairs_key
from spanmaze.drawing.layers import Disc, Fill, Label, Layer, Stroke, moved
from spanmaze.drawing.lettering import box_of
from spanmaze.drawing.paper import SMALLEST_TEXT, Box, Fit
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.pdf import BLACK, legible, on_page
from spanmaze.drawing.style import GOAL, ROUTE, START, Color, Style, css
from spanmaze.mazes.maze import Maze

DARK: Color = (90, 90, 90)
GREY: Color = (140, 140, 140)
PALE: Color = (205, 205, 205)
TINT: Color = (225, 225, 225)

CAPTION = 14.0  # the height of a line of small print


def room_in(box: Box, style: Style, is_guest: bool = False) -> Room:
    """The room for a puzzle's maze. A guest, which the user chose, may have marks at its sides, and lie sideways."""
    if not is_guest:
        return Room(_maze_box(box, sides=0), style)
    return Room(_maze_box(box, sides=1.35), style, _maze_box(_swapped(box), sides=1.35))


def draw_puzzle(press: Press, puzzle: Puzzle, box: Box, number: int, answer_page: int) -> None:
    room, say, maze = room_in(box, press.style, puzzle.is_guest), press.words.say, _as_printed(puzzle)
    with _facing(press, box, is_turned=room.is_turned(maze.board)) as box:
        size = _heading_size(box)
        press.write(say("maze", number=number), box, BEGINNING, box.y + size / 2, size)
        press.document.draw(dots(press, puzzle.dots, box, END, box.y + size / 2, size / 4))
        press.document.draw([rule(box, box.y + 1.3 * size)])
        draw_maze(press, maze, room.fit(maze.board, puzzle.level), box.less(top=1.4 * size, bottom=CAPTION - 2), size)
        press.write(say("answer_on_page", page=answer_page), box, BEGINNING, box.bottom - 5, max(8, size / 2), DARK)


def draw_maze(press: Press, maze: Maze, fit: Fit, bounds: Box, size: float, solved: bool = False) -> None:
    """The maze and the marks at its ends, which are `size` high and keep within `bounds`."""
    layers = legible(_layers(press, maze, fit, BLACK, GREY if solved else None))
    press.document.draw(layers)
    draw_outer_marks(press, maze, fit, bounds, size, [box_of(each) for each in layers if isinstance(each, Label)])


def draw_answer(press: Press, puzzle: Puzzle, box: Box, number: int, puzzle_page: int, is_turned: bool) -> None:
    """Draw a solved maze under its caption. The walls are grey, so that even a small route stands out."""
    caption, maze = press.words.say("maze_on_page", number=number, page=puzzle_page), _as_printed(puzzle)
    press.write(caption, box, MIDDLE, box.y + 4.5, max(7, min(10, box.width / 14)))
    with _facing(press, box.less(2, CAPTION + 2, 2, 4), is_turned) as box:
        room = below_captions(maze.board, box)
        fit = Fit.of(maze.board, room, share=0.09, thickest=1.5)
        if not is_turned:
            fit = fit._replace(y=room.y + 1)  # close under its caption
        layers = _layers(press, maze, fit, GREY, BLACK)
        press.document.draw(layer for layer in layers if not isinstance(layer, Label) or layer.size >= SMALLEST_TEXT)


def draw_emblem(press: Press, emblem: Puzzle, box: Box) -> None:
    press.document.draw(_layers(press, _as_printed(emblem), Fit.of(emblem.maze.board, box, share=0.16), BLACK, GREY))


def dots(press: Press, black: int, box: Box, along: float, y: float, radius: float) -> list[Layer]:
    """A row with a dot for each level, of which the first `black` are black. If that is 0, there is no row."""
    step, last = 2.8 * radius, len(LEVELS) - 1
    left = box.x + radius + 1 + press.from_left(along) * (box.width - last * step - 2 * radius - 2)
    return [
        Disc(left + last * step * press.from_left(place / last), y, radius, BLACK if place < black else PALE)
        for place in range(len(LEVELS) if black else 0)
    ]


def rule(box: Box, y: float) -> Stroke:
    return Stroke(polyline(np.array([(box.x + 0.5, y), (box.right - 0.5, y)])), GREY, 0.75, rounded=True)


@contextmanager
def _facing(press: Press, box: Box, is_turned: bool) -> Iterator[Box]:
    """The box to draw in so that the drawing fills `box`, upright or else sideways."""
    with press.document.turned(box) if is_turned else nullcontext():
        yield _swapped(box) if is_turned else box


def _as_printed(puzzle: Puzzle) -> Maze:
    return replace(puzzle.maze, gaps=puzzle.gaps, recipe=None) if puzzle.gaps else puzzle.maze


def _layers(press: Press, maze: Maze, fit: Fit, ink: Color, route_ink: Color | None) -> list[Layer]:
    """The maze with the book's marks in place of the coloured ones. Its route, if any, stops at the border."""
    style = replace(press.style, solution=route_ink is not None, wall_color=css(ink))
    corner, key = np.array(maze.board.extent) * fit.cell + fit[:2], stairs_key(press.words)
    layers: list[Layer] = []
    if maze.board.flat.has_own_ends and not style.has_tubes(maze.board):  # a word, whose walls hide its letters
        layers.append(moved(Fill(area_of(maze.board), TINT, outlined=False), fit.x, fit.y, fit.cell))
    for layer in on_page(maze, style, fit):
        if isinstance(layer, Stroke) and layer.color == ROUTE and route_ink:
            path = layer.path.clip((fit.x, fit.y, fit.x, fit.y, -np.inf), (*corner, *corner, np.inf))
            layers.append(Stroke(path, route_ink, min(1.5 * layer.width, 2 + 0.1 * fit.cell), rounded=True))
        elif layer.color not in (START, GOAL) and not (isinstance(layer, Label) and layer.text == key):
            layers.append(layer)
    return [*layers, *inner_marks(maze, fit, style.has_tubes(maze.board))]


def _maze_box(box: Box, sides: float) -> Box:
    """What is left for the maze, between the heading and the arrow above and the star and the caption below."""
    size = _heading_size(box)
    return box.less(sides * size, 2.7 * size, sides * size, 1.3 * size + CAPTION)


def _swapped(box: Box) -> Box:
    return box._replace(width=box.height, height=box.width)


def _heading_size(box: Box) -> float:
    return max(10, min(20, box.width / 20, box.height / 22))
