"""A square maze as text, in lines or in blocks, with a note under it if the drawing alone would be misread."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.sides import BOTTOM_BIT, LEFT_BIT, RIGHT_BIT, TOP_BIT
from spanmaze.boards.board import Position
from spanmaze.drawing.scene import marks
from spanmaze.drawing.style import START, Color, Style, heat_colors
from spanmaze.drawing.tile_canvas import WALL, route_tiles, shaded_tiles
from spanmaze.mazes.border import Ends, ends_among_tiles, gaps_in
from spanmaze.mazes.grids import cell_grid
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.outline import is_table, maze_of
from spanmaze.mazes.tile_map import characters_a_tile

CELL_WIDTH = 4  # a character is about twice as high as wide, and a cell takes two lines
PAPER = "~"  # a cell outside the mask, where the walls alone would not show it

HASH, SPACE, DOT = np.frombuffer(b"# .", np.uint8)  # block text's wall, floor and route; readers take a dot for floor


class Glyphs(NamedTuple):
    posts: str  # one for each set of walls that may meet at a post, in the bits of `base.sides`
    level: str
    upright: str
    route: str


BOX = Glyphs(" ╵╶└╷│┌├╴┘─┴┐┤┬┼", "─", "│", "•")
ASCII = Glyphs("+" * 16, "-", "|", "*")


def text(maze: Maze, style: Style, glyphs: Glyphs, cell_width: int = CELL_WIDTH, colored: bool = False) -> str:
    """The drawing, and a note under it if it needs one. If `colored`, a terminal's escape codes show the heat."""
    heated = colored and style.heat
    if maze.board.is_tiles:  # its walls are whole tiles, so lines cannot show them
        plain = blocks(maze, style)
        if not heated:
            return plain
        shades = shaded_tiles(maze, style).repeat(maze.corridor, 0).repeat(maze.corridor, 1)
        rows = plain.splitlines()
        return _on_heat(rows[: len(shades)], shades) + "".join(row + "\n" for row in rows[len(shades) :])
    tiles, marked = shaded_tiles(maze, style), marks(maze)
    is_clear = _is_plain(maze, marked) or tells_all(maze, tiles, marked)
    paper = None if is_clear else ~cell_grid(maze.board)
    lines = lettered(tiles, glyphs, marked, route_tiles(maze, style), cell_width, paper)
    if heated:
        drawing = _on_heat(lines, _widened(tiles, cell_width))
    else:
        drawing = "".join((line.rstrip() or line) + "\n" for line in lines)  # an empty line would part two mazes
    return drawing if is_clear else drawing + note_on(maze)


def tells_all(maze: Maze, tiles: Bytes, marked: list[tuple[Position, Color]], paper: Flags | None = None) -> bool:
    """Whether these walls and marks read back with the maze's own cells and ends."""
    start = maze.start if marked else None
    goals = tuple(goal for goal, _ in marked if goal != start)  # S hides a G on the same cell
    seen = maze_of(tiles == WALL, (start, goals), paper)
    return (seen.board, seen.start, seen.goals) == (maze.board, maze.start, maze.goals) and not is_table(seen)


def note_on(maze: Maze) -> str:
    return _note(f"{maze.board.size} cells", (maze.start, maze.goals))


def _is_plain(maze: Maze, marked: list[tuple[Position, Color]]) -> bool:
    """Whether this is the usual maze, which needs no trial reading: a rectangle whose ends are two gaps well apart."""
    if marked or not maze.start or not maze.goals:
        return False
    return bool(np.abs(np.subtract(maze.start, maze.goals[0])).max() > 1)


def lettered(
    tiles: Bytes,
    glyphs: Glyphs,
    marked: list[tuple[Position, Color]],
    route: Indices | None = None,
    cell_width: int = CELL_WIDTH,
    paper: Flags | None = None,
) -> list[str]:
    """A line of text for each row of tiles."""
    letters = _widened(_walls(tiles == WALL, glyphs), cell_width)
    if paper is not None:
        letters[1::2, cell_width // 2 :: cell_width][paper] = ord(PAPER)
    if route is not None:
        letters[route[:, 0], route[:, 1] * cell_width // 2] = ord(glyphs.route)
    for (row, column), color in marked:
        letters[2 * row + 1, (2 * column + 1) * cell_width // 2] = ord("S" if color == START else "G")
    return [line.tobytes().decode("utf-16-le") for line in letters]


def _widened(tiles: Indices, cell_width: int) -> Indices:
    return np.repeat(tiles, np.resize([1, cell_width - 1], tiles.shape[1]), axis=1)


def _walls(is_wall: Flags, glyphs: Glyphs) -> Indices:
    """The code of the character that draws each tile."""
    letters = np.full(is_wall.shape, ord(" "), "<u2")
    letters[::2, 1::2][is_wall[::2, 1::2]] = ord(glyphs.level)
    letters[1::2, ::2][is_wall[1::2, ::2]] = ord(glyphs.upright)
    around = np.pad(is_wall, 1).view(np.uint8)
    meeting = TOP_BIT * around[:-2:2, 1::2] + BOTTOM_BIT * around[2::2, 1::2]
    meeting += LEFT_BIT * around[1::2, :-2:2] + RIGHT_BIT * around[1::2, 2::2]
    posts = glyphs.posts
    if _hides_cells(meeting):
        posts = posts.translate(str.maketrans(" ─│", "+++"))
    letters[::2, ::2] = np.array([ord(post) for post in posts], "<u2")[meeting]
    return letters


def _hides_cells(meeting: Bytes) -> bool:
    """Whether box drawing would leave the size of a cell, or of the board, unknown. A straight wall shows no post."""
    rows = np.flatnonzero(((meeting != 0) & (meeting != TOP_BIT + BOTTOM_BIT)).any(axis=1))
    columns = np.flatnonzero(((meeting != 0) & (meeting != LEFT_BIT + RIGHT_BIT)).any(axis=0))
    return any(
        np.gcd.reduce(shown) != 1 or (shown[0], shown[-1]) != (0, length - 1)
        for shown, length in zip((rows, columns), meeting.shape, strict=True)
    )


def _on_heat(lines: list[str], shades: Bytes) -> str:
    """The lines, with the escape codes that give each character the background of its shade."""
    plain = "\x1b[0m"
    codes = [plain, plain, *("\x1b[30;48;2;{};{};{}m".format(*color) for color in heat_colors())]
    parts = []
    for line, row in zip(lines, shades, strict=True):
        starts = np.flatnonzero(np.diff(row, prepend=-1)).tolist()
        parts += [codes[row[start]] + line[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        parts.append(plain + "\n")
    return "".join(parts)


def blocks(maze: Maze, style: Style) -> str:
    """The rows of tiles, and a note under them if they alone would read back as something else."""
    walls = maze.to_tiles().view(np.bool_)
    letters = np.where(walls, HASH, SPACE)
    if len(route := style.walk(maze)):
        letters[*maze.tile_map.path(route).T] = DOT
    start, goals = maze.start and _tile_of(maze, maze.start), tuple(_tile_of(maze, goal) for goal in maze.goals)
    for goal in goals:
        letters[goal] = ord("G")
    if start:
        letters[start] = ord("S")
    rows = np.pad(letters, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes().decode()
    if _blocks_tell_all(letters, (start, goals)):
        return rows
    height, width = walls.shape
    return rows + _note(f"{width}x{height} tiles", (start, goals))


def _tile_of(maze: Maze, position: Position) -> Position:
    ((row, column),) = maze.tile_map.places(np.array([maze.board.cell_at(position)])).tolist()
    return row, column


def _blocks_tell_all(letters: Bytes, ends: Ends) -> bool:
    """Whether the letters alone read back as these tiles and ends."""
    (start, goals), walls, drawn = ends, letters == HASH, letters != SPACE
    doubts = (
        min(letters.shape) < 2 or not walls.any(),
        not all(side.any() for side in (*drawn[[0, -1]], *drawn.T[[0, -1]])),  # a blank side is taken for a margin
        letters.shape[1] > 3 and np.gcd.reduce(np.flatnonzero(drawn.any(axis=0))) > 1,  # like `# # #`
        characters_a_tile(walls) > 1,
        gaps_in(letters != DOT) is not None,  # the dots of the route look like a border
        len(goals) > 2 and len(goals) >= min(walls.sum(), (~walls).sum() // 3),  # G looks like a kind of tile
        start in goals or ends_among_tiles(~walls, ends) != ends,
    )
    return not any(doubts)


def _note(size: str, ends: Ends) -> str:
    """A line that states the size and the ends, so that our reader need not work them out from the drawing.

    >>> print(_note("4x3 cells", ((2, 1), ())), end="")
    4x3 cells; start 2,1; goal none
    """
    start, goals = ends
    return f"{size}; start {_listed((start,) if start else ())}; goal {_listed(goals)}\n"


def _listed(positions: tuple[Position, ...]) -> str:
    return " ".join(f"{row},{column}" for row, column in positions) or "none"
