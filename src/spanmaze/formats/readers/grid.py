"""A grid of symbols, each a tile of wall or of floor. Block text, matrices and arrays all end up here."""

import re
from dataclasses import replace
from io import BytesIO
from tokenize import TokenError

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers import ends
from spanmaze.formats.readers.excerpt import Excerpt, forbid_empty_rows
from spanmaze.formats.readers.legend import LEAST, MOST, NUMBER_ZERO, Legend, characters_of
from spanmaze.formats.readers.sheet import BYTES_PER_CHARACTER, Sheet, no_maze, sheet_of
from spanmaze.formats.readers.walls import wall_of
from spanmaze.formats.writers.tiles import NO_ENDS_NOTE
from spanmaze.mazes.border import ends_among_tiles
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.tile_map import characters_a_tile

PACMAN_FLOOR = "Go1234"  # ghosts and capsules

MOVING_AI = re.compile(r"\btype\s+\w+\s+((?:(?:height|width)\s+\d{1,9}\s+){2})map\b", re.IGNORECASE)
WALKABLE, BLOCKED = ".GS", "@OTW"


def read(sheet: Sheet, legend: Legend, is_drawn: bool = False, gaps_are_ends: bool = True) -> Maze:
    """The maze, tile for tile. Only in a grid that `is_drawn`, as block text is, may a tile be two characters wide."""
    wall = characters_of("wall", legend.wall or ())
    if wall and sheet.counts.keys().isdisjoint(wall):
        raise SpanmazeError(
            "it has no {symbols}, which --wall names. Name symbols that it has.",
            code="legend.noWall",
            symbols=" or ".join(legend.wall or ()),
        )
    letters = "".join(letter for letter in ends.letters_in(sheet, legend) if letter not in wall)
    is_pacman = {"%", "P", "."} <= sheet.counts.keys()
    if legend.marks is None:
        letters = _usual_marks(sheet, letters, is_pacman)
    if not wall:
        symbols = [each for each in sheet.counts if each not in letters + PACMAN_FLOOR * is_pacman]
        wall = wall_of(sheet, symbols, sheet.where(letters))

    walls = sheet.where(wall)
    if walls.all():
        raise no_maze("it has no floor", code="maze.noFloor")
    step = characters_a_tile(walls) if is_drawn else 1
    walls = walls[:, ::step]
    marked = ends.marked(sheet, letters, legend, lambda row, column: (row, column // step))
    start, goals = ends_among_tiles(~walls, marked) if gaps_are_ends else marked
    return replace(Maze.from_floor(walls), start=start, goals=goals)


def _usual_marks(sheet: Sheet, letters: str, is_pacman: bool) -> str:
    """Those of the usual letters that are marks here, and not tiles, ghosts or a drawn solution."""
    counts = sheet.counts
    tiles = [each for each in list(counts)[:2] if counts[each] > 2]  # the two commonest symbols
    tiles += [each for each in "Xx" if counts.get(each, 0) > 1 or set(letters.upper()) & set("SAP")]  # unless E's goal
    letters = "".join(letter for letter in letters if letter not in tiles and not (is_pacman and letter == "G"))
    if letters.upper() == "P" and counts.get(".") == 1:
        return letters + "."
    if set(letters) == {"P", "G"} and {".", " "} <= counts.keys():
        raise SpanmazeError(
            "{place} is a goal or a ghost. Pass --marks P,G if it is the goal.",
            code="marks.ghost",
            place=sheet.first(sheet.where("G")),
        )
    return letters


def read_blocks(excerpt: Excerpt, sheet: Sheet, legend: Legend) -> Maze:
    """The maze in block text, where each character is a tile."""
    forbid_empty_rows(excerpt)
    if sheet.codes.shape[1] < 2:
        raise no_maze("it has no floor between walls", code="maze.noFloor")
    return read(_unspaced(sheet), legend, is_drawn=True)


def _unspaced(sheet: Sheet) -> Sheet:
    """The sheet without spaces between its tiles, as in `# # . #`. Three columns or fewer may be a corridor."""
    used = np.flatnonzero((sheet.codes != ord(" ")).any(axis=0))
    step = np.gcd.reduce(used)
    is_spaced = step > 1 and (len(used) > 3 or (len(used) == 3 and (sheet.codes[:, ::step] != ord(" ")).all()))
    return Sheet(sheet.codes[:, ::step], sheet.line_numbers) if is_spaced else sheet


def read_moving_ai(text: str, header: re.Match[str]) -> Maze:
    """The maze in a map of the Moving AI benchmarks. Its letters are terrain, never marks."""
    words = header[1].lower().split()
    size = dict(zip(words[::2], map(int, words[1::2]), strict=True))
    height, width = size.get("height"), size.get("width")
    lines = enumerate(text[header.end() :].upper().splitlines(), len(text[: header.end()].splitlines()))
    rows = {number: line.strip() for number, line in lines if line.strip(" \t`")}
    if len(rows) != height or {len(row) for row in rows.values()} != {width}:
        raise SpanmazeError(
            "its header promises {height} rows of {width} tiles, and the map differs. Mend either.",
            code="map.header",
            height=height,
            width=width,
        )
    sheet = sheet_of(list(rows.values()), list(rows))
    sheet.forbid_all_but(WALKABLE + BLOCKED, "is no terrain of a Moving AI map", code="symbol.terrain")
    return Maze.from_floor(sheet.where(BLOCKED))


def read_npy(content: bytes, legend: Legend) -> Maze:
    """The maze in a NumPy array: a grid of tiles, or connections of shape (2, height, width)."""
    try:
        array = np.load(BytesIO(content), allow_pickle=False)
    except (ValueError, EOFError, MemoryError, OverflowError, SyntaxError, TokenError):
        raise SpanmazeError(
            "the array is damaged, or holds Python objects. Save an array of 0 and 1.", code="array.unfit"
        ) from None
    require_memory(BYTES_PER_CHARACTER * array.size, "reading this array", "Choose a smaller file.")
    if array.ndim == 3:
        legend.forbid("an array of connections")
        return Maze.from_connections(array)
    if array.ndim != 2 or not array.size:
        raise SpanmazeError(
            "the array has the shape {shape}. Save one with rows and columns.", code="array.unfit", shape=array.shape
        )
    sheet = Sheet(_codes(array), range(1, len(array) + 1))
    return read(sheet, legend, gaps_are_ends=not content.endswith(NO_ENDS_NOTE))


def _codes(array: Indices) -> Indices:
    """The characters that would stand for these numbers in a matrix of text."""
    kind = array.dtype.kind
    is_in_range = kind in "biuf" and LEAST <= array.min().item() <= array.max().item() <= MOST
    if not is_in_range or (kind == "f" and (array % 1).any()):
        raise SpanmazeError(
            "the array must hold whole numbers from {least} to {most}. Save it with 1 for a wall.",
            code="array.unfit",
            least=LEAST,
            most=MOST,
        )
    if 0 <= array.min() <= array.max() <= 9:
        return array.astype(np.uint8) + np.uint8(ord("0"))
    numbers = array.astype(np.int32)
    return numbers + np.where((numbers >= 0) & (numbers <= 9), np.int32(ord("0")), np.int32(NUMBER_ZERO))
