"""A square maze as lines of text. A character is about twice as high as wide, so a cell is 4 by 2."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.boards.board import Position
from spanmaze.boards.tiles import Tiles
from spanmaze.drawing.blocks import blocks
from spanmaze.drawing.scene import marks
from spanmaze.drawing.style import START, Color, Style, heat_colors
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
    heated = colored and style.heat
    if isinstance(maze.board, Tiles):  # its walls are no lines
        plain = blocks(maze, style)
        if not heated:
            return plain
        return _on_heat(plain.splitlines(), shaded_tiles(maze, style).repeat(maze.corridor, 0).repeat(maze.corridor, 1))
    tiles = shaded_tiles(maze, style)
    lines = lettered(tiles, glyphs, marks(maze), route_tiles(maze, style), cell_width)
    if heated:
        return _on_heat(lines, _widened(tiles, cell_width))
    return "".join(line.rstrip() + "\n" for line in lines)


def lettered(
    tiles: Bytes,
    glyphs: Glyphs,
    marked: list[tuple[Position, Color]],
    route: Indices | None = None,
    cell_width: int = CELL_WIDTH,
) -> list[str]:
    """A line of text for each row of tiles."""
    letters = _widened(_walls(tiles == WALL, glyphs), cell_width)
    if route is not None:
        letters[route[:, 0], route[:, 1] * cell_width // 2] = ord(glyphs.route)
    for (row, column), color in marked:
        letters[2 * row + 1, (2 * column + 1) * cell_width // 2] = ord("S" if color == START else "G")
    return [line.tobytes().decode("utf-16-le") for line in letters]


def _widened(tiles: Indices, cell_width: int) -> Indices:
    return np.repeat(tiles, np.resize([1, cell_width - 1], tiles.shape[1]), axis=1)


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
