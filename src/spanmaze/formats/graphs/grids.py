"""Blocks of a table's cells: cutting them out, filling them up, and reading them as a matrix."""

from collections.abc import Sequence

import numpy as np

from spanmaze.formats.graphs.adjacency import NO_EDGE, UNKNOWN, Matrix
from spanmaze.formats.graphs.numbers import is_number
from spanmaze.formats.graphs.table import Row


def cropped(rows: list[Row]) -> list[Row]:
    """Without the empty columns that a spreadsheet leaves on either side."""
    used = [column for column in range(max(len(row.cells) for row in rows)) if any(row.cell(column) for row in rows)]
    return [Row(row.line, row.cells[used[0] : used[-1] + 1]) for row in rows]


def filled_up(rows: list[Row], width: int) -> list[Row] | None:
    """Rows of that width. Shorter ones must make a triangle, since elsewhere a lost cell would shift the rest."""
    lengths = [len(row.cells) for row in rows]
    rising = (list(range(width)), list(range(1, width + 1)))
    if set(lengths) == {width} or lengths in rising:
        return [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows]
    if lengths[::-1] in rising:
        return [Row(line, [""] * (width - len(cells)) + cells) for line, cells in rows]
    return None


def without_labels(rows: list[Row]) -> list[Row]:
    return [Row(line, cells[1:]) for line, cells in rows]


def is_gap(cell: str) -> bool:
    return cell.lower() in NO_EDGE or cell.lower() in UNKNOWN


def is_blank(cell: str) -> bool:
    """As a diagonal is: a gap or a zero."""
    return is_gap(cell) or not cell.strip("0.,e+")


def are_names(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and not any(cell in ("", "-") or is_number(cell) for cell in cells)


def are_titles(rows: list[Row], size: int) -> bool:
    """Words, with at most one number among a few of them; or the number of nodes."""
    for row in rows:
        first = next(filter(None, row.cells), "")
        if first == "-" or (is_number(first) and first != str(size)) or row.numbers > (row.filled < size):
            return False
    return True


def matrix_of(rows: list[Row], row_names: Sequence[str], column_names: Sequence[str]) -> Matrix:
    node_of = {name: node for node, name in enumerate(dict.fromkeys([*row_names, *column_names]))}
    u = np.repeat([node_of[name] for name in row_names], len(column_names))
    v = np.tile([node_of[name] for name in column_names], len(row_names))
    lines = np.repeat([row.line for row in rows], len(column_names))
    return Matrix(list(node_of), u, v, [cell for row in rows for cell in row.cells], lines)
