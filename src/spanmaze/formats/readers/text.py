"""Tell the kinds of text apart."""

import re

from spanmaze.formats.readers import grid, lines, matrix, noted, sides
from spanmaze.formats.readers.excerpt import MAX_CAPTIONS, MAX_PREAMBLE, excerpt_of, rows_of
from spanmaze.formats.readers.legend import Legend
from spanmaze.formats.readers.sheet import sheet_of
from spanmaze.formats.readers.walls import BLOCKS
from spanmaze.mazes.maze import Maze

_COLOURS = re.compile("\x1b\\[[0-9;]*m")  # a terminal's escape codes
# A space that does not break, a byte order mark, the sign that makes a symbol an emoji, and the end of a DOS file.
_INVISIBLE = {"\xa0": " ", "\ufeff": "", "\ufe0f": "", "\x1a": ""}


def read(text: str, legend: Legend) -> Maze:
    text = _COLOURS.sub("", text) if "\x1b" in text else text
    for odd, plain in _INVISIBLE.items():
        text = text.replace(odd, plain) if odd in text else text  # looking is many times as fast as replacing
    if header := grid.MOVING_AI.search(text[:MAX_PREAMBLE]):
        legend.forbid("a Moving AI map")
        return grid.read_moving_ai(text, header)
    if header := sides.PYAMAZE.search(text[:MAX_PREAMBLE]):
        legend.forbid("pyamaze's CSV")
        return sides.read_pyamaze(text, header)
    rows = rows_of(matrix.unwrapped(text))
    for number in range(max(len(rows) - MAX_CAPTIONS, 0), len(rows)):
        if noted.SIGN.search(rows[number]):
            legend.forbid("a drawing with a note of its size and ends")
            return noted.read(rows[:number], rows[number])
    return sides.read_hex(rows, legend) or _drawn(rows, legend)


def _drawn(rows: list[str], legend: Legend) -> Maze:
    """The maze in a matrix, a line drawing or block text.

    A matrix has separators or several kinds of digit. A line drawing has two kinds of stroke and no block.
    """
    excerpt = excerpt_of(rows, least=1 if len(rows) == 1 and not rows[0].strip("01,") else 2)
    if separator := matrix.separator_in(excerpt.rows, legend):
        return matrix.read(excerpt, separator, legend)
    sheet = sheet_of(excerpt.rows, excerpt.line_numbers)
    strokes = sheet.counts.keys() & set(lines.WALLS + "_")
    has_posts = "o" in sheet.counts and "-" in strokes and " " in sheet.counts
    if legend.wall or not sheet.counts.keys().isdisjoint(BLOCKS) or len(strokes) + has_posts < 2:
        return grid.read_blocks(excerpt, sheet, legend)
    if "_" in strokes and strokes.isdisjoint("-─"):
        return lines.read_underscores(excerpt, sheet, legend)
    return lines.read(excerpt, sheet, legend)
