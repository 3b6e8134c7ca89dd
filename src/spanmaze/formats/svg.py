"""SVG. Its metadata holds the maze as deflated JSON, sealed with a checksum that any edit of the file breaks."""

import binascii
import re
import zlib
from base64 import b64decode, b64encode

from spanmaze.boards.board import Board
from spanmaze.drawing.scene import BYTES_PER_CELL, scene_of
from spanmaze.drawing.style import Style
from spanmaze.drawing.svg import svg
from spanmaze.formats import json
from spanmaze.mazes.maze import Maze

MAX_JSON = 200_000_000  # bytes
_END = b"</svg>\n"
_SEALED = re.compile(rb'<metadata id="spanmaze">([^<]*)</metadata>\s*(?P<seal><!-- ([0-9a-f]{8}) -->)')


def check(board: Board, style: Style) -> float:
    return BYTES_PER_CELL * board.cell_count


def render(maze: Maze, style: Style) -> bytes:
    notes = b64encode(zlib.compress(json.render(maze, Style()))).decode()
    body = svg(scene_of(maze, style)).encode().removesuffix(_END)
    body += f'<metadata id="spanmaze">{notes}</metadata>\n'.encode()
    return body + f"<!-- {_checksum(body + _END):08x} -->\n".encode() + _END


def sealed_maze(content: bytes) -> Maze | None:
    """The maze of an SVG that is still as we wrote it, or None for any other."""
    found = _SEALED.search(content)
    if not found or _checksum(content[: found.start("seal")] + content[found.end("seal") :]) != int(found[3], 16):
        return None
    try:
        return json.read(zlib.decompressobj().decompress(b64decode(found[1]), MAX_JSON))
    except (zlib.error, binascii.Error):
        return None


def _checksum(content: bytes) -> int:
    """A CRC that ignores line ends and a byte order mark, which Git and Windows change."""
    return zlib.crc32(content.removeprefix(b"\xef\xbb\xbf").translate(None, b"\r\n"))
