"""A square maze as pixels, with no scene in between: drawn from its array, or on the picture that it was read from."""

from typing import TYPE_CHECKING

import numpy as np

from spanmaze.base import images
from spanmaze.base.arrays import Bytes, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.drawing.paths import polyline, straightened
from spanmaze.drawing.scene import MARK_RADIUS, marks
from spanmaze.drawing.style import PAPER, ROUTE, Color, Scale, Style, heat_colors
from spanmaze.drawing.tile_canvas import route_tiles, shaded_tiles
from spanmaze.mazes.maze import Maze

if TYPE_CHECKING:
    from PIL import Image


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
    heights, widths = (np.resize([scale.wall, scale.cell - scale.wall], count) for count in tiles.shape)
    columns = np.arange(len(widths)).repeat(widths)
    wide = np.pad(tiles.take(columns, axis=1), ((1, 1), (scale.margin, scale.margin)))
    return wide.repeat(np.pad(heights, 1, constant_values=scale.margin), axis=0)


def _paint_route(picture: Bytes, route: Indices, scale: Scale, color: int) -> None:
    """Paint each straight run as a rectangle."""
    corners = ((_runs(route) * scale.cell + scale.wall - scale.route) // 2 + scale.margin).clip(0)
    corners[:, 1] += scale.route
    for top, left, bottom, right in corners.reshape(-1, 4).tolist():
        picture[top:bottom, left:right] = color


def _runs(route: Indices) -> Indices:
    """The top left and the bottom right tile of each straight run of a route."""
    runs = straightened(polyline(route if len(route) > 1 else route.repeat(2, axis=0)))
    return np.sort(runs[:, :4].astype(np.int64).reshape(-1, 2, 2), axis=1)


def _paint_disc(picture: Bytes, position: tuple[int, int], scale: Scale, color: int) -> None:
    floor = scale.cell - scale.wall
    top, left = (scale.margin + scale.wall + scale.cell * part for part in position)
    y, x = np.indices((floor, floor)) - (floor - 1) / 2
    picture[top : top + floor, left : left + floor][np.hypot(x, y) <= max(0.75, MARK_RADIUS * floor)] = color


def overlay(maze: Maze, style: Style) -> "Image.Image":
    """The picture that the maze was read from, at its own size, with the route drawn on it."""
    from PIL import ImageDraw

    if maze.original is None:
        raise SpanmazeError("this maze was not read from a picture, so it has no original. Leave out original=True.")
    content, ys, xs, floor = maze.original
    picture = _in_color(images.decoded("the picture", images.opened("the picture", content, images.MAX_MAZE_PIXELS)))
    if len(route := route_tiles(maze, style)):
        route = route[::2] // 2 if maze.board.is_tiles else route  # no walls lie between tiles
        width = max(1, round(floor / 3))
        ends = _runs(route)
        corners = np.floor(np.dstack((xs[ends[..., 1]], ys[ends[..., 0]])) - width / 2 + 0.5).astype(np.intp)
        corners[:, 1] += width - 1
        draw = ImageDraw.Draw(picture)
        color = picture.palette.getcolor(ROUTE, picture) if picture.palette else ROUTE
        for rectangle in corners.reshape(-1, 4).tolist():
            draw.rectangle(rectangle, color)
    return picture


def _in_color(picture: "Image.Image") -> "Image.Image":
    """The picture in a mode that can show the route. A palette with room is kept, since it is faster to write."""
    if picture.mode != "RGB":
        picture.info.pop("icc_profile", None)
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    if picture.mode in ("1", "L", "P") and picture.getcolors(255):
        indexed = picture.convert("P" if picture.mode == "P" else "L")
        indexed.putpalette(picture.getpalette() or np.arange(256).repeat(3).tolist())
        return indexed
    return picture.convert("RGB")
