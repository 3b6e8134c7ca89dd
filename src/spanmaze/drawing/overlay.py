"""The solution, drawn on the picture that the maze was read from."""

import numpy as np
from PIL import Image, ImageDraw

from spanmaze.base import images
from spanmaze.base.errors import SpanmazeError
from spanmaze.drawing.paths import polyline, straightened
from spanmaze.drawing.style import ROUTE, Style
from spanmaze.drawing.tile_canvas import route_tiles
from spanmaze.mazes.maze import Maze


def overlay(maze: Maze, style: Style) -> Image.Image:
    """The original at its own size. Only the pixels under the route change."""
    if maze.original is None:
        raise SpanmazeError("this maze was not read from a picture, so it has no original. Leave out original=True.")
    content, ys, xs, floor = maze.original
    picture = _in_color(images.decoded("the picture", images.opened("the picture", content, images.MAX_MAZE_PIXELS)))
    if len(route := route_tiles(maze, style)):
        route = route[::2] // 2 if maze.board.is_tiles else route  # no walls lie between tiles
        width = max(1, round(floor / 3))
        runs = straightened(polyline(route if len(route) > 1 else route.repeat(2, axis=0)))
        ends = np.sort(runs[:, :4].astype(np.intp).reshape(-1, 2, 2), axis=1)
        corners = np.floor(np.dstack((xs[ends[..., 1]], ys[ends[..., 0]])) - width / 2 + 0.5).astype(np.intp)
        corners[:, 1] += width - 1
        draw = ImageDraw.Draw(picture)
        color = picture.palette.getcolor(ROUTE, picture) if picture.palette else ROUTE
        for rectangle in corners.reshape(-1, 4).tolist():
            draw.rectangle(rectangle, color)
    return picture


def _in_color(picture: Image.Image) -> Image.Image:
    """A palette with room for one more colour is kept, since it is written several times faster."""
    if picture.mode != "RGB":
        picture.info.pop("icc_profile", None)
    if picture.has_transparency_data:
        return picture.convert("RGBA")
    if picture.mode in ("1", "L", "P") and picture.getcolors(255):
        indexed = picture.convert("P" if picture.mode == "P" else "L")
        indexed.putpalette(picture.getpalette() or np.arange(256).repeat(3).tolist())
        return indexed
    return picture.convert("RGB")
