"""Which lines of a list are its titles, its header, its comments and its rows."""

import re
from collections.abc import Callable, Collection
from itertools import takewhile
from statistics import mode
from typing import NamedTuple

from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault
from spanmaze.networks.reading.numbers import is_number
from spanmaze.networks.reading.table import NOTATION, SEPARATORS, Row, Table

MAX_TITLES = 20
ASK_HEADER = "Pass --header or --no-header."

_NO_WEIGHT = re.compile(r"\W*(n/?a|nan|null|none|tb[acd]|unknown|[ilox]+)?\W*", re.IGNORECASE)  # heads no column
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

    def describe(self, table: Table) -> str:
        """The separator, the header and what was skipped."""
        header = Phrase("no header", code="read.noHeader")
        if self.header:
            header = Phrase("header on line {line}", code="read.header", line=self.header.line)
        comments = [row for row in table.skipped if not self.header or row.line != self.header.line]
        return Phrase(
            "parted by {separator}; {header}{skipped}",
            code="read.table",
            separator=SEPARATORS[table.separator],
            header=header,
            skipped=skipped(self.above, comments),
        )


def skipped(titles: list[Row], comments: list[Row]) -> str:
    """The end of a `read as` line."""
    title = Phrase("; skipped the title{s} on line{s} {lines}", code="read.titles", s=_s(titles), lines=_lines(titles))
    comment = Phrase(
        "; skipped the comment{s} on line{s} {lines}", code="read.comments", s=_s(comments), lines=_lines(comments)
    )
    return Phrase("{one}{other}", code="read.both", one=title if titles else "", other=comment if comments else "")


def _s(rows: list[Row]) -> str:
    return "s" * (len(rows) > 1)


def _lines(rows: list[Row]) -> str | list[str]:
    first = [str(row.line) for row in rows[:5]]
    if len(rows) <= 5:
        return first
    return Phrase("{first} and {more:,} more", code="read.more", first=first, more=len(rows) - 5)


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
    """The one way in which the table can begin. Its titles are checked later, once the nodes are known."""
    rows = table.head
    usual = [row for row in reversed(rows) if row.filled > 1]
    if not usual:
        raise SpanmazeError(
            "no line holds two nodes. Give an edge a line: two nodes and a weight.", code="graph.noEdges"
        )
    width = mode(len(row.cells) for row in usual)
    filled, numbers = (min(3, mode(counts)) for counts in ([r.filled for r in usual], [r.numbers for r in usual]))
    full = [index for index, row in enumerate(rows) if row.filled >= filled and row.extent <= width]
    first = next((index for index in full if rows[index].numbers >= min(numbers, filled)), 0)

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

    for index, row in reversed(list(enumerate(rows[: MAX_TITLES + 1]))):
        fits = table.separator not in (" ", NOTATION) or width - len(row.cells) in (0, 1)
        is_sure = has_header or ("weight" in meanings(row.cells)[2:] and not row.numbers)
        is_placed = fits and (index <= first or not row.numbers)
        if is_placed and has_column_words(row) and (is_sure or not names_a_node(index)):
            return index
    above = rows[first - 1]
    is_wording = not (_has_digit(above) or _NO_WEIGHT.fullmatch(above.cell(above.extent - 1)))
    if is_under_full_row and (has_header or (is_wording and not names_a_node(first - 1))):
        return first - 1
    numbering = [str(place) for place in range(width)]
    if has_header or rows[first].cells == ["", *numbering[:-1]]:  # as pandas writes it, with its row numbers
        return first
    if first == 0 and rows[0].cells == numbering and table.separator in (",", *";\t" * (width > 2)):
        raise fault(
            rows[0].line, "may be an edge, or pandas' names for the columns", ASK_HEADER, code="row.edgeOrHeader"
        )
    return None


def _header_in_a_comment(table: Table, first: Row, width: int) -> Row | None:
    """NumPy and SNAP write the header as the last comment above the rows."""
    for row in [row for row in takewhile(lambda row: row.line < first.line, table.rows()) if row.filled][-1:]:
        header = row._replace(cells=table.cells_of(row.text.lstrip("#% ")))
        if row.is_comment and len(header.cells) == width and has_column_words(header) and not header.numbers:
            return header
    return None


def check_titles(table: Table, titles: list[Row], below: list[Row], has_header: bool, nodes: Collection[str]) -> None:
    """Refuse a line above the table that could be a mistyped row. `below` are the table's first rows."""
    first, second = (below[0].line, below[:2][-1].line) if below else (0, 0)
    empty = [row.line for row in takewhile(lambda row: row.line < second, table.rows()) if not any(row.cells)]
    apart = max(empty, default=0) if all(line < first for line in empty) else 0  # not where all rows are spaced out
    for row in reversed(titles):
        words = row.cells[: row.extent] if row.filled > 1 else re.findall(r"[^\s,;:|()=-]+", row.text)
        if has_header or row.line < apart:
            is_weighted = len(words) == 3 and is_number(words[2])
            is_title = sum(word in nodes for word in words[:2]) < (1 if is_weighted else 2)
        else:
            pieces = {*row.cells, *words}
            if not any(map(_has_digit, below)):  # with no weight to give it away, a lost separator leaves one word
                cuts = range(1, min(len(row.text), 200))
                pieces |= {row.text[:cut] for cut in cuts} | {row.text[-cut:] for cut in cuts}
            is_phrase = row.filled == 1 or (" ".join(row.cells) in row.text and not _NO_WEIGHT.fullmatch(row.cells[-1]))
            is_title = is_phrase and not _has_digit(row) and not any(piece in nodes for piece in pieces)
        if not is_title:
            way_out = "Mend it. If it is a title, put an empty line under it; if it names the columns, pass --header."
            raise fault(row.line, "is not a row like those below it", way_out, code="row.unlike")


def columns_of(table: Table, heading: Heading, places: list[int]) -> list[Column]:
    """A row may lack only notes at its end. If it could lack a number, a lost separator would go unseen."""
    numeric = [place for place in range(heading.width) if any(map(is_number, heading.cells(place)))]
    fewest = max(places + numeric) + 1 if max(places) in numeric else heading.width

    def mend(row: Row) -> list[str]:
        if row.extent > heading.width or len(row.cells) < fewest:
            cause = "has {count} cells, not {width}" if len(row.cells) > 1 else "has {count} cell, not {width}"
            raise fault(
                row.line,
                cause,
                "Mend it, and quote any name that holds a separator.",
                code="row.cells",
                count=len(row.cells),
                width=heading.width,
            )
        return row.cells + [""] * (heading.width - len(row.cells))

    first_line = heading.body[0].line if heading.body else len(table.text) + 1
    return table.columns(first_line, heading.width, places, mend)


def check_comments(table: Table, heading: Heading, choices: Choices, is_like_a_row: Callable[[Row], bool]) -> None:
    """Ask about a comment that could be a row whose first name begins with # or %."""
    for row in table.skipped if choices.comments is None else ():
        is_below_header = heading.header is None or row.line > heading.header.line
        is_lone_mark = table.separator.isspace() and not row.cells[0].strip("#%")
        if is_below_header and not is_lone_mark and row.extent <= heading.width and is_like_a_row(row):
            cause = "may be a comment, or a row with the name {name!r}"
            raise fault(
                row.line, cause, "Pass --comments or --no-comments.", code="row.commentOrEdge", name=row.cells[0][:40]
            )


def _has_digit(row: Row) -> bool:
    return any(map(str.isdigit, row.text))
