"""A map for the Tiled editor, whichever way it is then spelt: its header, its tileset, its tiles and its objects."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import GOAL, ROUTE, START, Style, css
from spanmaze.drawing.tileset import SIDE, Tile, tile_numbers, tileset_png
from spanmaze.mazes.maze import Maze

Fields: TypeAlias = dict[str, Any]

IMAGE = "spanmaze-tiles.png"
IMAGE_SIZE = (SIDE * len(Tile), SIDE)
TILE_SIZE = {"tilewidth": SIDE, "tileheight": SIDE}
TILESET = {"firstgid": 1, "name": "spanmaze", **TILE_SIZE, "tilecount": len(Tile), "columns": len(Tile)}
KINDS = {int(tile): "floor" if tile == Tile.FLOOR else "wall" for tile in Tile}


class TiledMap(NamedTuple):
    header: Fields
    layer: Fields
    tiles: Bytes  # counted from 1, since 0 is an empty place
    groups: list[tuple[Fields, list[Fields]]]  # each layer of objects, and its objects


def companions() -> dict[str, bytes]:
    return {IMAGE: tileset_png()}


def tiled_map(maze: Maze, style: Style) -> TiledMap:
    tiles = tile_numbers(maze.to_tiles()) + np.uint8(1)
    size = {"width": tiles.shape[1], "height": tiles.shape[0]}
    layer_ids, object_ids = count(2), count(1)
    groups = [
        (
            {"id": next(layer_ids), "name": name, "color": color},
            [{"id": next(object_ids), "name": name, "type": name, **shape} for shape in shapes],
        )
        for name, color, shapes in _objects(maze, style)
        if shapes
    ]
    header = {"version": "1.10", "orientation": "orthogonal", "renderorder": "right-down", **size, **TILE_SIZE}
    header |= {"nextlayerid": next(layer_ids), "nextobjectid": next(object_ids)}
    return TiledMap(header, {"id": 1, "name": "maze", **size}, tiles, groups)


def _objects(maze: Maze, style: Style) -> Iterator[tuple[str, str, list[Fields]]]:
    """Names, colours and shapes, in pixels. An end covers a tile; the route joins the middles of tiles."""
    if style.solution and (route := maze.route()):
        corners = _turns(maze.tile_map.places(route.cells))[:, ::-1] * SIDE + SIDE // 2
        x, y = corners[0].tolist()
        line = [{"x": along, "y": down} for along, down in (corners - corners[0]).tolist()]
        yield "solution", css(ROUTE), [{"x": x, "y": y, "width": 0, "height": 0, "polyline": line}]
    for name, color in (("start", START), ("goal", GOAL)):
        cells = np.array([maze.board.cell_at(position) for position, its in ends(maze) if its == color], np.int64)
        places = (maze.tile_map.places(cells) * SIDE).tolist()
        yield name, css(color), [{"x": x, "y": y, "width": SIDE, "height": SIDE} for y, x in places]


def _turns(places: Indices) -> Indices:
    """The first and the last of a walk's places, and those where it turns."""
    turns = np.flatnonzero(np.diff(places, 2, axis=0).any(axis=1)) + 1
    return places[np.r_[0, turns, -1]]
