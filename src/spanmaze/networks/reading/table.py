"""Text as rows of cells, each row with its line number."""

import csv
import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.errors import Phrase
from spanmaze.base.progress import report
from spanmaze.networks.reading.column import Column, fault, packed
from spanmaze.networks.reading.numbers import is_number

HEAD = 200  # rows from which a reading is proposed. Every row must then fit it.
NOTATION = "-"  # stands in for a separator where edges are written as in homework
SEPARATORS = {
    "\t": Phrase("tabs", code="read.tabs"),
    ";": Phrase("semicolons", code="read.semicolons"),
    "|": Phrase("bars", code="read.bars"),
    ",": Phrase("commas", code="read.commas"),
    " ": Phrase("spaces", code="read.spaces"),
    NOTATION: Phrase("signs", code="read.signs"),
}

_BLOCK = 2**17  # characters that are split at a time
_MARKED = re.compile(r"^[ \t]*[#%`]", re.MULTILINE)
_DECORATION = re.compile(r"sep=.|```\w*|(?=.*(---|===|:-|-:|\|-+\|))[-+|:= ]+")
_NAME, _WEIGHT = r"([^-–—\s,;:=|()\[\]{}<>→↔]+)", r"\s*([^\s:=;]*[^\s:=;,])[;,]?"
_WORDS = r"([^\W\d](?:[^\s,;|:=]| (?=\w))*?)"
_JOIN = r"(?:<?--?>?|[–—→↔])"
_NOTATIONS = [
    re.compile(rf"[(\[{{]\s*([^,()]+?)\s*,\s*([^,()]+?)\s*[)\]}}]\s*[:=,]?{_WEIGHT}"),  # (A, B) 4
    re.compile(rf"\(\s*{_NAME}\s*,\s*{_NAME}\s*,\s*([^\s,()]+)\s*\)[;,]?"),  # (A, B, 4)
    re.compile(rf"{_NAME}\s*{_JOIN}\s*{_NAME}\s*[\s:=,]{_WEIGHT}"),  # A-B 4
    re.compile(rf"{_WORDS} {_JOIN} {_WORDS} ?[ :=]{_WEIGHT}"),  # New York - Boston: 4
    re.compile(rf"{_NAME}(?:\s*,\s*|\s+){_NAME}\s*[:=]{_WEIGHT}"),  # A B: 4
]


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str
    is_comment: bool = False

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def numbers(self) -> int:
        return sum(map(is_number, self.cells))

    @property
    def extent(self) -> int:
        """The number of cells, less the empty ones at the end."""
        return next((place for place in range(len(self.cells), 0, -1) if self.cells[place - 1]), 0)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Mend: TypeAlias = Callable[[Row], list[str]]


class Table:
    """`comments` says whether a line that begins with # or % is one. Those passed over gather in `skipped`."""

    def __init__(self, text: str, separator: str | None = None, comments: bool = True) -> None:
        self.text, self.comments = text, comments
        self.separator = separator or self._usual_separator()
        self.skipped: list[Row] = []

    def rows(self) -> Iterator[Row]:
        """Every row, the empty ones and the comments too."""
        return chain.from_iterable(self._rows_in(block, numbers) for numbers, block in self._blocks())

    @cached_property
    def head(self) -> list[Row]:
        """The first rows that hold something."""
        return list(islice((row for row in self.rows() if row.filled and not row.is_comment), HEAD))

    def columns(self, first_line: int, width: int, places: Sequence[int], mend: Mend) -> list[Column]:
        """The cells at `places`, from `first_line` down. `mend` fills or refuses a row of another width."""
        contents, lines = [bytearray() for _ in places], array("q")
        for numbers, block in self._blocks():
            if numbers.start >= first_line and (parts := self._even_columns(block, len(numbers), width, places)):
                lines.frombytes(np.arange(numbers.start, numbers.stop, dtype=np.int64).tobytes())
            else:
                rows = [row for row in self._rows_in(block, numbers) if any(row.cells)]
                self.skipped += [row for row in rows if row.is_comment]
                rows = [row for row in rows if row.line >= first_line and not row.is_comment]
                cells = [row.cells if len(row.cells) == width else mend(row) for row in rows]
                parts = [packed(row[place] for row in cells) for place in places]
                lines.extend(row.line for row in rows)
            for content, part in zip(contents, parts, strict=True):
                content += part
        return [Column(content, lines) for content in contents]

    def cells_of(self, text: str) -> list[str]:
        """The cells of a line without quotes."""
        if self.separator in (" ", NOTATION):
            return (self.separator == NOTATION and _in_notation(text)) or text.split()
        return [cell.strip() for cell in text.split(self.separator)]

    def _even_columns(self, block: str, count: int, width: int, places: Sequence[int]) -> list[bytes] | None:
        """What going row by row would give, ten times as fast, if each of the `count` lines is a whole row."""
        mark = self.separator
        if mark == NOTATION or (any(sign in block for sign in "#%`") and _MARKED.search(block)):
            return None
        if '"' in block or (mark == " " and ("  " in block or "\t" in block or not block.isascii())):
            lines = block.split("\n")
            try:
                rows = list(map("\0".join, self._quoted(iter(lines)) if '"' in block else map(str.split, lines)))
            except csv.Error:
                return None
            block, mark = "\n".join(rows if len(rows) == count else ()), "\0"
        letters = np.frombuffer(bytearray(f"{block}\n", "utf-8"), np.uint8)
        ends = np.flatnonzero((letters == ord(mark)) | (letters == ord("\n")))
        if len(ends) % count or len(ends) < count * width:
            return None
        sizes = np.diff(ends, prepend=-1).reshape(count, -1)  # with the mark that ends the cell
        is_even = (letters[ends.reshape(count, -1)[:, -1]] == ord("\n")).all() and (sizes[:, width:] == 1).all()
        if not is_even or (sizes[:, :width] if mark == " " else sizes[:, places]).min() == 1:
            return None
        letters[ends] = 0
        column_of = np.tile(np.arange(sizes.shape[1], dtype=np.int32), count).repeat(sizes.ravel())
        return [letters[column_of == place].tobytes() for place in places]

    def _quoted(self, lines: Iterator[str]) -> Iterator[list[str]]:
        if among_spaces := self.separator in (" ", NOTATION):
            lines = (line.replace("\t", " ").strip() for line in lines)
        delimiter = " " if among_spaces else self.separator
        return csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)

    def _rows_in(self, block: str, numbers: range) -> Iterator[Row]:
        lines = zip(numbers, block.split("\n"), strict=True)
        for line, raw in lines:
            text = raw.strip()
            if self.comments and text[:1] in ("#", "%"):
                yield Row(line, self.cells_of(raw), text, is_comment=True)
            elif text[:1] in "s`-+|:=" and _DECORATION.fullmatch(text):
                yield Row(line, [], "")
            elif '"' not in text:
                yield Row(line, self.cells_of(raw), text)
            else:
                try:  # a quoted cell may go on in the next lines
                    cells = next(self._quoted(chain([raw.rstrip(" ")], (more for _, more in lines))))
                except csv.Error:
                    raise fault(line, "has a stray quote or an endless cell", code="row.quote") from None
                yield Row(line, [cell.strip() for cell in cells], text)

    def _blocks(self) -> Iterator[tuple[range, str]]:
        """The text in pieces, each with the numbers of its lines. None ends inside a quoted cell."""
        text, start, line = self.text, 0, 1
        while start < len(text):
            stop = text.find("\n", min(start + _BLOCK, len(text) - 1))
            while (closing := text.find('"', stop, stop + _BLOCK)) > 0 and text.count('"', start, stop) % 2:
                if (stop := text.find("\n", closing)) > start + 4 * _BLOCK:
                    break
            numbers = range(line, line + text.count("\n", start, stop) + 1)
            yield numbers, text[start:stop]
            start, line = stop + 1, numbers.stop
            report("Reading", start / len(text))

    def _usual_separator(self) -> str:
        """That of most lines. A tie goes to the later lines, since titles come first."""
        lines = (found[0][:2000] for found in re.finditer(r"[^\n]*\S[^\n]*", self.text))
        rows = (line for line in lines if not (self.comments and _MARKED.match(line)))
        found = Counter(filter(None, map(_separator_of, reversed(list(islice(rows, HEAD))))))
        return found.most_common(1)[0][0] if found else " "


def _separator_of(line: str) -> str | None:
    line = re.sub(r'"[^"]*"', "q", line).strip(" ")
    if (cells := _in_notation(line)) and is_number(cells[2]):
        return NOTATION
    words = line.split()
    if "\t" in line and not re.search("[,;|]\t", line):
        return " " if line.count("\t") == 1 and len(words) == 3 and is_number(words[2]) else "\t"
    if len(words) > 1 and all(is_number(word) and word[-1] != "," for word in words if "," in word):
        line = line.replace(",", "")  # decimal commas
    return next((separator for separator in ";|, " if separator in line), None)


def _in_notation(line: str) -> list[str] | None:
    text = line.strip()
    if len(text) > 200:  # a long line would take the patterns too long
        return None
    return next((list(found.groups()) for form in _NOTATIONS if (found := form.fullmatch(text))), None)
