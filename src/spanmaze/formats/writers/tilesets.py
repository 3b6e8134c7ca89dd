"""The tileset that a Tiled map names: ours at some size, a picture of the user's, or a tileset file of theirs."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError

import msgspec
from defusedxml.ElementTree import fromstring

from spanmaze.base import images
from spanmaze.base.content import decoded
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import read_limited, real
from spanmaze.drawing.style import Style
from spanmaze.drawing.tileset import SIDE, Tile

MAX_BYTES = 50_000_000


class Tileset(NamedTuple):
    size: tuple[int, int]  # of a tile on the map: its width and height in pixels
    fields: dict[str, Any]  # in the words of Tiled's JSON
    floor: int  # tiles' ids, from 0 as Tiled shows them
    wall: int
    face: int  # a wall with no wall below it

    @property
    def kinds(self) -> dict[int, str]:
        return {self.floor: "floor", self.wall: "wall", self.face: "wall"}


class _File(msgspec.Struct):
    """What we need of a .tsx or .tsj file."""

    tilewidth: int
    tileheight: int
    tilecount: int
    columns: int = 1  # 0 if each tile has a picture of its own, and then the ids may have gaps
    tiles: list[dict[str, Any]] = []


def our_picture(style: Style) -> tuple[str, tuple[int, int]]:
    """The name of our tileset's picture, and the size of its tiles."""
    width, height = size = style.tile_sides or (SIDE, SIDE)
    return "spanmaze-tiles.png" if size == (SIDE, SIDE) else f"spanmaze-tiles-{width}x{height}.png", size


def tileset_for(style: Style, folder: Path) -> Tileset:
    """The tileset of a map that lies in `folder`."""
    if style.tileset is None:
        name, size = our_picture(style)
        fields = _embedded("spanmaze", name, (size[0] * len(Tile), size[1]), size)
        return Tileset(size, fields, int(Tile.FLOOR), int(Tile.WALL), int(Tile.FACE))
    path, wall, floor = Path(style.tileset), style.wall_tile or 0, style.floor_tile or 0
    content = read_limited(path, MAX_BYTES)
    source = Path(os.path.relpath(real(path.parent) / path.name, folder)).as_posix()
    if images.is_raster(content):
        size, picture = style.tile_sides or (SIDE, SIDE), images.opened(str(path), content).size
        if picture[0] % size[0] or picture[1] % size[1]:
            raise SpanmazeError(
                f"{path} has {picture[0]}x{picture[1]} pixels, which is no whole number of {size[0]}x{size[1]} tiles. "
                "Give --tile-size, or a .tsx file if the picture has margins."
            )
        fields = _embedded(path.stem, source, picture, size)
        ids: range | list[int] = range(fields["tilecount"])
    else:
        size, ids = _described(path, content)
        size, fields = style.tile_sides or size, {"source": source}
    for tile in {wall, floor}:
        if tile not in ids:
            raise SpanmazeError(f"{path} has no tile {tile}. Its ids run from {min(ids)} to {max(ids)}.")
    return Tileset(size, fields, floor, wall, wall)


def _embedded(name: str, image: str, picture: tuple[int, int], size: tuple[int, int]) -> dict[str, Any]:
    """The fields of a tileset that is written into the map, and whose `image` is cut into tiles of `size`."""
    columns, rows = picture[0] // size[0], picture[1] // size[1]
    tiles = {"tilewidth": size[0], "tileheight": size[1], "tilecount": columns * rows, "columns": columns}
    return {"name": name, **tiles, "image": image, "imagewidth": picture[0], "imageheight": picture[1]}


@lru_cache(1)  # every map of a series asks again, and a large tileset takes longer to parse than a map to write
def _described(path: Path, content: bytes) -> tuple[tuple[int, int], range | list[int]]:
    """The size and the ids of the tiles in one of Tiled's tileset files."""
    text = (decoded(content) or "").lstrip()
    try:
        if text.startswith("<"):
            root = fromstring(text)
            tiles = [tile.attrib for tile in root.iterfind("tile")]
            file = msgspec.convert({**root.attrib, "tiles": tiles}, _File, strict=False)
        else:
            file = msgspec.json.decode(text, type=_File)
        ids = range(file.tilecount) if file.columns else [int(tile["id"]) for tile in file.tiles]
        if min(file.tilewidth, file.tileheight) < 1 or not ids:
            raise ValueError("it has no tiles")
    except (ParseError, msgspec.MsgspecError, ValueError, KeyError, TypeError, RecursionError):
        raise SpanmazeError(f"{path} is not a tileset. Give a .tsx or .tsj file from Tiled, or a PNG.") from None
    return (file.tilewidth, file.tileheight), ids
