"""A picture can carry its maze as JSON, with a checksum that any edit of the picture breaks."""

import binascii
import re
import zlib
from base64 import b64decode, b64encode
from typing import NoReturn

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.png import text_chunk
from spanmaze.drawing.style import Style
from spanmaze.formats.writers.json import as_json
from spanmaze.mazes.maze import Maze

MAX_JSON = 200_000_000  # bytes
_KEY = "spanmaze-sealed"  # of our text in a PNG
_PNG_END = 12  # bytes in the chunk that ends every PNG
_IN_PNG = re.compile(rb"[tzi][ET]Xt" + _KEY.encode() + rb"\0(?:([0-9a-f]{8}) )?")


def packed(maze: Maze) -> str:
    """The maze's JSON, deflated and in base64."""
    return b64encode(zlib.compress(as_json(maze, Style()))).decode()


def unpacked(notes: bytes) -> Maze | None:
    """The inverse of `packed`, or None if the notes are damaged."""
    from spanmaze.formats.readers import json

    try:
        return json.read(zlib.decompressobj().decompress(b64decode(notes), MAX_JSON))
    except (zlib.error, binascii.Error):
        return None


def sealed_png(png: bytes, maze: Maze) -> bytes:
    """The PNG with one more chunk of text, just before its end: a checksum of all before that, and the maze."""
    body, end = png[:-_PNG_END], png[-_PNG_END:]
    return body + text_chunk(_KEY, f"{zlib.crc32(body):08x} {packed(maze)}") + end


def maze_in_png(content: bytes) -> Maze | None:
    """The maze of a sealed PNG, or None if the picture has no seal; an error if the seal is broken."""
    found = _IN_PNG.search(content)
    if not found:
        return None
    body, notes = content[: found.start() - 4], content[found.end() : -_PNG_END - 4]  # a length before, a CRC after
    if found[1] != b"%08x" % zlib.crc32(body):
        refuse_edited()
    return unpacked(notes) or refuse_edited()


def refuse_edited() -> NoReturn:
    raise SpanmazeError(
        "this picture was changed after spanmaze wrote it, and tubes, bridges, stairs and titles cannot be read "
        "from the drawing alone. Use the unchanged file, or the maze's .json file.",
        code="picture.edited",
    )
