"""The cells that an edge list's layout points to, as columns of text."""

import re
from array import array
from collections.abc import Sequence
from itertools import dropwhile, islice
from typing import NamedTuple

import pyarrow as pa
from pyarrow import compute, csv

from spanmaze.formats.graphs.layout import Layout
from spanmaze.formats.graphs.table import Row, Table


class Cells(NamedTuple):
    lines: Sequence[int]
    ends: pa.ChunkedArray  # every edge's first node, then every edge's second
    weights: pa.ChunkedArray | list[str]


def cells_of(table: Table, layout: Layout) -> Cells:
    return _regular(table, layout) or _row_by_row(table, layout)


def _regular(table: Table, layout: Layout) -> Cells | None:
    """Several times faster, but only for a body in which every line is a whole edge."""
    breaks = islice(re.finditer(rb"\r\n?|\n", table.content), layout.first_line - 1)
    content, start = table.content, max((found.end() for found in breaks), default=0)
    end = len(content) - len(content[-100:]) + len(content[-100:].rstrip(b"\r\n"))  # without copying the whole
    if layout.first_line > table.sample[-1].line:
        return None
    names = list(map(str, range(layout.width)))
    try:
        columns = csv.read_csv(
            pa.BufferReader(memoryview(content)[start:end]),
            csv.ReadOptions(column_names=names),
            csv.ParseOptions(delimiter=table.separator, ignore_empty_lines=False),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        ).columns
    except pa.ArrowInvalid:
        return None
    used = [columns[place] for place in (*layout.ends, layout.weight) if place is not None]
    needed = columns if table.separator in " |" else used  # padding there may shift cells, or draw a Markdown table
    has_empty_cell = any(compute.min(compute.binary_length(column)).as_py() == 0 for column in needed)
    if has_empty_cell or len(columns[0]) != content.count(b"\n", start, end) + 1:
        return None
    if any(content.find(mark, start) >= 0 for mark in b'#%"=') and any(map(_has_comment_or_quote, columns)):
        return None
    first, second = (columns[end] for end in layout.ends)
    weights = ["1"] * len(first) if layout.weight is None else columns[layout.weight]
    lines = range(layout.first_line, layout.first_line + len(first))
    return Cells(lines, pa.chunked_array(first.chunks + second.chunks), weights)


def _has_comment_or_quote(column: pa.ChunkedArray) -> bool:
    return bool(compute.any(compute.match_substring_regex(column, r'^ *[#%"]|^sep=|\n')).as_py())


def _row_by_row(table: Table, layout: Layout) -> Cells:
    lines, first, second, weights = array("i"), [], [], []
    for line, cells in dropwhile(lambda row: row[0] < layout.first_line, table.raw_rows()):
        if len(cells) != layout.width or not all(cells) or cells[0][0] in "#%`":
            row = table.tidy(line, cells)
            if not row.filled or table.is_comment(row.cells):
                continue
            cells = _checked(row, layout, table.separator)
        lines.append(line)
        first.append(cells[layout.ends[0]])
        second.append(cells[layout.ends[1]])
        weights.append("1" if layout.weight is None else cells[layout.weight])
    return Cells(lines, pa.chunked_array([first, second], pa.large_string()), weights)


def _checked(row: Row, layout: Layout, separator: str) -> list[str]:
    """Spreadsheets add and drop empty cells at the end of a row. Any other difference is a fault."""
    width, cells = layout.width, row.cells
    if any(cells[width:]) or (separator == " " and len(cells) < width):
        raise row.fault(f"has {len(cells)} cells, not {width}", "Mend it, and quote any name that holds a separator.")
    return cells + [""] * (width - len(cells))
