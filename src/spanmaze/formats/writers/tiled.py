"""A map for the Tiled editor, as JSON (.tmj) or XML (.tmx). Both spell out the same `TiledMap`."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import msgspec
import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.boards.board import Position
from spanmaze.drawing.style import GOAL, ROUTE, START, Color, Style, css
from spanmaze.drawing.tileset import tile_numbers, tileset_png
from spanmaze.formats.writers.tiles import digit_rows
from spanmaze.formats.writers.tilesets import Tileset, our_picture, tileset_for
from spanmaze.mazes.maze import Maze

Fields: TypeAlias = dict[str, Any]

_IMAGE = {"source": "image", "width": "imagewidth", "height": "imageheight"}  # XML's names for those of JSON
ROOM: Color = (200, 130, 0)


class TiledMap(NamedTuple):
    header: Fields
    tileset: Tileset
    layer: Fields
    data: bytes  # the rows of the tiles' numbers, which count from 1 since 0 is an empty place
    groups: list[tuple[Fields, list[Fields]]]  # each layer of objects, and its objects
    properties: dict[str, int]


def companions(style: Style) -> dict[str, bytes]:
    """Our tileset's picture, unless the user has their own. A bad one is refused here, before any maze is made."""
    tileset_for(style, Path())
    name, size = our_picture(style)
    return {} if style.tileset else {name: tileset_png(size)}


def tiled_map(maze: Maze, style: Style, folder: Path) -> TiledMap:
    tileset, tiles = tileset_for(style, folder), tile_numbers(maze.to_tiles())
    size = {"width": tiles.shape[1], "height": tiles.shape[0]}
    layer_ids, object_ids = count(2), count(1)
    groups = [
        (
            {"id": next(layer_ids), "name": name, "color": css(color)},
            [{"id": next(object_ids), "name": kind, "type": kind, **shape} for shape in shapes],
        )
        for name, kind, color, shapes in _objects(maze, style, np.array(tileset.size))
        if shapes
    ]
    header = {
        "version": "1.10",
        "tiledversion": "1.10.0",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
    }
    header |= {"tilewidth": tileset.size[0], "tileheight": tileset.size[1]}
    header |= {"nextlayerid": next(layer_ids), "nextobjectid": next(object_ids)}
    # We cannot class the tiles of a file that is not ours, so the map says which are which.
    properties = {"wall_tile": tileset.wall, "floor_tile": tileset.floor} if "source" in tileset.fields else {}
    return TiledMap(header, tileset, {"id": 1, "name": "maze", **size}, _data(tiles, tileset), groups, properties)


def _data(tiles: Bytes, tileset: Tileset) -> bytes:
    """The rows of a layer. Our tiles' digits first become letters, so that no new number is replaced in its turn."""
    data = digit_rows(tiles, b",\n")[:-2].translate(bytes.maketrans(b"012", b"abc"))
    for letter, tile in (b"a", tileset.floor), (b"b", tileset.wall), (b"c", tileset.face):
        data = data.replace(letter, b"%d" % (tile + 1))
    return data


def _objects(maze: Maze, style: Style, pixels: Indices) -> Iterator[tuple[str, str, Color, list[Fields]]]:
    """Each layer of objects: its name, its objects' class, its colour and its shapes. A tile measures `pixels`."""
    tile_map = maze.tile_map

    def box(first: Position, last: Position) -> Fields:
        (x, y), (right, bottom) = (pixels * first[::-1]).tolist(), (np.add(last[::-1], 1) * pixels).tolist()
        return {"x": x, "y": y, "width": right - x, "height": bottom - y}

    if len(route := style.walk(maze)):
        corners = _turns(tile_map.places(route))[:, ::-1] * pixels + pixels // 2
        x, y = corners[0].tolist()
        line = [{"x": along, "y": down} for along, down in (corners - corners[0]).tolist()]
        yield "solution", "solution", ROUTE, [{"x": x, "y": y, "width": 0, "height": 0, "polyline": line}]
    for name, color, cells in ("start", START, [maze.start] if maze.start else []), ("goal", GOAL, maze.goals):
        yield name, name, color, [box(tile, tile) for tile in map(maze.tile_of, cells)]
    numbered = [({"properties": {"room": number}}, room) for number, room in enumerate(maze.rooms)]
    yield "rooms", "room", ROOM, [box(*tile_map.box_round(room.cells)) | tag for tag, room in numbered]
    yield "doors", "door", ROOM, [box(*tile_map.doorway(*door)) | tag for tag, room in numbered for door in room.doors]


def _turns(places: Indices) -> Indices:
    """The first and the last of a walk's places, and those where it turns."""
    turns = np.flatnonzero(np.diff(places, 2, axis=0).any(axis=1)) + 1
    return places[np.r_[0, turns, -1]]


def as_tmj(maze: Maze, style: Style, folder: Path) -> bytes:
    header, tileset, layer, data, groups, properties = tiled_map(maze, style, folder)
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    layers = [{**layer, **shown, "type": "tilelayer", "data": msgspec.Raw(b"[\n" + data + b"\n]")}]
    for fields, objects in groups:
        placed = [{**each, "rotation": 0, "visible": True, **_listed(each.get("properties"))} for each in objects]
        layers.append({**fields, **shown, "type": "objectgroup", "draworder": "topdown", "objects": placed})
    entry = {"firstgid": 1, **tileset.fields}
    if "image" in entry:
        kinds = [
            {"id": tile, "type": kind, **_listed({"solid": kind == "wall"})} for tile, kind in tileset.kinds.items()
        ]
        entry |= {"margin": 0, "spacing": 0, "tiles": kinds}
    file = {"type": "map", **header, "infinite": False, **_listed(properties), "tilesets": [entry], "layers": layers}
    return msgspec.json.encode(file) + b"\n"


def _listed(properties: Fields | None) -> Fields:
    """Properties as Tiled lists them: each with its name, its type and its value."""
    listed = [
        {"name": name, "type": type(value).__name__, "value": value} for name, value in (properties or {}).items()
    ]
    return {"properties": listed} if listed else {}


def as_tmx(maze: Maze, style: Style, folder: Path) -> bytes:
    header, tileset, layer, data, groups, properties = tiled_map(maze, style, folder)
    root, entry = Element("map", _attributes(header), infinite="0"), {"firstgid": 1, **tileset.fields}
    _add_properties(root, properties)
    image = {name: entry.pop(key) for name, key in _IMAGE.items() if key in entry}
    element = SubElement(root, "tileset", _attributes(entry))
    if image:
        SubElement(element, "image", _attributes(image))
        for tile, kind in tileset.kinds.items():
            _add_properties(SubElement(element, "tile", id=str(tile), type=kind), {"solid": kind == "wall"})
    SubElement(SubElement(root, "layer", _attributes(layer)), "data", encoding="csv").text = f"\n{data.decode()}\n"
    for fields, objects in groups:
        group = SubElement(root, "objectgroup", _attributes(fields))
        for each in objects:
            points = " ".join("{x},{y}".format(**point) for point in each.pop("polyline", ()))
            properties = each.pop("properties", {})
            _add_properties(element := SubElement(group, "object", _attributes(each)), properties)
            if points:
                SubElement(element, "polyline", points=points)
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _add_properties(element: Element, properties: Fields) -> None:
    if listed := _listed(properties):
        parent = SubElement(element, "properties")
        for each in listed["properties"]:
            SubElement(parent, "property", each, value=str(each["value"]).lower())


def _attributes(fields: Fields) -> dict[str, str]:
    return {name: str(value) for name, value in fields.items()}
