"""A map for the Tiled editor, as JSON (.tmj) or XML (.tmx). Both spell out the same `TiledMap`."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import msgspec
import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import GOAL, ROUTE, START, Style, css
from spanmaze.drawing.tileset import SIDE, Tile, tile_numbers, tileset_png
from spanmaze.formats.writers.tiles import digit_rows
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
    """The name, colour and shapes of each layer of objects, in pixels."""
    if len(route := style.walk(maze)):
        corners = _turns(maze.tile_map.places(route))[:, ::-1] * SIDE + SIDE // 2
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


def as_tmj(maze: Maze, style: Style) -> bytes:
    header, layer, tiles, groups = tiled_map(maze, style)
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    data = msgspec.Raw(b"[\n" + digit_rows(tiles, b",\n")[:-2] + b"\n]")
    layers = [{**layer, **shown, "type": "tilelayer", "data": data}]
    for fields, objects in groups:
        placed = [{**each, "rotation": 0, "visible": True} for each in objects]
        layers.append({**fields, **shown, "type": "objectgroup", "draworder": "topdown", "objects": placed})
    image = {"image": IMAGE, "imagewidth": IMAGE_SIZE[0], "imageheight": IMAGE_SIZE[1], "margin": 0, "spacing": 0}
    kinds = [
        {"id": number, "type": kind, "properties": [{"name": "solid", "type": "bool", "value": kind == "wall"}]}
        for number, kind in KINDS.items()
    ]
    tileset = {**TILESET, **image, "tiles": kinds}
    file = {"type": "map", **header, "infinite": False, "tilesets": [tileset], "layers": layers}
    return msgspec.json.encode(file) + b"\n"


def as_tmx(maze: Maze, style: Style) -> bytes:
    header, layer, tiles, groups = tiled_map(maze, style)
    root = Element("map", _attributes(header), infinite="0")
    tileset = SubElement(root, "tileset", _attributes(TILESET))
    SubElement(tileset, "image", source=IMAGE, width=str(IMAGE_SIZE[0]), height=str(IMAGE_SIZE[1]))
    for number, kind in KINDS.items():
        tile = SubElement(tileset, "tile", id=str(number), type=kind)
        solid = str(kind == "wall").lower()
        SubElement(SubElement(tile, "properties"), "property", name="solid", type="bool", value=solid)
    data = SubElement(SubElement(root, "layer", _attributes(layer)), "data", encoding="csv")
    data.text = "\n" + digit_rows(tiles, b",\n")[:-2].decode() + "\n"
    for fields, objects in groups:
        group = SubElement(root, "objectgroup", _attributes(fields))
        for each in objects:
            points = " ".join("{x},{y}".format(**point) for point in each.pop("polyline", ()))
            element = SubElement(group, "object", _attributes(each))
            if points:
                SubElement(element, "polyline", points=points)
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _attributes(fields: Fields) -> dict[str, str]:
    return {name: str(value) for name, value in fields.items()}
