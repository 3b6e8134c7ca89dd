"""The frames of a replay: a pane for each recipe, side by side, each drawing its trace."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from spanmaze.base.arrays import Bytes
from spanmaze.base.errors import TooLargeError
from spanmaze.base.progress import tracked
from spanmaze.boards.board import Board
from spanmaze.drawing.paths import is_upright
from spanmaze.drawing.scene import MARK_RADIUS, marks, route_path, standing_walls
from spanmaze.drawing.style import START, Scale
from spanmaze.mazes.generate import trace
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import name_of
from spanmaze.mazes.recipe import Recipe
from spanmaze.player.gif.palette import PALETTE, Paint, nearest
from spanmaze.player.gif.stage import Stage
from spanmaze.player.gif.stencil import Painter, Stencil

MAX_CELLS, MAX_EXTENT = 10_000, 100  # beyond these a wall is too small to follow
MOST_FRAMES = 125  # while walls are being decided
BUILDING, BUILT, SOLVED = 7500, 700, 2300  # milliseconds

# In pixels.
USUAL_BOARD, SMALLEST_CELL, LARGEST_CELL = 400, 6, 48
HEADING, FOOTING, MARGIN, COUNTER_WIDTH = 26, 24, 20, 92

_TEXT_SHADES = nearest(np.linspace(PALETTE[Paint.NONE], PALETTE[Paint.KEPT], 256).astype(np.uint8))


def check_size(board: Board) -> None:
    """Refuse a board too large to animate."""
    if board.cell_count > MAX_CELLS or max(board.extent) > MAX_EXTENT:
        raise TooLargeError(
            f"a {board} is too large for a GIF. The limit is {MAX_CELLS:,} cells, and {MAX_EXTENT} across. "
            "Choose a smaller size."
        )


def frames(recipes: Sequence[Recipe]) -> Iterator[tuple[Bytes, int]]:
    """Pictures, as places in the palette, each with its milliseconds. The recipes differ only in algorithm.

    Every pane goes at its own pace and all end together, since steps say nothing of an algorithm's speed.
    """
    stages = [Stage(recipe.board.graph, trace(recipe), recipe.method.story) for recipe in recipes]
    panes = _Panes(recipes, stages)
    count = min(MOST_FRAMES, max(stage.steps for stage in stages))
    for frame in tracked("Drawing frames", range(count), count):
        for stage in stages:
            stage.play_to(frame * stage.steps // count)
        yield panes.picture(solved=False), round(BUILDING // count, -1)
    for stage in stages:
        stage.play_to(stage.steps)
    yield panes.picture(solved=False), BUILT
    yield panes.picture(solved=True), SOLVED


def scale_of(board: Board) -> Scale:
    cell = min(LARGEST_CELL, max(SMALLEST_CELL, int(USUAL_BOARD / max(board.extent))))
    return Scale(cell, max(1, round(cell / 9)), MARGIN)


class _Panes:
    """Draws the panes side by side. They share one stencil, which holds each solution as a shape of its own."""

    def __init__(self, recipes: Sequence[Recipe], stages: Sequence[Stage]) -> None:
        board, (start, goal) = recipes[0].board, recipes[0].ends
        mazes = [Maze(board, stage.passages, start, (goal,), board.gaps_for(start, goal)) for stage in stages]
        self._stages, self._painter = stages, _painter(mazes)
        self._marks = [Paint.START if color == START else Paint.GOAL for _, color in marks(mazes[0])]
        self._width = max(scale_of(board).picture_size(board)[0], 3 * COUNTER_WIDTH + 2 * MARGIN)
        self._font = ImageFont.load_default(13)
        self._headings = [self._heading(recipe) for recipe in recipes]

    def picture(self, solved: bool) -> Bytes:
        panes = [self._pane(number, solved) for number in range(len(self._stages))]
        return np.block([panes[:2], panes[2:]] if len(panes) == 4 else panes)

    def _pane(self, number: int, solved: bool) -> Bytes:
        stage = self._stages[number]
        cells = np.zeros_like(stage.cells) if solved else stage.cells
        routes = [Paint.ROUTE if solved and other == number else Paint.NONE for other in range(len(self._stages))]
        rest = np.array([Paint.KEPT, *routes, *self._marks], np.uint8)
        board = self._painter.paint(np.concatenate((cells, stage.walls, rest)))
        spare = self._width - board.shape[1]
        board = np.pad(board, ((0, 0), (spare // 2, spare - spare // 2)))
        return np.vstack((self._headings[number], board, self._footing(stage)))

    def _heading(self, recipe: Recipe) -> Bytes:
        strip, font = Image.new("L", (self._width, HEADING)), ImageFont.load_default(19)
        ImageDraw.Draw(strip).text((self._width // 2, HEADING), name_of(recipe.algorithm).capitalize(), 255, font, "md")
        return _TEXT_SHADES.take(np.asarray(strip))

    def _footing(self, stage: Stage) -> Bytes:
        """The strip of counters under a pane. Each label keeps its place, so only the digits move."""
        strip, counters = Image.new("L", (self._width, FOOTING)), stage.counters()
        for place, (name, value) in enumerate(counters.items()):
            x = self._width // 2 + (2 * place + 1 - len(counters)) * COUNTER_WIDTH // 2
            x -= int(self._font.getlength(f"{name} 000")) // 2
            ImageDraw.Draw(strip).text((x, 0), f"{name} {value}", 220, self._font)
        return _TEXT_SHADES.take(np.asarray(strip))


def _painter(mazes: Sequence[Maze]) -> Painter:
    """A painter whose shapes are the cells, the inner walls, the border, each solution and the marks of the ends."""
    board = mazes[0].board
    plan, scale = board.plan, scale_of(board)
    sides = scale.placed(plan.segments)
    stencil = Stencil(scale.picture_size(board), np.split(sides, plan.first[1:-1]))
    rounded = not is_upright(sides)
    faces = np.flatnonzero(plan.cell < plan.neighbour)  # one face of each inner wall
    for side in faces[np.argsort(plan.walls_of_sides(board.graph.ends)[faces])]:
        stencil.add_line(sides[side : side + 1], scale.wall, rounded)
    border = standing_walls(replace(mazes[0], passages=np.ones(board.wall_count, np.bool_)))
    stencil.add_line(scale.placed(border), scale.wall, rounded)
    for maze in mazes:
        route = maze.route()
        stencil.add_line(
            scale.placed(route_path(maze, route.cells) if route else np.empty((0, 5))), max(3, scale.route - 2)
        )
    for position, _ in marks(mazes[0]):
        x, y = plan.centres[board.cell_at(position)]
        stencil.add_line(scale.placed(np.array([[x, y, x, y, 0]])), 2 * MARK_RADIUS * (scale.cell - scale.wall))
    return stencil.painter()


def replay_gif(recipes: Sequence[Recipe]) -> bytes:
    """The frames as a looping GIF. Pillow stores of each frame only what has changed."""
    pictures, durations = [], []
    for indices, milliseconds in frames(recipes):
        picture = Image.fromarray(indices)
        picture.putpalette(PALETTE.tobytes())
        pictures.append(picture)
        durations.append(milliseconds)
    file = BytesIO()
    pictures[0].save(file, "gif", save_all=True, append_images=pictures[1:], duration=durations, loop=0)
    return file.getvalue()
