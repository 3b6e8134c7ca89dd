"""SVG. Ours holds its maze; any other is drawn, styles and transforms and all, and read as a picture."""

import binascii
import re
import zlib
from base64 import b64decode
from dataclasses import replace
from math import isqrt

from spanmaze.boards.masks import vector
from spanmaze.formats.readers import json, picture
from spanmaze.formats.writers.web import checksum
from spanmaze.mazes.maze import Maze

LEAST_SIDE, MOST_SIDE = 1600, 8000  # pixels
MAX_JSON = 200_000_000  # bytes
_SEALED = re.compile(rb'<metadata id="spanmaze">([^<]*)</metadata>\s*(?P<seal><!-- ([0-9a-f]{8}) -->)')


def read(content: bytes) -> Maze:
    """The maze in an SVG file."""
    if (maze := _sealed_maze(content)) is not None:
        return maze
    # Each wall takes several bytes, so the size of the file tells how many pixels will keep the walls apart.
    side = min(max(LEAST_SIDE, 10 * isqrt(len(content))), MOST_SIDE)
    return replace(picture.read(vector.render("the file", content, side)), original=None)


def _sealed_maze(content: bytes) -> Maze | None:
    """The maze of an SVG that is still as we wrote it, or None for any other."""
    found = _SEALED.search(content)
    if not found or checksum(content[: found.start("seal")], content[found.end("seal") :]) != int(found[3], 16):
        return None
    try:
        return json.read(zlib.decompressobj().decompress(b64decode(found[1]), MAX_JSON))
    except (zlib.error, binascii.Error):
        return None
