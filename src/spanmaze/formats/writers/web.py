"""What a browser opens: an SVG drawing, and a page on which the maze can be played offline."""

import zlib
from base64 import b64encode

from spanmaze.boards.board import Board
from spanmaze.drawing.scene import BYTES_PER_CELL, scene_of
from spanmaze.drawing.style import Style
from spanmaze.drawing.svg import svg
from spanmaze.formats.writers.json import as_json
from spanmaze.mazes.maze import Maze
from spanmaze.player.data import MAX_GAME_CELLS, check_size
from spanmaze.player.pages import game_page

BYTES_PER_SQUARE = 200  # a rectangle is drawn without its plan
_END = b"</svg>\n"


def check(board: Board, style: Style) -> float:
    return (BYTES_PER_SQUARE if board.rectangle else BYTES_PER_CELL) * board.cell_count


def as_svg(maze: Maze, style: Style) -> bytes:
    """The drawing, with the maze as deflated JSON in its metadata, and a checksum that any edit of the file breaks."""
    notes = b64encode(zlib.compress(as_json(maze, Style()))).decode()
    body = svg(scene_of(maze, style)).encode().removesuffix(_END)
    metadata = f'<metadata id="spanmaze">{notes}</metadata>\n'.encode()
    return b"".join((body, metadata, f"<!-- {checksum(body, metadata, _END):08x} -->\n".encode(), _END))


def checksum(first: bytes, *rest: bytes) -> int:
    """A CRC of a file's parts that ignores line ends and a byte order mark, which Git and Windows change."""
    crc = 0
    for part in (first.removeprefix(b"\xef\xbb\xbf"), *rest):
        crc = zlib.crc32(part.replace(b"\r", b"").replace(b"\n", b""), crc)
    return crc


def check_game(board: Board, style: Style) -> float:
    check_size(board, MAX_GAME_CELLS)
    return 2 * BYTES_PER_CELL * board.cell_count


def as_html(maze: Maze, style: Style) -> bytes:
    return game_page(maze, style).encode()
