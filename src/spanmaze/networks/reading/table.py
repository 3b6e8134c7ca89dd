"""Text as rows of cells, each row with its line number."""

import csv
import re
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.progress import report
from spanmaze.networks.reading.column import Column, fault, packed
from spanmaze.networks.reading.numbers import is_number
from spanmaze.networks.reading.separators import HEAD, MARKED, NOTATION, in_notation, usual_separator

_BLOCK = 2**17  # characters that are split at a time
# A line with no data: Excel's sep=;, a code fence, or a rule such as |---|---|.
_DECORATION = re.compile(r"sep=.|```\w*|(?=.*(---|===|:-|-:|\|-+\|))[-+|:= ]+")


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
    def has_digit(self) -> bool:
        return any(map(str.isdigit, self.text))

    @property
    def extent(self) -> int:
        """The number of cells, less the empty ones at the end."""
        return next((place for place in range(len(self.cells), 0, -1) if self.cells[place - 1]), 0)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


Mend: TypeAlias = Callable[[Row], list[str]]


def cells_in(rows: Sequence[Row]) -> Column:
    """All the cells of the rows, in reading order."""
    lines = np.repeat([row.line for row in rows], [len(row.cells) for row in rows])
    return Column(b"".join(packed(row.cells) for row in rows), lines)


class Table:
    """With `comments`, a line that begins with # or % is a comment. `columns` lists those that it met in `skipped`."""

    def __init__(self, text: str, separator: str | None = None, comments: bool = True) -> None:
        self.text, self.comments = text, comments
        self.separator = separator or usual_separator(text, comments)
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
            return (self.separator == NOTATION and in_notation(text)) or text.split()
        return [cell.strip() for cell in text.split(self.separator)]

    def _even_columns(self, block: str, count: int, width: int, places: Sequence[int]) -> list[bytes] | None:
        """The packed cells at `places`, split with NumPy, which is ten times as fast as going row by row.

        None unless each of the `count` lines is a whole row, with no empty cell among those wanted.
        """
        mark = self.separator
        if mark == NOTATION or (any(sign in block for sign in "#%`") and MARKED.search(block)):
            return None
        if '"' in block or (mark == " " and ("  " in block or "\t" in block or not block.isascii())):
            lines = block.split("\n")  # Python splits these, and they are joined again with one byte between cells
            try:
                rows = list(map("\0".join, self._quoted(iter(lines)) if '"' in block else map(str.split, lines)))
            except csv.Error:
                return None
            block, mark = "\n".join(rows if len(rows) == count else ()), "\0"
        letters = np.frombuffer(bytearray(f"{block}\n", "utf-8"), np.uint8)
        ends = np.flatnonzero((letters == ord(mark)) | (letters == ord("\n")))
        if len(ends) % count or len(ends) < count * width:
            return None
        sizes = np.diff(ends, prepend=-1).reshape(count, -1)  # each counts the cell's end, so an empty cell has size 1
        is_even = (letters[ends.reshape(count, -1)[:, -1]] == ord("\n")).all() and (sizes[:, width:] == 1).all()
        if not is_even or (sizes[:, :width] if mark == " " else sizes[:, places]).min() == 1:
            return None
        letters[ends] = 0  # as in `packed`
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
            # After an odd number of quotes a cell is still open, so go on to the line that closes it.
            while (closing := text.find('"', stop, stop + _BLOCK)) > 0 and text.count('"', start, stop) % 2:
                if (stop := text.find("\n", closing)) > start + 4 * _BLOCK:
                    break
            numbers = range(line, line + text.count("\n", start, stop) + 1)
            yield numbers, text[start:stop]
            start, line = stop + 1, numbers.stop
            report("Reading", start / len(text))
