"""A square maze as lines of text. A character is about twice as high as wide, so a cell is 4 by 2."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.drawing.scene import marks
from spanmaze.drawing.style import START, Style, heat_colors
from spanmaze.drawing.tile_canvas import WALL, route_tiles, shaded_tiles
from spanmaze.mazes.maze import Maze

BYTES_A_CELL = 100
CELL_WIDTH = 4


class Glyphs(NamedTuple):
    posts: str  # by the walls that meet there: 1 up, 2 right, 4 down, 8 left
    level: str
    upright: str
    route: str


BOX = Glyphs(" ╵╶└╷│┌├╴┘─┴┐┤┬┼", "─", "│", "•")
ASCII = Glyphs("+" * 16, "-", "|", "*")


def text(maze: Maze, style: Style, glyphs: Glyphs, cell_width: int = CELL_WIDTH, colored: bool = False) -> str:
    """`colored` shows the heat, with the escape codes of a terminal."""
    tiles = shaded_tiles(maze, style)
    widths = np.resize([1, cell_width - 1], tiles.shape[1])
    letters = np.repeat(_walls(tiles == WALL, glyphs), widths, axis=1)
    rows, columns = route_tiles(maze, style).T
    letters[rows, columns * cell_width // 2] = ord(glyphs.route)
    for (row, column), color in marks(maze):
        letters[2 * row + 1, (2 * column + 1) * cell_width // 2] = ord("S" if color == START else "G")
    lines = [line.tobytes().decode("utf-16-le") for line in letters]
    if colored and style.heat:
        return _on_heat(lines, np.repeat(tiles, widths, axis=1))
    return "".join(line.rstrip() + "\n" for line in lines)


def _walls(is_wall: Indices, glyphs: Glyphs) -> Indices:
    """One character a tile."""
    letters = np.full(is_wall.shape, ord(" "), "<u2")
    letters[::2, 1::2][is_wall[::2, 1::2]] = ord(glyphs.level)
    letters[1::2, ::2][is_wall[1::2, ::2]] = ord(glyphs.upright)
    around = np.pad(is_wall, 1).view(np.uint8)
    meeting = around[:-2:2, 1::2] + 2 * around[1::2, 2::2] + 4 * around[2::2, 1::2] + 8 * around[1::2, :-2:2]
    letters[::2, ::2] = np.array([ord(post) for post in glyphs.posts], "<u2")[meeting]
    return letters


def _on_heat(lines: list[str], shades: Bytes) -> str:
    plain = "\x1b[0m"
    codes = [plain, plain, *("\x1b[30;48;2;{};{};{}m".format(*color) for color in heat_colors())]
    parts = []
    for line, row in zip(lines, shades, strict=True):
        starts = np.flatnonzero(np.diff(row, prepend=-1)).tolist()
        parts += [codes[row[start]] + line[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        parts.append(plain + "\n")
    return "".join(parts)
