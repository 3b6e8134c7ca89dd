"""Whether a table is an adjacency matrix or a list of edges."""

from collections.abc import Iterator
from statistics import mode

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs import labelled
from spanmaze.formats.graphs.adjacency import Matrix
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.grids import (
    are_names,
    are_titles,
    cropped,
    filled_up,
    is_blank,
    is_gap,
    matrix_of,
    without_labels,
)
from spanmaze.formats.graphs.headings import PANDAS, is_header
from spanmaze.formats.graphs.numbers import is_number
from spanmaze.formats.graphs.table import MAX_TITLES, Row, Table

Square = tuple[list[str], list[Row]]  # the nodes' names, and the entries alone

_EITHER = "it may be a matrix or a list of edges. Pass --layout matrix or --layout edges."
_NOT_SQUARE = "it is not square. Give a row and a column for each node, or pass --layout edges."


def find(table: Table, choices: Choices) -> Matrix | None:
    """The matrix in the table, unless it is an edge list."""
    if choices.layout == "edges" or not table.sample:
        return None
    if len(table.sample) > max(len(row.cells) for row in table.sample) + MAX_TITLES + 1:
        if choices.layout:
            raise SpanmazeError(_NOT_SQUARE)
        return None
    rows = [row for raw in table.raw_rows() if not table.is_comment((row := table.tidy(*raw)).cells)]
    filled = [row for row in rows if row.filled]
    if filled[0].cells == PANDAS and len(filled) == 4 and not choices.layout and not is_blank(filled[2].cell(2)):
        raise SpanmazeError(_EITHER)
    if matrix := labelled.find(filled, choices.header):
        return matrix
    for names, entries in _squares(rows, filled):
        if choices.layout or (_is_like_a_matrix(entries) and _is_no_edge_list(entries, choices)):
            return matrix_of(entries, names, names)
    if choices.layout or (choices.weight is None and choices.nodes is None and _is_a_broken_matrix(cropped(filled))):
        width = _usual_width(filled)
        if odd := next((row for row in filled[1:] if len(row.cells) != width and row.filled > 1), None):
            raise odd.fault(f"has {len(odd.cells)} cells, not {width}", "Mend it.")
        raise SpanmazeError(_NOT_SQUARE)
    return None


def _usual_width(rows: list[Row]) -> int:
    return mode(len(row.cells) for row in reversed(rows))


def _squares(rows: list[Row], filled: list[Row]) -> Iterator[Square]:
    """An empty row or column is either a node without edges or a spreadsheet's padding."""
    width = _usual_width(filled)
    for block in ([row for row in rows if row.filled or len(row.cells) == width], filled, cropped(filled)):
        for start in range(min(MAX_TITLES + 1, len(block) - 1)):
            yield from _readings(block[:start], block[start:])


def _readings(above: list[Row], body: list[Row]) -> Iterator[Square]:
    """The ways in which `body` is a square, with names down its side, along its top or nowhere."""
    size, labels = len(body), [row.cell(0) for row in body]
    top = above[-1].cells[-size:] if above else []
    if are_names(labels):
        if (entries := filled_up(without_labels(body), size)) and are_titles(above, size):
            yield labels, entries
    elif entries := filled_up(body, size):
        if len(body[0].cells) != len(body[-1].cells) and not _has_blank_diagonal(entries):
            entries = _with_a_diagonal(body, size)
        if entries and len(top) == len(entries) and are_names(top) and are_titles(above[:-1], len(top)):
            yield top, entries
        elif entries and are_titles(above, len(entries)):
            yield [str(node) for node in range(len(entries))], entries


def _with_a_diagonal(triangle: list[Row], size: int) -> list[Row] | None:
    """A triangle without one lacks a row too. Up to three rows may as well be counts and an edge."""
    empty = Row(triangle[0].line, [])
    rows = [empty, *triangle] if len(triangle[0].cells) == 1 else [*triangle, empty]
    return filled_up(rows, size + 1) if size > 3 else None


def _has_blank_diagonal(entries: list[Row]) -> bool:
    return all(is_blank(row.cells[index]) for index, row in enumerate(entries[:20]))


def _is_entry(cell: str) -> bool:
    return is_gap(cell) or is_number(cell)


def _is_like_a_matrix(entries: list[Row]) -> bool:
    """Judged by its top left corner, which may hold some mistyped weights."""
    corner = [row.cells[:20] for row in entries[:20]]
    is_symmetric = corner == [list(column) for column in zip(*corner, strict=True)]
    share = sum(_is_entry(cell) for row in corner for cell in row) / len(corner) ** 2
    return (_has_blank_diagonal(entries) and share > 0.5) or (is_symmetric and share > 0.85)


def _is_no_edge_list(entries: list[Row], choices: Choices) -> bool:
    """Three rows of three numbers are also three edges."""
    has_gaps = any(is_gap(cell) for row in entries for cell in row.cells)
    if len(entries) > 3 or has_gaps or choices.no_edge is not None:
        return True
    if choices.weight is None and choices.nodes is None and choices.header is None:
        raise SpanmazeError(_EITHER)
    return False


def _is_a_broken_matrix(rows: list[Row]) -> bool:
    """Wider than an edge, and its last rows are all entries, with a blank in each for the diagonal."""
    last = rows[-3:]
    if _usual_width(rows) < 4 or len(last) < 3 or any(is_header(row.cells) for row in rows[: MAX_TITLES + 1]):
        return False
    return all(all(map(_is_entry, row.cells[1:])) and any(map(is_blank, row.cells)) for row in last)
