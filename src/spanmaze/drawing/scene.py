"""A maze of any shape as strokes and fills. Whoever draws a scene never asks for the shape."""

from dataclasses import dataclass
from functools import reduce
from math import ceil, floor

import numpy as np

from spanmaze.base.arrays import Floats, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.sides import STEPS
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.plan import BORDER
from spanmaze.drawing.corridors import broken_under
from spanmaze.drawing.floors import captions, open_stairs
from spanmaze.drawing.layers import Fill, Label, Layer, Stroke, moved
from spanmaze.drawing.lettering import box_of, check_letters, heading
from spanmaze.drawing.paper import Box
from spanmaze.drawing.paths import (
    Segments,
    by_value,
    is_upright,
    joined,
    points,
    polyline,
    rectangles,
    straightened,
    stretches,
)
from spanmaze.drawing.signs import signs
from spanmaze.drawing.style import GOAL, ROUTE, START, Color, Scale, Style, heat_colors, heat_levels
from spanmaze.drawing.tubes import Tubes
from spanmaze.mazes.grids import cell_grid, on_grid, tiles
from spanmaze.mazes.maze import Maze

BYTES_PER_CELL = 1200
MARK_RADIUS = 0.3  # of the floor's width
LEAST_MARK = 1 / 150  # of a map's longer side, so that a mark can be found among many tiles
SMALLEST_TEXT = 14  # pixels


@dataclass(frozen=True)
class Scene:
    """Layers from the back to the front, in pixels from the top left."""

    width: int
    height: int
    title: str
    layers: list[Layer]


def check_scene(board: Board, style: Style) -> None:
    """Refuse a title that cannot be set, and cells too small for what is drawn in them."""
    check_letters(style)
    least = style.smallest_cell(board)
    if (style.has_tubes(board) or board.floors > 1) and (style.cell_size or least) < least:
        raise SpanmazeError(
            "cells of {size} pixels are too small to show tubes, bridges or stairs. Choose at least {least}.",
            code="picture.smallCells",
            size=style.cell_size,
            least=least,
        )


def scene_of(maze: Maze, style: Style) -> Scene:
    """The maze with its captions and its title. The picture grows to hold them."""
    board, scale = maze.board, style.scale(maze.board)
    (width, height), layers = scale.picture_size(board), maze_layers(maze, style, SMALLEST_TEXT)
    box = _round_labels(Box(0, 0, width, height), layers, scale.margin)
    if style.title:
        size = max(2 * SMALLEST_TEXT, box.width / 22)
        room = max(box.width - size, 12 * size)
        title = heading(style.title, Box(box.middle - room / 2, 0, room, size), style.ink)
        lift = box.y - title[-1].y - size
        layers += [moved(line, 0, lift) for line in title]
        box = _round_labels(box, layers[-len(title) :], size / 2)
    if box.x or box.y:
        layers = [moved(layer, -box.x, -box.y) for layer in layers]
    return Scene(int(box.width), int(box.height), name_of(maze, style), layers)


def name_of(maze: Maze, style: Style) -> str:
    """What a document of the maze is called in its properties. Only English has words for the whole recipe."""
    if style.title or not style.language or style.words.language == "en":
        return style.title or maze.title
    if maze.recipe is None:
        return style.words.say("name", size=maze.board.size)
    return style.words.say("name_and_seed", size=maze.board.size, seed=maze.recipe.seed)


def _round_labels(box: Box, layers: list[Layer], margin: float) -> Box:
    """The least box of whole pixels that holds `box`, and each label with a margin."""
    box = reduce(Box.with_, (box_of(each).grown(margin) for each in layers if isinstance(each, Label)), box)
    return Box(floor(box.x), floor(box.y), ceil(box.right) - floor(box.x), ceil(box.bottom) - floor(box.y))


def maze_layers(maze: Maze, style: Style, smallest_text: float) -> list[Layer]:
    """All but the title, in pixels. The captions of floors lie outside the picture that the scale gives."""
    board, scale, route = maze.board, style.scale(maze.board), style.walk(maze)
    marked = marks(maze) if style.title is None else ends(maze)
    if style.has_tubes(board):
        tubes = Tubes(maze, style, scale)
        doors = points(np.reshape([gap_middle(board, gap) for gap in maze.gaps], (-1, 2)))
        layers = tubes.layers(doors, _stops(maze, route))
        thickness, radius, bridge = 0.36 * tubes.floor, 0.35 * tubes.floor, tubes.width
    else:
        layers = _walls(maze, style, scale)
        thickness, radius, bridge = scale.route, MARK_RADIUS * (scale.cell - scale.wall), 0
    if board.is_tiles:
        radius = max(radius, LEAST_MARK * max(board.extent) * scale.cell)
    if len(route):
        line = route_path(maze, route, clear=(bridge / 2 + thickness) / scale.cell)
        layers.append(Stroke(scale.placed(line), ROUTE, thickness, rounded=True))
    layers += signs(maze, style, scale, marked, radius)
    words = captions(board, style, smallest_text / scale.cell)
    return layers + [moved(label, scale.inset, scale.inset, scale.cell) for label in words]


def _stops(maze: Maze, route: Indices) -> Indices:
    """The cells whose centre a tube must reach, since a mark, a sign or an end of the route is drawn there."""
    positions = [position for position, _ in (*ends(maze), *maze.gaps)]
    stairs = [cell for _, *cells in open_stairs(maze) for cell in cells]
    return np.array([*map(maze.board.cell_at, positions), *stairs, *route[:1], *route[-1:]], np.int64)


def _walls(maze: Maze, style: Style, scale: Scale) -> list[Layer]:
    """The heat, and on it the walls that neighbouring corridors share."""
    layers = _heat(maze, scale) if style.heat else []
    if maze.board.is_tiles:
        solid = rectangles((~cell_grid(maze.board)).view(np.uint8)).values()
        return layers + [Fill(scale.placed(path), style.ink, outlined=False) for path in solid]
    walls = standing_walls(maze)
    return [*layers, Stroke(scale.placed(walls), style.ink, scale.wall, rounded=not is_upright(walls))]


def ends(maze: Maze) -> list[tuple[Position, Color]]:
    """The goals and the start, each with the colour of its mark."""
    return [(goal, GOAL) for goal in maze.goals] + ([(maze.start, START)] if maze.start else [])


def marks(maze: Maze) -> list[tuple[Position, Color]]:
    """The ends that need a mark: all of them, unless the two gaps of a plain rectangle show which is which.

    A reader takes the earlier gap, in reading order, for the goal and the later one for the start.
    """
    gaps_tell = len(maze.gaps) == 2 and sorted(gap.position for gap in maze.gaps) == [*maze.goals, maze.start]
    return [] if gaps_tell and maze.board.rectangle else ends(maze)


def standing_walls(maze: Maze) -> Segments:
    """Every wall that is left, the border included."""
    if maze.board.grid:
        return _walls_of_squares(maze)
    plan = maze.board.plan
    walls = plan.walls_of_sides(maze.board.graph.ends)
    standing = walls == BORDER
    faces = plan.cell < plan.neighbour  # one face of each inner wall
    standing[faces] = ~maze.passages[walls[faces]]
    standing[[maze.board.side_of(gap) for gap in maze.gaps]] = False
    return joined(plan.segments.compress(standing, axis=0))


def _walls_of_squares(maze: Maze) -> Segments:
    """The same walls without the board's plan: each stretch of them along a line of the grid is a segment."""
    is_wall, cells = tiles(maze.board, maze.passages, maze.gaps).view(np.bool_), np.pad(cell_grid(maze.board), 1)
    y, left, right = stretches(is_wall[::2, 1::2] & (cells[:-1, 1:-1] | cells[1:, 1:-1]))
    x, top, bottom = stretches((is_wall[1::2, ::2] & (cells[1:-1, :-1] | cells[1:-1, 1:])).T)
    walls = np.zeros((5, len(y) + len(x)))
    walls[:4, : len(y)], walls[:4, len(y) :] = (left, y, right, y), (x, top, x, bottom)
    return walls.T


def route_path(maze: Maze, route: Indices, clear: float = 0.5) -> Segments:
    """The line of a route: in by the entrance, through the centres of its cells, and out by the exit.

    In a tunnel it breaks off, `clear` from the middle of the bridge.
    """
    walk = maze.board.walk(route)
    walk = broken_under(walk, clear) if len(maze.board.links.tunnels) else walk
    entrance, exit_ = end_gaps(maze, route)
    way_in = _through(maze, entrance)[:, [2, 3, 0, 1, 4]]  # with its two ends swapped
    return straightened(np.concatenate((way_in, walk, _through(maze, exit_))))


def end_gaps(maze: Maze, route: Indices) -> tuple[Gap | None, Gap | None]:
    """The gaps that a route comes in and goes out by."""
    first, last = maze.board.positions(route[[0, -1]])
    return (
        next((gap for gap in maze.gaps if gap.position == first), None),
        next((gap for gap in reversed(maze.gaps) if gap.position == last), None),
    )


def gap_middle(board: Board, gap: Gap) -> Floats:
    """The x and y of the middle of a gap. Squares need no plan for it."""
    if board.grid:
        return np.asarray((np.add(gap.position, 0.5) + np.divide(STEPS[gap.side], 2))[::-1])
    return np.asarray(board.plan.middles(np.array([board.side_of(gap)]))[0])


def _through(maze: Maze, gap: Gap | None) -> Segments:
    """The line from a cell's centre to just outside its gap; empty if there is no gap."""
    if gap is None:
        return np.empty((0, 5))
    centre, middle = maze.board.centres[maze.board.cell_at(gap.position)], gap_middle(maze.board, gap)
    return polyline(np.array((centre, middle + 0.25 * (middle - centre) / np.hypot(*(middle - centre)))))


def _heat(maze: Maze, scale: Scale) -> list[Layer]:
    board, levels, colors = maze.board, heat_levels(maze.distances()), heat_colors()
    if board.grid:
        paths = rectangles(on_grid(board, levels))
    else:
        plan = board.plan
        paths = by_value(plan.segments, levels[plan.cell])
    return [Fill(scale.placed(path), colors[level - 1]) for level, path in paths.items()]
