"""Where the header and the rows of a list begin, and what the names in its header mean."""

import re
from itertools import takewhile
from statistics import mode
from typing import NamedTuple

from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.reading.column import Column, fault
from spanmaze.networks.reading.numbers import is_number
from spanmaze.networks.reading.separators import NOTATION
from spanmaze.networks.reading.table import Row, Table

MAX_TITLES = 20
ASK_HEADER = "Pass --header or --no-header."
TOTAL = re.compile(r"(grand |sub)?(total|sum|average|mean)s?:?", re.IGNORECASE)
# What people write for a missing weight, and the letters that they mistype for digits. No column has such a name.
NO_WEIGHT = re.compile(r"\W*(n/?a|nan|null|none|tb[acd]|unknown|[ilox]+)?\W*", re.IGNORECASE)

_NODE = "(node|vertex|id|name|city|town|site|station|place|point|location|airport)"
_SIDE = "(source|target|src|dst|dest|destination|origin|from|to|start|end|head|tail)"
_WORDS = {
    "end": rf"{_SIDE}{_NODE}*|{_NODE}([12ab]|from|to)",
    "weight": "(edge)?(weight|cost|dist|distance|length|price|value|km|miles)s?",
    "index": "(edge|row)?(id|no|nr|index|number)?|unnamed0",
    "x": "(pos|coord)?x(pos|coord|coordinate)?|easting",
    "y": "(pos|coord)?y(pos|coord|coordinate)?|northing",
    "z": "(pos|coord)?z(pos|coord|coordinate)?",
    "latitude": f"({_NODE}|stop)?lat(itude)?(deg)?",
    "longitude": f"({_NODE}|stop)?(lon|lng|long|longitude)(deg)?",
    "position": "(gps)?coord(inate)?s|lat(itude)?(lon|lng|long|longitude)",  # both coordinates in one cell
}


class Heading(NamedTuple):
    above: list[Row]  # titles and counts
    header: Row | None
    body: list[Row]  # the first rows
    width: int

    @property
    def names(self) -> list[str]:
        return self.header.cells[: self.width] if self.header else [""] * self.width

    def cells(self, place: int) -> list[str]:
        return [row.cell(place) for row in self.body]

    def called(self, place: int) -> str:
        if self.names[place]:
            return Phrase("{name!r}", code="column.named", name=self.names[place][:30])
        return Phrase("column {number}", code="column.numbered", number=place + 1)


def meanings(cells: list[str]) -> list[str]:
    """What each name in a header says of its column, if anything.

    >>> meanings(["From city", "To city", "Cost (km)", "Notes"])
    ['end', 'end', 'weight', '']
    """
    words = [re.sub(r"[(\[].*|[\W_]", "", cell.casefold()) for cell in cells]
    if set(words) >= {"u", "v", "w"}:  # any one alone is more likely a node
        words = [{"u": "from", "v": "to", "w": "weight"}.get(word, word) for word in words]
    return [next((kind for kind, form in _WORDS.items() if re.fullmatch(form, word)), "") for word in words]


def has_column_words(row: Row) -> bool:
    """Whether the row names two ends, or holds no number and names a weight or coordinates."""
    kinds = meanings(row.cells)
    if kinds.count("end") == 2:
        return True
    has_weight = "weight" in kinds and row.filled > 2
    has_axes = set(kinds) >= {"x", "y"} or set(kinds) >= {"latitude", "longitude"}
    has_position = "position" in kinds and row.filled > 1  # alone, the word is a title
    return not row.numbers and (has_weight or has_axes or has_position)


def counts_rows(cells: list[str]) -> bool:
    """Whether the cells are 0, 1, 2, ... or 1, 2, 3, ..."""
    return any(cells == [str(first + row) for row in range(len(cells))] for first in (0, 1))


def heading_of(table: Table, has_header: bool | None) -> Heading:
    """The table's first rows, split at its header. Its titles are checked later, once the nodes are known."""
    rows = table.head
    usual = [row for row in reversed(rows) if row.filled > 1]
    if not usual:
        raise SpanmazeError(
            "no line holds two nodes. Give an edge a line: two nodes and a weight.", code="graph.noEdges"
        )
    # The list begins at the first row with as many filled cells, and as many numbers, as most rows have: up to three.
    width = mode(len(row.cells) for row in usual)
    filled = min(3, mode(row.filled for row in usual))
    numbers = min(filled, mode(row.numbers for row in usual))
    full = [index for index, row in enumerate(rows) if row.filled >= filled and row.extent <= width]
    first = next((index for index in full if rows[index].numbers >= numbers), 0)

    at = None if has_header is False else _header_at(table, first, width, has_header, first - 1 in full)
    if at is None:
        header = _header_in_a_comment(table, rows[first], width) if has_header is None else None
        return Heading(rows[:first], header, rows[first:], width)
    header, body = rows[at], rows[at + 1 :]
    is_short = len(header.cells) == width - 1 and table.separator != ","
    if is_short and counts_rows([row.cells[0] for row in body]):  # R gives its row numbers no name
        header = header._replace(cells=["", *header.cells])
    return Heading(rows[:at], header, body, header.extent)


def _header_at(table: Table, first: int, width: int, has_header: bool | None, is_under_full_row: bool) -> int | None:
    """The index of the header in the table's head. Row `first` is the first that has the form of an edge."""
    rows = table.head

    def names_a_node(index: int) -> bool:
        words = {cell for cell in rows[index].cells if any(map(str.isalpha, cell))}
        return any(words.intersection(row.cells) for row in rows[index + 1 :])

    # It is the lowest row with column words,
    for index, row in reversed(list(enumerate(rows[: MAX_TITLES + 1]))):
        fits = table.separator not in (" ", NOTATION) or width - len(row.cells) in (0, 1)  # or else it is a sentence
        is_sure = has_header or ("weight" in meanings(row.cells)[2:] and not row.numbers)
        is_placed = fits and (index <= first or not row.numbers)
        if is_placed and has_column_words(row) and (is_sure or not names_a_node(index)):
            return index
    # or a row of any other words just above the edges,
    above = rows[first - 1]
    is_wording = not (above.has_digit or NO_WEIGHT.fullmatch(above.cell(above.extent - 1)))
    if is_under_full_row and (has_header or (is_wording and not names_a_node(first - 1))):
        return first - 1
    # or a row that looks like an edge.
    numbering = [str(place) for place in range(width)]
    if has_header or rows[first].cells == ["", *numbering[:-1]]:  # as pandas writes it, with its row numbers
        return first
    may_be_from_pandas = table.separator == "," or (table.separator in ";\t" and width > 2)
    if first == 0 and rows[0].cells == numbering and may_be_from_pandas:
        raise fault(
            rows[0].line, "may be an edge, or pandas' names for the columns", ASK_HEADER, code="row.edgeOrHeader"
        )
    return None


def _header_in_a_comment(table: Table, first: Row, width: int) -> Row | None:
    """NumPy and SNAP write the header as the last comment above the rows."""
    above = [row for row in takewhile(lambda row: row.line < first.line, table.rows()) if row.filled]
    if not above or not above[-1].is_comment:
        return None
    header = above[-1]._replace(cells=table.cells_of(above[-1].text.lstrip("#% ")))
    return header if len(header.cells) == width and has_column_words(header) and not header.numbers else None


def columns_of(table: Table, heading: Heading, places: list[int]) -> list[Column]:
    """The cells at `places`, in every row of the list.

    A row may lack only notes at its end. If it could lack a number, a lost separator would go unseen.
    """
    numeric = [place for place in range(heading.width) if any(map(is_number, heading.cells(place)))]
    fewest = max(places + numeric) + 1 if max(places) in numeric else heading.width

    def mend(row: Row) -> list[str]:
        if row.extent > heading.width or len(row.cells) < fewest:
            cause = "has {count} cells, not {width}" if len(row.cells) > 1 else "has {count} cell, not {width}"
            way_out = "Mend it, and quote any name that holds a separator."
            raise fault(row.line, cause, way_out, code="row.cells", count=len(row.cells), width=heading.width)
        return row.cells + [""] * (heading.width - len(row.cells))

    first_line = heading.body[0].line if heading.body else len(table.text) + 1
    return table.columns(first_line, heading.width, places, mend)
