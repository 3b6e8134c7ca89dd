"""Find the drawing in a text, and lay it out as an array of characters."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.memory import require_memory

MAX_CHARACTERS = 100_000_000  # rows times the longest row
MAX_CAPTIONS = 10  # lines above the drawing, and again below it
BYTES_A_CHARACTER = 24

_FENCE = re.compile(r"\s*((```|~~~)\w*|sep=.)\s*")  # Markdown's, and Excel's note of its separator
_EMPTY = re.compile(r"[\s,;]*")
_NUMBERS = re.compile(r"\s*(?!00)\d+([\s,;x×]+\d+){0,5}[\s,;]*")
_DRAWN_LETTERS = set("abefgopsvwx")  # marks, posts, arrows and walls
_WORD = re.compile(r"[^\W\d_]{3,}")


class Excerpt(NamedTuple):
    rows: list[str]
    line_numbers: Sequence[int]
    captions: list[str]  # the lines above the rows


class Sheet(NamedTuple):
    """A rectangle of code points, which knows where in the file each came from."""

    codes: Indices
    line_numbers: Sequence[int]

    def where(self, characters: str) -> Flags:
        table = np.zeros(0x110000, np.bool_)
        table[list(map(ord, characters))] = True
        return np.asarray(table[self.codes])

    def forbid(self, places: Flags, fault: str) -> None:
        """Refuse the text if any of `places` is set, and name the first."""
        if places.any():
            row, column = divmod(int(places.argmax()), places.shape[1])
            raise no_maze(f"{chr(self.codes[row, column])!r} on line {self.line_numbers[row]} {fault}")


def forbid_empty_rows(excerpt: Excerpt) -> None:
    """A row of floor has its spaces. An empty one has lost them, or is no row at all."""
    shortest = min(len(row.rstrip()) for row in excerpt.rows if row.strip())
    for row, number in zip(excerpt.rows, excerpt.line_numbers, strict=True):
        if not row.strip() and len(row) < shortest:
            raise no_maze(f"line {number} is empty, and may part two mazes")


def no_maze(cause: str) -> SpanmazeError:
    return SpanmazeError(f"it does not read as a maze: {cause}. Give one maze, in blocks, lines or 0 and 1.")


def excerpt_of(text: str) -> Excerpt:
    """The text without its title, size line, code fence and closing remarks."""
    rows = re.split(r"\r*\n|\r", text) if "\r" in text else text.split("\n")
    filled = [number for number, row in enumerate(rows) if not _EMPTY.fullmatch(row) and not _FENCE.fullmatch(row)]
    above = _count_captions([rows[number] for number in filled[: MAX_CAPTIONS + 2]])
    below = _count_captions([rows[number] for number in filled[above:][::-1][: MAX_CAPTIONS + 2]])
    drawn = filled[above : len(filled) - below]
    if len(drawn) < 2:
        raise no_maze("it has no rows of walls" if filled else "it is empty")
    double_spaced = len(drawn) > 2 and drawn == list(range(drawn[0], drawn[-1] + 1, 2))
    kept = range(drawn[0], drawn[-1] + 1, 2 if double_spaced and not rows[drawn[0] + 1] else 1)
    numbers = range(kept.start + 1, kept.stop + 1, kept.step)
    return Excerpt([rows[number] for number in kept], numbers, [rows[number] for number in filled[:above]])


def _count_captions(rows: list[str]) -> int:
    """How many of the first rows are words or sizes. A matrix tells its own size line from its entries."""
    is_matrix = sum(bool(re.match(r"[\W_]*([a-zA-Z][\s,;]*)?[01]", row)) for row in rows) > len(rows) / 2
    for count, (row, following) in enumerate(zip(rows[:MAX_CAPTIONS], [*rows[1:], ""], strict=False)):
        is_size = not is_matrix and _NUMBERS.fullmatch(row)
        is_underline = count and set(row) <= set("=-") and len(row) == len(rows[count - 1])
        if not (is_size or is_underline or _is_words(row, following)):
            return count
    return min(len(rows), MAX_CAPTIONS)


def _is_words(row: str, following: str) -> bool:
    """A word may also have strayed into a row of the maze. That row must be refused, never dropped."""
    head = row[:200].strip()
    if not any(set(word.lower()) - _DRAWN_LETTERS for word in _WORD.findall(head)):
        return False
    entries = re.findall(r"[\w.]+", head)
    if sum(not entry.strip("01.") for entry in entries) > len(entries) / 2:
        return False
    begun_alike = not head[0].isalpha() and following.lstrip().startswith(head[0])
    mostly_letters = sum(map(str.isalpha, head)) >= len(head.replace(" ", "")) / 2
    return not begun_alike or (mostly_letters and len(row) != len(following))


def sheet_of(rows: list[str], line_numbers: Sequence[int]) -> Sheet:
    """Short rows are filled with spaces, and a margin that all rows share is cut off."""
    if any("\t" in row for row in rows):
        rows = _without_tabs(rows)
    width = max(len(row.rstrip()) for row in rows)
    margin = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    if len(rows) * width > MAX_CHARACTERS:
        raise TooLargeError(f"{len(rows):,} rows of {width:,} characters are past the limit of {MAX_CHARACTERS:,}.")
    require_memory(BYTES_A_CHARACTER * len(rows) * width, "reading this text", "Choose a smaller file.")
    joined = "".join(row[margin:width].ljust(width - margin) for row in rows)
    return Sheet(np.frombuffer(joined.encode("utf-32-le"), "<u4").reshape(len(rows), -1), line_numbers)


def _without_tabs(rows: list[str]) -> list[str]:
    """The tab width is the one that leaves the right edge straightest."""
    readings = {}
    for size in (8, 4, 2):
        expanded = [row.expandtabs(size).rstrip() for row in rows]
        margin, width = min(len(row) - len(row.lstrip()) for row in expanded if row), max(map(len, expanded))
        readings[tuple(row[margin:] for row in expanded)] = sum(len(row) < width for row in expanded)
    best = [reading for reading, ragged in readings.items() if ragged == min(readings.values())]
    if len(best) > 1:
        raise SpanmazeError("the width of its tabs is unclear. Replace them with spaces.")
    return list(best[0])
