"""The titles and comments that a reading skips. None may be a row in disguise, and the user is told of them all."""

import re
from collections.abc import Callable, Collection
from itertools import takewhile

from spanmaze.base.errors import Phrase
from spanmaze.networks.reading.column import fault
from spanmaze.networks.reading.heading import NO_WEIGHT, Heading
from spanmaze.networks.reading.numbers import is_number
from spanmaze.networks.reading.separators import SEPARATORS
from spanmaze.networks.reading.table import Row, Table


def check_above_header(table: Table, heading: Heading, is_like_a_row: Callable[[Row], bool], thing: str) -> None:
    """Refuse a row above the header, as where two files were pasted together. `thing` is "an edge" or "a point"."""
    if not (header := heading.header):
        return
    is_repeated = any(row.cells == header.cells for row in heading.above)
    if table.separator == " " and not is_repeated:  # among spaces, "Roads of 2024" has the form of a row too
        return
    for row in heading.above:
        if is_like_a_row(row) and row.extent <= heading.width:
            cause = f"is {thing} above the header on line {{header}}"
            raise fault(row.line, cause, "Move or delete one.", code="row.aboveHeader", header=header.line)


def check_titles(table: Table, titles: list[Row], below: list[Row], has_header: bool, nodes: Collection[str]) -> None:
    """Refuse a line above the table that could be a mistyped row. `below` are the table's first rows."""
    gap = _gap_above(table, below)
    for row in reversed(titles):
        words = row.cells[: row.extent] if row.filled > 1 else re.findall(r"[^\s,;:|()=-]+", row.text)
        if has_header or row.line < gap:  # it stands apart, so it is a title unless it is much like an edge
            is_weighted = len(words) == 3 and is_number(words[2])
            is_title = sum(word in nodes for word in words[:2]) < (1 if is_weighted else 2)
        else:  # it is a title only if it is nothing like one
            pieces = {*row.cells, *words}
            if not any(other.has_digit for other in below):  # AB may then be the row A,B without its separator
                cuts = range(1, min(len(row.text), 200))
                pieces |= {row.text[:cut] for cut in cuts} | {row.text[-cut:] for cut in cuts}
            is_phrase = row.filled == 1 or (" ".join(row.cells) in row.text and not NO_WEIGHT.fullmatch(row.cells[-1]))
            is_title = is_phrase and not row.has_digit and not any(piece in nodes for piece in pieces)
        if not is_title:
            way_out = "Mend it. If it is a title, put an empty line under it; if it names the columns, pass --header."
            raise fault(row.line, "is not a row like those below it", way_out, code="row.unlike")


def _gap_above(table: Table, rows: list[Row]) -> int:
    """The last empty line above the rows. 0 if there is none, or if the rows themselves are spaced out."""
    first, second = (rows[0].line, rows[:2][-1].line) if rows else (0, 0)
    empty = [row.line for row in takewhile(lambda row: row.line < second, table.rows()) if not any(row.cells)]
    return empty[-1] if empty and empty[-1] < first else 0


def check_comments(table: Table, heading: Heading, is_like_a_row: Callable[[Row], bool]) -> None:
    """Ask about a comment that could be a row whose first name begins with # or %."""
    for row in table.skipped:
        is_below_header = heading.header is None or row.line > heading.header.line
        is_lone_mark = table.separator.isspace() and not row.cells[0].strip("#%")
        if is_below_header and not is_lone_mark and row.extent <= heading.width and is_like_a_row(row):
            cause, way_out = "may be a comment, or a row with the name {name!r}", "Pass --comments or --no-comments."
            raise fault(row.line, cause, way_out, code="row.commentOrEdge", name=row.cells[0][:40])


def describe_list(table: Table, heading: Heading) -> str:
    """The part of a `read as` line that gives the separator, the header and what was skipped."""
    header = Phrase("no header", code="read.noHeader")
    if heading.header:
        header = Phrase("header on line {line}", code="read.header", line=heading.header.line)
    comments = [row for row in table.skipped if not heading.header or row.line != heading.header.line]
    return Phrase(
        "parted by {separator}; {header}{skipped}",
        code="read.table",
        separator=SEPARATORS[table.separator],
        header=header,
        skipped=describe_skipped(heading.above, comments),
    )


def describe_skipped(titles: list[Row], comments: list[Row]) -> str:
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
