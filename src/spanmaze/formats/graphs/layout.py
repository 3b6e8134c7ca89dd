"""Where the edges of a list begin, under its titles, counts and header."""

import re
from statistics import mode
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.columns import counts_rows, roles_of
from spanmaze.formats.graphs.headings import PANDAS, is_header
from spanmaze.formats.graphs.table import MAX_TITLES, Row, Table


class Layout(NamedTuple):
    first_line: int
    width: int
    ends: tuple[int, int]
    weight: int | None
    captions: list[Row]  # all that is above the first edge, but for a header that is beyond doubt
    has_header: bool = False  # beyond doubt


def layout_of(table: Table, choices: Choices) -> Layout:
    sample = table.sample
    if all(row.filled < 2 for row in sample):
        if 0 < len(sample) <= 2 and all(row.numbers for row in sample):
            return Layout(sample[-1].line + 1, 3, (0, 1), 2, sample)  # counts, and no edge
        raise SpanmazeError("no line holds two nodes. Give an edge a line: two nodes and a weight.")
    start, header = _beginning(table, choices.header)
    above, body = sample[:start], sample[start:]
    first_line = above[-1].line + 1 if above else 1
    if header is None:
        width = mode(len(row.cells) for row in body)
        names = _names_in_a_comment(table, body[0].line, width) if choices.header is None else None
        return Layout(first_line, width, *roles_of(names or [""] * width, body, choices), above)
    is_sure = choices.header or is_header(header.cells) or header.cells == PANDAS
    if _has_row_numbers(header, body, table.separator):
        header = Row(header.line, ["", *header.cells])
    captions = above[:-1] if is_sure else [*above[:-1], header]
    return Layout(first_line, len(header.cells), *roles_of(header.cells, body, choices), captions, is_sure)


def _beginning(table: Table, has_header: bool | None) -> tuple[int, Row | None]:
    """The index of the first edge, and the header. An edge has as many cells and numbers as most rows do."""
    sample = table.sample
    full = min(3, mode(row.filled for row in reversed(sample) if row.filled > 1))
    first_full = next(index for index, row in enumerate(sample) if row.filled >= full)
    if has_header is False:
        return first_full, None
    lead = [(index, row) for index, row in enumerate(sample[: MAX_TITLES + 1]) if row.filled >= full]
    if sample[0].cells == PANDAS and sample[-1].cells[0]:
        return 1, sample[0]
    for index, row in reversed(lead):
        is_sentence = table.separator == " " and len(row.cells) > len(sample[-1].cells)
        if is_header(row.cells) and not is_sentence:
            return index + 1, row

    numbers = min(full, mode(row.numbers for row in reversed(sample[first_full:])))
    start = next((index for index, row in lead if row.numbers >= numbers), first_full)
    first, rest = sample[start], sample[start + 1 :]
    if start and sample[start - 1].filled >= full and len(first.cells) - len(sample[start - 1].cells) in (0, 1):
        return start, sample[start - 1]
    if has_header:
        return start + 1, first
    if rest and _stands_apart(first, rest):
        raise first.fault("may be an edge or the names of the columns", "Pass --header or --no-header.")
    return start, None


def _stands_apart(first: Row, rest: list[Row]) -> bool:
    """Without a weight to tell them by, or with columns numbered by pandas, a header has the form of an edge."""
    if first.cells == PANDAS[1:]:
        return any(not any(row.cell(column).isdigit() for row in rest) for column in range(3))
    return not first.numbers and {cell for row in rest for cell in row.cells}.isdisjoint(filter(None, first.cells))


def _has_row_numbers(header: Row, body: list[Row], separator: str) -> bool:
    """R's `write.table` gives that column no name. Among commas, the extra cell may be half of `1,5`."""
    is_short = len(header.cells) > 2 and all(len(row.cells) == len(header.cells) + 1 for row in body)
    return bool(body) and is_short and separator != "," and counts_rows([row.cells[0] for row in body])


def _names_in_a_comment(table: Table, first_line: int, width: int) -> list[str] | None:
    """NumPy and SNAP write the header as the last comment above the edges."""
    cells = next((table.tidy(*raw).cells for raw in table.raw_rows() if raw[0] >= first_line - 1), [])
    if not cells or not table.is_comment(cells):
        return None
    names = [re.sub(r"^[#%]+\s*", "", cell) for cell in cells]
    names = names[1:] if len(names) > width and not names[0] else names
    return names if len(names) == width and is_header(names) else None
