"""The parts of a Tiled map that bear on a maze, from either of its spellings. The names are those of its JSON."""

import cmath
import math
import zlib
from base64 import b64decode
from typing import Any
from xml.etree.ElementTree import Element

import msgspec
import numpy as np
from defusedxml.ElementTree import fromstring
from msgspec import Raw, Struct, field

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError

GID = 2**28 - 1  # the higher bits of a tile's number say how it is flipped


class Point(Struct):
    x: float = 0
    y: float = 0


class Property(Struct):
    name: str = ""
    value: Any = None


class Classed(Struct):
    type: str = ""
    class_: str = field(default="", name="class")  # as Tiled 1.9 alone spells `type`


class Tile(Classed):
    id: int = 0
    properties: list[Property] = []


class Tileset(Struct):
    firstgid: int
    source: str = ""  # the file that it is in, unless it is embedded
    tilewidth: float = 0
    tileheight: float = 0
    objectalignment: str = "unspecified"
    tileoffset: Point = field(default_factory=Point)
    tiles: list[Tile] = []


class Object(Classed):
    name: str = ""
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    gid: int = 0
    template: str = ""
    polygon: list[Point] = []
    polyline: list[Point] = []


class Chunk(Struct):
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0
    data: Raw = Raw()


class Layer(Struct):
    type: str
    name: str = ""
    visible: bool = True
    offsetx: float = 0
    offsety: float = 0
    encoding: str = "csv"
    compression: str = ""
    data: Raw = Raw()
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: list["Layer"] = []


class Map(Struct):
    orientation: str
    tilewidth: int
    tileheight: int
    layers: list[Layer]
    width: int = 0
    height: int = 0
    infinite: bool = False
    tilesets: list[Tileset] = []
    properties: list[Property] = []


def map_of(text: str, is_json: bool) -> Map:
    if is_json:
        return msgspec.json.decode(text, type=Map)
    root = fromstring(text.lstrip())
    tilesets = list(map(_tileset, root.iterfind("tileset")))
    return msgspec.convert({**_with_properties(root), "tilesets": tilesets, "layers": _layers(root)}, Map, strict=False)


def _tileset(tileset: Element) -> dict[str, Any]:
    offset = tileset.find("tileoffset")
    tiles = list(map(_with_properties, tileset.iterfind("tile")))
    return {**tileset.attrib, "tiles": tiles, "tileoffset": {} if offset is None else offset.attrib}


def _with_properties(element: Element) -> dict[str, Any]:
    return {**element.attrib, "properties": [each.attrib for each in element.iterfind("properties/property")]}


def _layers(parent: Element) -> list[dict[str, Any]]:
    layers: list[dict[str, Any]] = []
    for element in parent:
        if element.tag in ("group", "objectgroup"):
            objects = list(map(_object, element.iterfind("object")))
            layers.append({**element.attrib, "type": element.tag, "objects": objects, "layers": _layers(element)})
        elif element.tag == "layer" and (data := element.find("data")) is not None:
            chunks = [{**chunk.attrib, "data": _data(chunk)} for chunk in data.iterfind("chunk")]
            layers.append({**element.attrib, **data.attrib, "type": "tilelayer", "data": _data(data), "chunks": chunks})
    return layers


def _data(element: Element) -> Raw:
    """The text of a layer or a chunk. The oldest maps have an element for each tile instead."""
    return Raw((",".join(tile.get("gid", "0") for tile in element.iterfind("tile")) or element.text or "").encode())


def _object(element: Element) -> dict[str, Any]:
    pairs = (pair.split(",") for shape in element for pair in shape.get("points", "").split())
    return {**element.attrib, "polygon": [{"x": x, "y": y} for x, y in pairs]}


def numbers_of(layer: Layer, chunk: Chunk) -> Indices:
    """The rows of tile numbers in a chunk of a layer, without their flips."""
    data = bytes(chunk.data)
    for ignored in (b"[", b"]", b'"', b" ", b"\t", b"\r", b"\n"):
        data = data.replace(ignored, b"")
    numbers: Indices
    if layer.compression not in ("", "zlib", "gzip"):
        raise SpanmazeError(
            "its layers are compressed by {compression}. In Tiled, choose CSV, zlib or gzip.",
            code="tiled.compression",
            compression=layer.compression,
        )
    if layer.encoding == "base64":
        data = b64decode(data)
        if layer.compression:  # 32 asks zlib to take either header; a byte too many shows that the size is wrong
            data = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(data, 4 * chunk.width * chunk.height + 1)
        numbers = np.frombuffer(data, "<u4") & GID
    elif (digits := _single_digits(data)) is not None:
        numbers = digits
    else:
        numbers = np.loadtxt([data or b"none"], np.uint32, comments=None, delimiter=",", ndmin=1) & GID
    return numbers.reshape(chunk.height, chunk.width)


def _single_digits(data: bytes) -> Indices | None:
    """The numbers of a list such as `1,2,1`, or None if it is not all single digits.

    This is quicker than parsing: a digit and its comma, taken as one 16-bit number, exceed `0,` by that digit.
    """
    pairs = np.frombuffer(data + b"," * (len(data) % 2), "<u2") - int.from_bytes(b"0,", "little")
    return pairs if data and pairs.max() <= 9 else None


def names_of(item: Object, classes: dict[int, str]) -> set[str]:
    """An object's name and class in lower case, and the number of its tile. With no class, it has its tile's."""
    gid = item.gid & GID
    kind = (item.type or item.class_).lower() or classes.get(gid, "")
    return {item.name.strip().lower(), kind, str(gid or "")} - {""}


def middle_of(item: Object, file: Map) -> complex:
    """The middle of an object on its own layer, as x + yj in pixels. It turns clockwise about its `x` and `y`."""
    if item.template:
        raise SpanmazeError(
            "the shape of an end is in the template {template}. In Tiled, detach the object.",
            code="tiled.template",
            template=item.template,
        )
    if points := item.polygon or item.polyline:
        xs, ys = [point.x for point in points], [point.y for point in points]
        middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    elif item.gid:
        tileset = max((each for each in file.tilesets if each.firstgid <= item.gid & GID), key=lambda t: t.firstgid)
        middle = _middle_of_tile(item, tileset)
    else:
        middle = complex(item.width, item.height) / 2
    return complex(item.x, item.y) + middle * cmath.rect(1, math.radians(item.rotation))


def _middle_of_tile(item: Object, tileset: Tileset) -> complex:
    """The middle of an object that shows a tile, measured from the corner or edge that its tileset aligns it by."""
    if tileset.source:
        raise SpanmazeError(
            "an end is a tile whose alignment is in {tileset}. Embed that tileset, or pass --marks none.",
            code="tiled.tileset",
            tileset=tileset.source,
        )
    anchor = tileset.objectalignment.replace("unspecified", "bottomleft")
    across, down = ("left" in anchor) - ("right" in anchor), ("top" in anchor) - ("bottom" in anchor)
    width, height = item.width or tileset.tilewidth, item.height or tileset.tileheight
    return complex(across * width, down * height) / 2 + complex(tileset.tileoffset.x, tileset.tileoffset.y)
