"""What a browser opens: an SVG drawing, and a page on which the maze can be played offline."""

import zlib

from spanmaze.boards.board import Board
from spanmaze.drawing.scene import BYTES_PER_CELL, check_scene, scene_of
from spanmaze.drawing.style import Style
from spanmaze.drawing.svg import svg
from spanmaze.formats.seal import packed
from spanmaze.mazes.maze import Maze
from spanmaze.player.data import MAX_GAME_CELLS, check_size
from spanmaze.player.pages import game_page

BYTES_PER_SQUARE = 200  # a rectangle is drawn without its plan
NEEDED = ' class="needed"'  # on the metadata of a drawing that cannot be read as a picture
_END = b"</svg>\n"


def check(board: Board, style: Style) -> float:
    check_scene(board, style)
    return (BYTES_PER_SQUARE if board.rectangle and style.is_plain(board) else BYTES_PER_CELL) * board.cell_count


def as_svg(maze: Maze, style: Style) -> bytes:
    """The drawing, with the maze as deflated JSON in its metadata, and a checksum that any edit of the file breaks."""
    needed = "" if style.is_plain(maze.board) else NEEDED
    body = svg(scene_of(maze, style)).encode().removesuffix(_END)
    metadata = f'<metadata id="spanmaze"{needed}>{packed(maze)}</metadata>\n'.encode()
    return b"".join((body, metadata, f"<!-- {checksum(body, metadata, _END):08x} -->\n".encode(), _END))


def checksum(*parts: bytes) -> int:
    """A CRC of a file's parts that ignores line ends, which Git and Windows change."""
    crc = 0
    for part in parts:
        crc = zlib.crc32(part.replace(b"\r", b"").replace(b"\n", b""), crc)
    return crc


def check_game(board: Board, style: Style) -> float:
    check_size(board, MAX_GAME_CELLS)
    return 2 * BYTES_PER_CELL * board.cell_count


def as_html(maze: Maze, style: Style) -> bytes:
    return game_page(maze, style).encode()
