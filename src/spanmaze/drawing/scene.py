"""A maze of any shape as strokes and fills. Whoever draws a scene never asks for the shape."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Floats, Indices
from spanmaze.base.sides import STEPS
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.plan import BORDER
from spanmaze.drawing.paths import Segments, by_value, is_upright, joined, polyline, rectangles, straightened, stretches
from spanmaze.drawing.style import GOAL, ROUTE, START, Color, Style, heat_colors, heat_levels
from spanmaze.mazes.grids import cell_grid, on_grid, tiles
from spanmaze.mazes.maze import Maze

BYTES_PER_CELL = 1200
MARK_RADIUS = 0.3  # of the floor's width
LEAST_MARK = 1 / 150  # of a map's longer side, so that a mark can be found among many tiles


class Stroke(NamedTuple):
    path: Segments
    color: Color
    width: float
    rounded: bool


class Fill(NamedTuple):
    path: Segments
    color: Color
    outlined: bool = True  # by a thin line, which hides the hairline that smoothing leaves between two fills


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    color: Color


Layer: TypeAlias = Stroke | Fill | Disc


@dataclass(frozen=True)
class Scene:
    """Layers from the back to the front, in pixels from the top left."""

    width: int
    height: int
    title: str
    layers: list[Layer]


def scene_of(maze: Maze, style: Style) -> Scene:
    board, scale = maze.board, style.scale(maze.board)
    layers: list[Layer] = []
    if style.heat:
        layers += [Fill(scale.placed(fill.path), fill.color) for fill in _heat(maze)]
    radius = MARK_RADIUS * (scale.cell - scale.wall)
    if board.is_tiles:
        solid = rectangles((~cell_grid(board)).view(np.uint8)).values()
        layers += [Fill(scale.placed(path), style.ink, outlined=False) for path in solid]
        radius = max(radius, LEAST_MARK * max(board.extent) * scale.cell)
    else:
        walls = standing_walls(maze)
        layers.append(Stroke(scale.placed(walls), style.ink, scale.wall, rounded=not is_upright(walls)))
    if len(route := style.walk(maze)):
        layers.append(Stroke(scale.placed(route_path(maze, route)), ROUTE, scale.route, rounded=True))
    for position, color in marks(maze):
        x, y = board.centres[board.cell_at(position)] * scale.cell + scale.inset
        layers.append(Disc(x, y, radius, color))
    return Scene(*scale.picture_size(board), maze.title, layers)


def ends(maze: Maze) -> list[tuple[Position, Color]]:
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


def route_path(maze: Maze, route: Indices) -> Segments:
    """The line of a route: in by the entrance, through the centres of its cells, and out by the exit."""
    entrance, exit_ = end_gaps(maze, route)
    parts = (_through(maze, entrance)[:, [2, 3, 0, 1, 4]], maze.board.walk(route), _through(maze, exit_))
    return straightened(np.concatenate(parts))


def end_gaps(maze: Maze, route: Indices) -> tuple[Gap | None, Gap | None]:
    """The gaps that a route comes in and goes out by."""
    first, last = maze.board.positions(route[[0, -1]])
    return (
        next((gap for gap in maze.gaps if gap.position == first), None),
        next((gap for gap in reversed(maze.gaps) if gap.position == last), None),
    )


def gap_middle(board: Board, gap: Gap) -> Floats:
    if board.grid:
        return np.asarray((np.add(gap.position, 0.5) + np.divide(STEPS[gap.side], 2))[::-1])
    return np.asarray(board.plan.middles(np.array([board.side_of(gap)]))[0])


def _through(maze: Maze, gap: Gap | None) -> Segments:
    """The line from a cell's centre to just outside its gap; empty if there is no gap."""
    if gap is None:
        return np.empty((0, 5))
    centre, middle = maze.board.centres[maze.board.cell_at(gap.position)], gap_middle(maze.board, gap)
    return polyline(np.array((centre, middle + 0.25 * (middle - centre) / np.hypot(*(middle - centre)))))


def _heat(maze: Maze) -> list[Fill]:
    board, levels, colors = maze.board, heat_levels(maze.distances()), heat_colors()
    if board.grid:
        paths = rectangles(on_grid(board, levels))
    else:
        plan = board.plan
        paths = by_value(plan.segments, levels[plan.cell])
    return [Fill(path, colors[level - 1]) for level, path in paths.items()]
