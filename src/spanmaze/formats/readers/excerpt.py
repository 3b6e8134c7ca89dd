"""Find the rows of a maze in a text, among titles, sizes, remarks and the punctuation of a program."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.sheet import no_maze

MAX_CAPTIONS = 10  # lines above the drawing, and again below it
MAX_PREAMBLE = 1000  # characters before the end of a header or the start of a list
ASSIGNMENT = r"\w[\w \[\]:.*]{,60}= ?"  # such as `maze = ` or `int maze[5][7] = `

# Markdown's fence, Excel's note of its separator, and the brackets or quotes round a maze in a program.
_QUOTES = "`|\"{3}|'{3}"
_FENCE = re.compile(rf"\s*+((```|~~~)\w*|sep=.|({ASSIGNMENT})?([\[{{]|{_QUOTES})|([\]}}]|{_QUOTES});?)\s*")
_EMPTY = re.compile(r'[\s,;"]*+')  # a spreadsheet's empty row still has its separators
_COMMENT = re.compile(r"(#|//) [^#]*")
_QUOTED = re.compile(r"""\s*["']([^"',;]+)["'],?\s*""")
_NUMBERS = re.compile(r"\s*(?!00)\d+([\s,;x×]+\d+){0,5}[\s,;]*")  # a size, and perhaps the ends: `9 11 0 1`
_SIZE = re.compile(r"\s*([1-9]\d*) ?[x×] ?([1-9]\d*)\D.{,9}")  # and a few symbols after it, as in `9x11# .12`
_OF_DIGITS = re.compile(r"""[\s,;|\[("'+-]*([a-zA-Z][\s,;]*)?\d""")  # how a matrix's row begins: `[1` or `S,0`
_HEX = re.compile(r"[\da-fA-F]+")
_DRAWN_LETTERS = set("abefgopsvwx")  # marks, posts, arrows and walls
_WORD = re.compile(r"[^\W\d_]{3,}")


class Excerpt(NamedTuple):
    """The rows of a maze, and where in the file they stand."""

    rows: list[str]
    line_numbers: Sequence[int]
    captions: list[str]  # the lines above the rows


def rows_of(text: str) -> list[str]:
    """The lines of a text, however they end, without the empty ones and fences at the end."""
    for ending in ("\r\r\n", "\r\n", "\r") if "\r" in text else ():
        text = text.replace(ending, "\n")
    rows = text.split("\n")
    while rows and not _is_filled(rows[-1]):
        rows.pop()
    return rows


def excerpt_of(rows: list[str], least: int = 2) -> Excerpt:
    """The rows without their title, size line, code fence and closing remarks. At `least` so many must be left."""
    filled = [number for number, row in enumerate(rows) if _is_filled(row)]
    above = _count_captions([rows[number] for number in filled[: MAX_CAPTIONS + 2]])
    below = _count_captions([rows[number] for number in filled[above:][::-1][: MAX_CAPTIONS + 2]])
    drawn = filled[above : len(filled) - below]
    if not filled:
        raise SpanmazeError("it is empty. Save the maze again.", code="file.empty")
    if len(drawn) < least:
        raise no_maze("it has no rows of walls", code="text.noWalls")
    double_spaced = len(drawn) > 2 and drawn == list(range(drawn[0], drawn[-1] + 1, 2))
    kept = range(drawn[0], drawn[-1] + 1, 2 if double_spaced and not rows[drawn[0] + 1] else 1)
    numbers = range(kept.start + 1, kept.stop + 1, kept.step)
    return Excerpt(_unquoted([rows[number] for number in kept]), numbers, [rows[number] for number in filled[:above]])


def are_captions(rows: list[str]) -> bool:
    """Whether these rows hold only what may stand above a maze: titles, sizes, fences and empty lines."""
    filled = list(filter(_is_filled, rows))
    return _count_captions(filled) == len(filled)


def _is_filled(row: str) -> bool:
    return not _EMPTY.fullmatch(row) and not _FENCE.fullmatch(row)


def _unquoted(rows: list[str]) -> list[str]:
    """The rows of a program's list of strings, without their quotes. Other rows stay as they are."""
    return [_QUOTED.sub(r"\1", row) for row in rows] if all(map(_QUOTED.fullmatch, rows)) else rows


def _count_captions(rows: list[str]) -> int:
    """How many of the first rows are words or sizes. A matrix's size line is left to `matrix`."""
    is_matrix = sum(bool(_OF_DIGITS.match(row) or _HEX.fullmatch(row.strip())) for row in rows) > len(rows) / 2
    for count, (row, following) in enumerate(zip(rows[:MAX_CAPTIONS], [*rows[1:], ""], strict=False)):
        is_size = not is_matrix and (_NUMBERS.fullmatch(row) or _SIZE.fullmatch(row))
        is_underline = count and set(row) <= set("=-") and len(row) == len(rows[count - 1])
        if not (is_size or is_underline or _is_words(row, following)):
            return count
    return min(len(rows), MAX_CAPTIONS)


def _is_words(row: str, following: str) -> bool:
    """Whether a row is a caption. A row of the maze with a stray word in it is not, so it will be refused."""
    head = row[:200].strip()
    words = [set(word.lower()) for word in _WORD.findall(head) if word.lower() not in ("true", "false")]
    if not any(len(letters) > 2 and letters - _DRAWN_LETTERS for letters in words) or _HEX.fullmatch(head):
        return False
    if _COMMENT.fullmatch(head) and len(row) != len(following):
        return True
    if len(row) == len(following) and " " not in head and set(head) & set(following):  # a row of a maze in letters
        return False
    entries = re.findall(r"[\w.]+", head)
    if sum(not entry.strip("01.") for entry in entries) > len(entries) / 2:  # a row of a matrix
        return False
    begun_alike = not head[0].isalpha() and following.lstrip().startswith(head[0])  # both begin with the border
    mostly_letters = sum(map(str.isalpha, head)) >= len(head.replace(" ", "")) / 2
    return not begun_alike or (mostly_letters and len(row) != len(following))


def forbid_empty_rows(excerpt: Excerpt) -> None:
    """Refuse an empty line among the rows: it may part two mazes. A row of floor would still have its spaces."""
    shortest = min(len(row.rstrip()) for row in excerpt.rows if row.strip())
    for row, number in zip(excerpt.rows, excerpt.line_numbers, strict=True):
        if not row.strip() and len(row) < shortest:
            raise no_maze("line {line} is empty, and may part two mazes", code="text.emptyLine", line=number)
