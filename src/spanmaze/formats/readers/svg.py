"""SVG. Ours holds its maze; any other is drawn, styles and transforms and all, and read as a picture."""

import re
from dataclasses import replace
from math import isqrt

from spanmaze.base.content import decoded
from spanmaze.boards.masks import vector
from spanmaze.formats.readers import picture
from spanmaze.formats.seal import refuse_edited, unpacked
from spanmaze.formats.writers.web import NEEDED, checksum
from spanmaze.mazes.maze import Maze

LEAST_SIDE, MOST_SIDE = 1600, 8000  # pixels
_SEALED = re.compile(rb'<metadata id="spanmaze"[^>]*>([^<]*)</metadata>\s*(?P<seal><!-- ([0-9a-f]{8}) -->)')


def read(content: bytes) -> Maze:
    """The maze in an SVG file."""
    utf8 = (decoded(content) or "").encode()  # as we write it, whatever an editor has saved it in since
    if (maze := _sealed_maze(utf8)) is not None:
        return maze
    if any(b'id="spanmaze"' in tag and NEEDED.encode() in tag for tag in re.findall(rb"metadata\s[^<>]*", utf8)):
        refuse_edited()
    # Each wall takes several bytes, so the size of the file tells how many pixels will keep the walls apart.
    side = min(max(LEAST_SIDE, 10 * isqrt(len(content))), MOST_SIDE)
    return replace(picture.read(vector.render("the file", content, side)), original=None)


def _sealed_maze(content: bytes) -> Maze | None:
    """The maze of an SVG that is still as we wrote it, or None for any other."""
    found = _SEALED.search(content)
    if not found or checksum(content[: found.start("seal")], content[found.end("seal") :]) != int(found[3], 16):
        return None
    return unpacked(found[1])
