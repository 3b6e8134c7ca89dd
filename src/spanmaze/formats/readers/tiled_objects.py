"""Where an object of a Tiled map is, and what it is called. A point is a complex number, x + yj, in pixels."""

import cmath
import math

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.tiled_file import GID, Map, Object, Tileset


def names_of(item: Object, classes: dict[int, str]) -> set[str]:
    """An object's name and class in lower case, and the number of its tile. With no class, it has its tile's."""
    gid = item.gid & GID
    kind = (item.type or item.class_).lower() or classes.get(gid, "")
    return {item.name.strip().lower(), kind, str(gid or "")} - {""}


def middle_of(item: Object, file: Map) -> complex:
    """The middle of an object, on its own layer. It turns clockwise about its `x` and `y`."""
    if item.template:
        raise SpanmazeError(f"the shape of an end is in the template {item.template}. In Tiled, detach the object.")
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
            f"an end is a tile whose alignment is in {tileset.source}. Embed that tileset, or pass --marks none."
        )
    anchor = tileset.objectalignment.replace("unspecified", "bottomleft")
    across, down = ("left" in anchor) - ("right" in anchor), ("top" in anchor) - ("bottom" in anchor)
    width, height = item.width or tileset.tilewidth, item.height or tileset.tileheight
    return complex(across * width, down * height) / 2 + complex(tileset.tileoffset.x, tileset.tileoffset.y)
