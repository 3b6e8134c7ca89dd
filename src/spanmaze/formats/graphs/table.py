"""Text as rows of cells, each row with its line number."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.progress import report
from spanmaze.formats.graphs.numbers import is_number

SEPARATORS = "\t;,| "  # the earlier wins, since a cell may hold the later
SAMPLE = 200  # rows that decide how a table is read
MAX_TITLES = 10

_COMMENT = re.compile(r"[#%]+\s|[#%]+[-=*]*$|sep=|```")
_MARKDOWN_RULE = re.compile(r":?-{2,}:?|:-:?|-:")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def numbers(self) -> int:
        return sum(map(is_number, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def fault(self, cause: str, way_out: str = "Mend or delete it.") -> SpanmazeError:
        return SpanmazeError(f"line {self.line} {cause}. {way_out}")


@dataclass(frozen=True)
class Table:
    content: bytes
    separator: str

    def raw_rows(self) -> Iterator[tuple[int, list[str]]]:
        """Every row as it stands, for a long file, where tidying each would double the time."""
        stream = io.BytesIO(self.content)
        lines = io.TextIOWrapper(stream, "utf-8", newline="")
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
                if not line & 0xFFFF:
                    report("Reading edges", stream.tell() / len(self.content))
        except csv.Error as error:
            raise Row(line, []).fault(f"has a stray quote or an endless cell ({error})") from None

    def without(self, character: str) -> "Table":
        return Table(self.content.replace(character.encode(), b""), self.separator)

    def tidy(self, line: int, cells: list[str]) -> Row:
        cells = [cell.strip() for cell in cells]
        return Row(line, [cell for cell in cells if cell] if self.separator == " " else cells)

    def is_comment(self, cells: list[str]) -> bool:
        """`#tag` may be a node, and so may `#` before a comma, so a comment needs its space."""
        if not cells or (cells[0] in ("#", "%") and any(cells[1:]) and not self.separator.isspace()):
            return False
        if self.separator == "|" and any(cells) and all(map(_MARKDOWN_RULE.fullmatch, filter(None, cells))):
            return True
        return _COMMENT.match(cells[0]) is not None

    def rows(self) -> Iterator[Row]:
        """The rows that are neither empty nor comments."""
        return (row for raw in self.raw_rows() if (row := self.tidy(*raw)).filled and not self.is_comment(row.cells))

    @cached_property
    def sample(self) -> list[Row]:
        return list(islice(self.rows(), SAMPLE))


def table_of(text: str, separator: str | None = None) -> Table:
    if not text or text.isspace():
        raise SpanmazeError("it is empty. Give an edge a line: two nodes and a weight.")
    separator = separator or _separator(text)
    if separator == " ":
        text = text.replace("\t", " ").replace("\xa0", " ")
    return Table(text.encode(), separator)


def _separator(text: str) -> str:
    """The one that gives rows with two nodes and a number; failing that, with two nodes.

    `csv.Sniffer` would take decimal commas for separators.
    """
    lines = (line[:10_000] for line in re.split("[\r\n]+", text[:1_000_000]) if not _COMMENT.match(line))
    sample = list(islice(lines, SAMPLE))
    weighted, paired = {}, {}
    for separator in SEPARATORS:
        spaced = (line.replace("\t", " ").strip() for line in sample) if separator == " " else sample
        rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in spaced]
        weighted[separator] = sum(len(row) > 2 and any(map(is_number, row)) for row in rows)
        paired[separator] = sum(len(row) > 1 for row in rows)
    votes = weighted if 3 * max(weighted.values()) > max(paired.values()) else paired
    return next(separator for separator in SEPARATORS if 2 * votes[separator] >= max(votes.values()))
