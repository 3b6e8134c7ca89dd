"""A Tiled map whose own tileset says which tiles are floor and which are wall, as ours does."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np
from defusedxml.ElementTree import fromstring

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Position
from spanmaze.mazes.maze import Maze

_NUMBER = 2**28 - 1  # the higher bits of a tile say how it is flipped
_DAMAGE = (ParseError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


def read_json(text: str) -> Maze:
    return _read(json.loads, text)


def read_xml(text: str) -> Maze:
    if "<map" not in text[:1000]:
        raise SpanmazeError("SVG, HTML and other XML cannot be read, except a Tiled map. Save the maze as a PNG.")
    return _read(_as_json, text)


def _read(parse: Callable[[str], Any], text: str) -> Maze:
    try:
        return _maze(parse(text))
    except SpanmazeError:
        raise
    except _DAMAGE:
        raise SpanmazeError("it is damaged, or is not a Tiled map. Save it again from Tiled.") from None


def _as_json(text: str) -> dict[str, Any]:
    root = fromstring(text)
    tilesets = [{**each.attrib, "tiles": [tile.attrib for tile in each.iter("tile")]} for each in root.iter("tileset")]
    layers: list[dict[str, Any]] = [{"objects": [each.attrib for each in root.iter("object")]}]
    for data in root.iterfind(".//layer/data"):
        is_plain = data.get("encoding") == "csv" and not len(data)
        layers.append({"data": list(map(int, (data.text or "").split(","))) if is_plain else None})
    return {**root.attrib, "tilesets": tilesets, "layers": layers}


def _maze(file: Mapping[str, Any]) -> Maze:
    layers = [layer["data"] for layer in file["layers"] if "data" in layer]
    grouped = any("layers" in layer for layer in file["layers"])
    if file["orientation"] != "orthogonal" or grouped or len(layers) != 1 or not isinstance(layers[0], list):
        raise SpanmazeError("only a finite, orthogonal Tiled map can be read. Save it with one tile layer, as CSV.")
    tiles = np.array(layers[0], np.uint32).reshape(int(file["height"]), int(file["width"])) & _NUMBER
    floor, wall = _is_kind(file, tiles, "floor"), _is_kind(file, tiles, "wall")
    if not np.all(floor | wall):
        raise SpanmazeError(
            "the map does not say which tiles are walls. Fill it, embed its tileset, and class each tile wall or floor."
        )
    starts, goals = _places(file, "start"), _places(file, "goal")
    if len(starts) > 1:
        raise SpanmazeError(f"it has {len(starts)} start objects. Keep one.")
    return replace(Maze.from_floor(wall), start=starts[0] if starts else None, goals=tuple(goals))


def _kind(item: Mapping[str, Any]) -> str:
    return str(item.get("type") or item.get("class") or item.get("name")).lower()


def _is_kind(file: Mapping[str, Any], tiles: Any, kind: str) -> Any:
    numbers = [
        int(tileset["firstgid"]) + int(tile["id"])
        for tileset in file["tilesets"]
        for tile in tileset.get("tiles", ())
        if _kind(tile) == kind
    ]
    return np.isin(tiles, numbers)


def _places(file: Mapping[str, Any], kind: str) -> list[Position]:
    """The tiles under the middles of the objects. One that shows a tile hangs from its bottom edge."""
    places = []
    for item in (item for layer in file["layers"] for item in layer.get("objects", ()) if _kind(item) == kind):
        y = float(item["y"]) + float(item.get("height", 0)) / (-2 if "gid" in item else 2)
        x = float(item["x"]) + float(item.get("width", 0)) / 2
        places.append((int(y // int(file["tileheight"])), int(x // int(file["tilewidth"]))))
    return places
