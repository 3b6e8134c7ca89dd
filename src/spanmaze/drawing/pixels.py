"""A square maze as pixels, straight from its array, with no scene in between."""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.paths import polyline, straightened
from spanmaze.drawing.scene import MARK_RADIUS, marks
from spanmaze.drawing.style import PAPER, ROUTE, Color, Scale, Style, heat_colors
from spanmaze.drawing.tile_canvas import route_tiles, shaded_tiles
from spanmaze.mazes.maze import Maze


def pixels(maze: Maze, style: Style) -> tuple[Bytes, list[Color]]:
    """The picture as indices into a palette, and that palette."""
    scale = style.scale(maze.board)
    picture = _stretch(shaded_tiles(maze, style), scale)
    palette = [PAPER, style.ink, *(heat_colors() if style.heat else [])]
    if len(route := route_tiles(maze, style)):
        _paint_route(picture, route, scale, len(palette))
        palette.append(ROUTE)
    for position, color in marks(maze):
        if color not in palette[2:]:
            palette.append(color)
        _paint_disc(picture, position, scale, palette.index(color, 2))
    return picture, palette


def _stretch(tiles: Bytes, scale: Scale) -> Bytes:
    """Make even rows and columns as thick as a wall and odd ones as wide as the floor, and add the margin."""
    if not scale.wall:  # a map of tiles, which are all alike
        return tiles.repeat(scale.cell, 1).repeat(scale.cell, 0)
    if scale.cell == 2:
        return tiles
    for axis in (1, 0):
        repeats = np.resize([scale.wall, scale.cell - scale.wall], tiles.shape[axis])
        tiles = np.repeat(tiles, repeats, axis)
    return np.pad(tiles, scale.margin)


def _paint_route(picture: Bytes, route: Indices, scale: Scale, color: int) -> None:
    """Paint each straight run as a rectangle."""
    points = route if len(route) > 1 else np.repeat(route, 2, axis=0)
    runs = straightened(polyline(points))[:, :4].reshape(-1, 2, 2)
    corners = np.sort(runs * scale.cell + scale.wall - scale.route, axis=1) // 2 + scale.margin
    for (top, left), (bottom, right) in corners.astype(int).clip(0).tolist():
        picture[top : bottom + scale.route, left : right + scale.route] = color


def _paint_disc(picture: Bytes, position: tuple[int, int], scale: Scale, color: int) -> None:
    floor = scale.cell - scale.wall
    top, left = (scale.margin + scale.wall + scale.cell * part for part in position)
    y, x = np.indices((floor, floor)) - (floor - 1) / 2
    picture[top : top + floor, left : left + floor][np.hypot(x, y) <= max(0.75, MARK_RADIUS * floor)] = color
