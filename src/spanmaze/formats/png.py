"""PNG. Square cells go straight from the array, with a palette; other shapes are the scene, smoothed."""

from io import BytesIO

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from spanmaze.base.errors import TooLargeError
from spanmaze.boards.board import Board
from spanmaze.drawing.overlay import overlay
from spanmaze.drawing.pixels import pixels
from spanmaze.drawing.scene import BYTES_PER_CELL, scene_of
from spanmaze.drawing.style import Style
from spanmaze.drawing.svg import svg
from spanmaze.formats import png_hint
from spanmaze.mazes.maze import Maze

MAX_SIDE = 100_000_000  # pixels; Pillow counts the bits of a row in 31 bits
QUICK_FROM = 16_000_000  # pixels; a maze is noise, so harder compression gains little and takes long


def check(board: Board, style: Style) -> float:
    if style.original:
        return 0  # reading it took more
    scale = style.scale(board)
    width, height = scale.picture_size(board)
    if max(width, height) > MAX_SIDE:
        raise TooLargeError(f"a PNG of {width}x{height} pixels is too large. The limit is {MAX_SIDE:,} a side.")
    if not board.grid:
        return width * height * 12 + BYTES_PER_CELL * board.cell_count
    return width * height * (1.5 if scale.cell == 2 else 2.5) + 8 * board.cell_count * style.heat


def render(maze: Maze, style: Style) -> bytes:
    if style.original:
        return _encoded(overlay(maze, style))
    if not maze.board.grid:
        import resvg_py

        return bytes(resvg_py.svg_to_bytes(svg_string=svg(scene_of(maze, style)), skip_system_fonts=True))
    indices, palette = pixels(maze, style)
    picture = Image.fromarray(indices)
    picture.putpalette([channel for color in palette for channel in color])
    notes = PngInfo()
    notes.add_text(png_hint.KEY, png_hint.written(maze, style))
    return _encoded(picture, notes)


def _encoded(picture: Image.Image, notes: PngInfo | None = None) -> bytes:
    file = BytesIO()
    picture.save(file, "png", pnginfo=notes, compress_level=1 if picture.width * picture.height >= QUICK_FROM else 6)
    return file.getvalue()
