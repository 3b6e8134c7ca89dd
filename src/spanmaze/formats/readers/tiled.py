"""A Tiled map as a maze: its tile layers give the walls, and its objects the ends."""

import math
import zlib
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import ParseError

import msgspec
import numpy as np
from msgspec.structs import replace as changed

from spanmaze.base.arrays import Flags, Indices, box_round
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Position
from spanmaze.formats.readers.ends import MAX_MARKS
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import BYTES_PER_CHARACTER, MAX_CHARACTERS
from spanmaze.formats.readers.tiled_file import GID, Chunk, Layer, Map, map_of, middle_of, names_of, numbers_of
from spanmaze.mazes.maze import Maze

_DAMAGE = (ParseError, msgspec.DecodeError, zlib.error, ValueError, ArithmeticError, RecursionError)


def read(text: str, legend: Legend, is_json: bool) -> Maze:
    """The maze in a map, written as JSON or as XML."""
    try:
        return _maze(map_of(text, is_json), legend)
    except SpanmazeError:
        raise
    except _DAMAGE:
        raise SpanmazeError(
            "it is damaged, or is not a Tiled map. Save it again from Tiled.", code="tiled.damaged"
        ) from None


def _maze(file: Map, legend: Legend) -> Maze:
    if file.orientation != "orthogonal":
        raise SpanmazeError(
            "the map is {orientation}. Only an orthogonal Tiled map can be read.",
            code="tiled.orientation",
            orientation=file.orientation,
        )
    layers = list(_flattened(file.layers))
    tiled = [layer for layer in layers if layer.type == "tilelayer"]
    if not tiled:
        raise SpanmazeError("the map has no tile layer. Paint the walls in one.", code="tiled.noLayer")
    if len({(layer.offsetx, layer.offsety) for layer in tiled}) > 1:
        raise SpanmazeError(
            "its tile layers have different offsets, so their tiles do not line up. Give them the same.",
            code="tiled.offsets",
        )
    if legend.wall is None and len(tiled) > 1 and not all(layer.visible for layer in tiled):
        raise SpanmazeError(
            "a tile layer is hidden. Show it, delete it, or name the walls of all layers with --wall.",
            code="tiled.hidden",
        )
    stack, (top, left) = _stacked(file, tiled)
    walls = _named_walls(stack, legend.wall) if legend.wall else _classed_walls(stack, file)

    corner = complex(tiled[0].offsetx + left * file.tilewidth, tiled[0].offsety + top * file.tileheight)
    starts, goals = _ends(file, layers, stack, corner, legend)
    if len(starts) > 1:
        raise SpanmazeError(
            "it has {count} starts. Keep one, or name the ends with --marks.", code="tiled.starts", count=len(starts)
        )
    for row, column in (*starts, *goals):
        if not (0 <= row < len(walls) and 0 <= column < walls.shape[1]) or walls[row, column]:
            raise SpanmazeError(
                "an end lies at {row},{column}, which is not floor. Move it, or pass --marks none.",
                code="tiled.endInWall",
                row=row,
                column=column,
            )
    return replace(Maze.from_floor(walls), start=starts[0] if starts else None, goals=tuple(goals))


def _flattened(layers: list[Layer]) -> Iterator[Layer]:
    """Every layer from the bottom up, moved and hidden with the groups that it is in."""
    for group in layers:
        yield group
        for layer in _flattened(group.layers):
            x, y = layer.offsetx + group.offsetx, layer.offsety + group.offsety
            yield changed(layer, offsetx=x, offsety=y, visible=layer.visible and group.visible)


def _stacked(file: Map, layers: list[Layer]) -> tuple[Indices, Position]:
    """The tile numbers as (layers, rows, columns), and their top left tile. An infinite map is cut to its tiles."""
    parts = [each.chunks if file.infinite else [Chunk(0, 0, file.width, file.height, each.data)] for each in layers]
    chunks = [chunk for part in parts for chunk in part]
    top, left = min(chunk.y for chunk in chunks), min(chunk.x for chunk in chunks)
    height, width = max(c.y + c.height for c in chunks) - top, max(c.x + c.width for c in chunks) - left
    count = max(len(layers) * height * width, sum(chunk.width * chunk.height for chunk in chunks))
    if count > MAX_CHARACTERS:
        raise TooLargeError(
            "its layers span {count:,} tiles, past the limit of {limit:,}. Crop the map.",
            code="tiled.large",
            count=count,
            limit=MAX_CHARACTERS,
        )
    if min(min(chunk.width, chunk.height) for chunk in chunks) < 1:
        raise ValueError("a chunk has no tiles")
    require_memory(BYTES_PER_CHARACTER * count, "reading this map", "Crop the map.")

    stack = np.zeros((len(layers), height, width), np.uint32)
    for numbers, layer, part in zip(stack, layers, parts, strict=True):
        for chunk in part:
            numbers[chunk.y - top :, chunk.x - left :][: chunk.height, : chunk.width] = numbers_of(layer, chunk)
    if not file.infinite:
        return stack, (0, 0)
    rows, columns = box_round(np.logical_or.reduce(stack))
    return stack[:, rows, columns], (top + rows.start, left + columns.start)


def _named_walls(stack: Indices, wall: tuple[str, ...]) -> Flags:
    """The places where any layer has one of these tiles. 0 names a place that every layer leaves empty."""
    if not all(symbol.isdecimal() and len(symbol) < 10 for symbol in wall):
        raise SpanmazeError(
            "--wall takes the numbers of a Tiled map's tiles. This map has {tiles}.",
            code="tiled.numbers",
            tiles=_some(stack),
        )
    numbers = set(map(int, wall))
    walls = _among(stack, list(numbers - {0})).any(axis=0) | (0 in numbers and ~stack.any(axis=0))
    if not walls.any():
        raise SpanmazeError(
            "it has no tile {wall}, which --wall names. It has {tiles}.",
            code="tiled.noTile",
            wall=" or ".join(wall),
            tiles=_some(stack),
        )
    return np.asarray(walls)


def _classed_walls(stack: Indices, file: Map) -> Flags:
    """The places whose top tile is classed `wall`. Empty places are floor, in a map that paints no floor."""
    classes = _classes(file)
    wall = _among(stack, [number for number, name in classes.items() if name == "wall"])
    floor = _among(stack, [number for number, name in classes.items() if name in ("floor", "start", "goal")])
    unknown = ~(wall | floor) & (stack != 0)
    if unknown.any():
        raise SpanmazeError(
            "the map does not say which of its tiles {tiles} are walls. "
            "Name the walls with --wall, or embed the tileset and class each tile wall or floor.",
            code="tiled.walls",
            tiles=_some(stack[unknown]),
        )
    if not stack.any(axis=0).all() and _among(stack, [n for n, name in classes.items() if name == "floor"]).any():
        raise SpanmazeError(
            "it has empty places. Name the walls with --wall, 0 for empty. It has {tiles}.",
            code="tiled.gaps",
            tiles=_some(stack),
        )
    walls = wall[0]
    for is_wall, is_floor in zip(wall[1:], floor[1:], strict=True):
        walls = walls & ~is_floor | is_wall
    return np.asarray(walls)


def _classes(file: Map) -> dict[int, str]:
    """Each embedded tile's class, by its number. For a class that we do not know, the property `solid` decides.

    The map's properties `wall_tile` and `floor_tile` class two tiles of its first tileset, even in another file.
    """
    named = (each for each in file.properties if each.name in ("wall_tile", "floor_tile") and file.tilesets)
    classes = {file.tilesets[0].firstgid + int(str(each.value)): each.name.removesuffix("_tile") for each in named}
    for tileset in file.tilesets:
        for tile in tileset.tiles:
            name = (tile.type or tile.class_).lower()
            for each in tile.properties:
                if each.name == "solid" and name not in ("wall", "floor", "start", "goal"):
                    name = {"true": "wall", "false": "floor"}.get(str(each.value).lower(), name)
            classes[tileset.firstgid + tile.id] = name
    return classes


def _ends(file: Map, layers: list[Layer], stack: Indices, corner: complex, legend: Legend) -> list[list[Position]]:
    """The places of the starts, and those of the goals: objects and tiles of that name, class or number.

    `corner` is where the top left of `stack` lies, as x + yj in pixels.
    """
    if legend.marks == ():
        return [[], []]
    names, classes = [name.lower() for name in legend.marks or ("start", "goal")], _classes(file)
    found: list[list[Position]] = [[], []]
    for layer in layers:
        for item in layer.objects:
            kinds = [index for index, name in enumerate(names) if name in names_of(item, classes)]
            if len(kinds) == 2:
                raise SpanmazeError(
                    "an object is both {one} and {other}. Mend its name or its class.",
                    code="tiled.bothEnds",
                    one=names[0],
                    other=names[1],
                )
            for kind in kinds:
                point = middle_of(item, file) + complex(layer.offsetx, layer.offsety) - corner
                found[kind].append((_tile_at(point.imag, file.tileheight), _tile_at(point.real, file.tilewidth)))
    for name, places in zip(names, found, strict=True):
        numbers = [int(name)] if name.isdecimal() else [number for number in classes if classes[number] == name]
        if numbers:
            places += map(tuple, np.argwhere(_among(stack, numbers).any(axis=0))[: MAX_MARKS + 1].tolist())
        if len(places) > MAX_MARKS:
            raise TooLargeError(
                "it has more than {limit:,} marks {name}. Name other ends with --marks.",
                code="marks.many",
                limit=MAX_MARKS,
                name=name,
            )
        if legend.marks and not places:
            raise SpanmazeError(
                "it has no tile or object {symbol}, which --marks names. Name ones that it has.",
                code="legend.noMark",
                symbol=name,
            )
    return [list(dict.fromkeys(places)) for places in found]


def _among(stack: Indices, numbers: list[int]) -> Flags:
    """The places with one of these tiles. For a few numbers, NumPy's "sort" is one comparison each."""
    return np.isin(stack, np.array([number for number in numbers if 0 <= number <= GID], stack.dtype), kind="sort")


def _tile_at(pixels: float, side: int) -> int:
    return math.floor(round(pixels, 6) / side)  # rounded, since a quarter turn is not exact


def _some(numbers: Indices) -> str:
    """The first few distinct numbers, for a message."""
    distinct = np.unique(numbers).tolist()
    return ", ".join(map(str, distinct[:8])) + ", ..." * (len(distinct) > 8)
