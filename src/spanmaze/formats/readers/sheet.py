"""Find the drawing in a text, and lay it out as an array of characters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import Phrase, SpanmazeError, TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers.legend import spelling_of

MAX_CHARACTERS = 100_000_000  # rows times the longest row
MAX_CAPTIONS = 10  # lines above the drawing, and again below it
BYTES_PER_CHARACTER = 24
_SAMPLE = 10_000  # characters
_BATCH = 1 << 18  # characters that are counted at once, so that they stay in the processor's cache

# Markdown's fence, Excel's note of its separator, and the brackets round a list in a program.
_FENCE = re.compile(r"\s*+((```|~~~)\w*|sep=.|(\w[\w \[\]:.*]{,60}= ?)?[\[{]|[\]}];?)\s*")
_EMPTY = re.compile(r'[\s,;"]*+')
_COMMENT = re.compile(r"(#|//) [^#]*")
_QUOTED = re.compile(r"""\s*["']([^"',;]+)["'],?\s*""")
_NUMBERS = re.compile(r"\s*(?!00)\d+([\s,;x×]+\d+){0,5}[\s,;]*")
_SIZE = re.compile(r"\s*([1-9]\d*) ?[x×] ?([1-9]\d*)\D.{,9}")  # and a few symbols after it, as in `9x11# .12`
_OF_DIGITS = re.compile(r"""[\s,;|\[("'+-]*([a-zA-Z][\s,;]*)?\d""")
_HEX = re.compile(r"[\da-fA-F]+")
_DRAWN_LETTERS = set("abefgopsvwx")  # marks, posts, arrows and walls
_WORD = re.compile(r"[^\W\d_]{3,}")


class Excerpt(NamedTuple):
    rows: list[str]
    line_numbers: Sequence[int]
    captions: list[str]  # the lines above the rows


@dataclass(frozen=True)
class Sheet:
    """A rectangle of code points, which knows where in the file each came from."""

    codes: Indices
    line_numbers: Sequence[int]

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each character occurs, the commonest first."""
        counts = _counted(self.codes.ravel())
        present = np.flatnonzero(counts)
        return {chr(code): int(counts[code]) for code in present[np.argsort(-counts[present], kind="stable")]}

    def where(self, characters: str) -> Flags:
        """The places of these characters. Those that follow one another in the sheet's alphabet are found together."""
        places = np.zeros(self.codes.shape, np.bool_)
        for is_wanted, neighbours in groupby(sorted(self.counts), characters.__contains__):
            if is_wanted:
                first, *others = map(ord, neighbours)
                places |= (self.codes >= first) & (self.codes <= others[-1]) if others else self.codes == first
        return places

    def first(self, places: Flags) -> str:
        """Words for the first of `places`, such as "'x' on line 3"."""
        row, column = divmod(int(places.argmax()), places.shape[1])
        character = chr(self.codes[row, column])
        line = self.line_numbers[row]
        if character == " ":
            return Phrase("a space or an empty entry on line {line}", code="place.space", line=line)
        return Phrase("{symbol!r} on line {line}", code="place.symbol", symbol=spelling_of(character), line=line)

    def forbid_all_but(self, characters: str, fault: str, code: str) -> None:
        if self.counts.keys() - set(characters):
            self.forbid(~self.where(characters), fault, code)

    def forbid(self, places: Flags, fault: str, code: str) -> None:
        """Refuse the text if any of `places` is set, and name the first."""
        if places.any():
            raise no_maze("{place} " + fault, code, place=self.first(places))


def _counted(codes: Indices) -> Indices:
    """How often each number occurs. Counting is slow, and a few characters fill most of a drawing.

    So those that are common in a sample are counted by comparison, and only the rest one by one.
    """
    sample = np.bincount(codes[:: len(codes) // _SAMPLE | 1])
    common = np.flatnonzero(sample > sample.sum() // 100).tolist() if len(codes) > _SAMPLE else []
    counts = np.zeros(int(codes.max(initial=0)) + 1, np.intp)
    for first in range(0, len(codes), _BATCH):
        batch = codes[first : first + _BATCH]
        is_rare = np.ones(len(batch), np.bool_)
        for code in common:
            places = batch == code
            counts[code] += np.count_nonzero(places)
            is_rare ^= places
        counts += np.bincount(batch[is_rare], minlength=len(counts))
    return counts


def forbid_empty_rows(excerpt: Excerpt) -> None:
    """Refuse an empty line among the rows: it may part two mazes. A row of floor would still have its spaces."""
    shortest = min(len(row.rstrip()) for row in excerpt.rows if row.strip())
    for row, number in zip(excerpt.rows, excerpt.line_numbers, strict=True):
        if not row.strip() and len(row) < shortest:
            raise no_maze("line {line} is empty, and may part two mazes", code="text.emptyLine", line=number)


def no_maze(cause: str, code: str, **values: object) -> SpanmazeError:
    return SpanmazeError(
        f"it does not read as a maze: {cause}. Give one maze, or name its walls with --wall.", code, **values
    )


def rows_of(text: str) -> list[str]:
    """The lines of a text, however they end, without the empty ones at the end."""
    for ending in ("\r\r\n", "\r\n", "\r") if "\r" in text else ():
        text = text.replace(ending, "\n")
    rows = text.split("\n")
    while rows and (_EMPTY.fullmatch(rows[-1]) or _FENCE.fullmatch(rows[-1])):
        rows.pop()
    return rows


def excerpt_of(rows: list[str], least: int = 2) -> Excerpt:
    """The rows without their title, size line, code fence and closing remarks. At `least` so many must be left."""
    filled = [number for number, row in enumerate(rows) if not _EMPTY.fullmatch(row) and not _FENCE.fullmatch(row)]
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
    if sum(not entry.strip("01.") for entry in entries) > len(entries) / 2:
        return False
    begun_alike = not head[0].isalpha() and following.lstrip().startswith(head[0])
    mostly_letters = sum(map(str.isalpha, head)) >= len(head.replace(" ", "")) / 2
    return not begun_alike or (mostly_letters and len(row) != len(following))


def sheet_of(rows: list[str], line_numbers: Sequence[int]) -> Sheet:
    """The rows as a sheet. Short ones are filled with spaces, and a margin that all share is cut off."""
    if any("\t" in row for row in rows):
        rows = _without_tabs(rows)
    width = max(len(row.rstrip()) for row in rows)
    margin = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    check_size(len(rows), width)
    if not width:
        raise no_maze("it is empty", code="file.empty")
    joined = "".join(row[margin:width].ljust(width - margin) for row in rows)
    return Sheet(codes_of(joined).reshape(len(rows), -1), line_numbers)


def check_size(height: int, width: int) -> None:
    if height * width > MAX_CHARACTERS:
        raise TooLargeError(
            "{height:,} rows of {width:,} characters are past the limit of {limit:,}.",
            code="text.large",
            height=height,
            width=width,
            limit=MAX_CHARACTERS,
        )
    require_memory(BYTES_PER_CHARACTER * height * width, "reading this text", "Choose a smaller file.")


def codes_of(text: str) -> Indices:
    """The code point of each character, in as few bytes as the highest needs."""
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    codes = np.array([text]).view(np.uint32)[: len(text)]  # NumPy keeps a string as its code points
    return codes.astype(np.min_scalar_type(codes.max()))


def _without_tabs(rows: list[str]) -> list[str]:
    """The rows with spaces for tabs, at the tab width that leaves the right edge straightest."""
    readings = {}
    for size in (8, 4, 2):
        expanded = [row.expandtabs(size).rstrip() for row in rows]
        margin, width = min(len(row) - len(row.lstrip()) for row in expanded if row), max(map(len, expanded))
        readings[tuple(row[margin:] for row in expanded)] = sum(len(row) < width for row in expanded)
    best = [reading for reading, ragged in readings.items() if ragged == min(readings.values())]
    if len(best) > 1:
        raise SpanmazeError("the width of its tabs is unclear. Replace them with spaces.", code="text.tabs")
    return list(best[0])
