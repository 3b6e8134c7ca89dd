"""An adjacency matrix, with or without the names of its rows and columns."""

from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Weights
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.columns import MAX_CAPTIONS
from spanmaze.formats.graphs.numbers import is_number, numbers_of
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network

NO_EDGE = frozenset(["", "-", "--", "–", "—", "x", "inf", "infinity", "∞"])


class Matrix(NamedTuple):
    names: list[str]
    rows: list[Row]  # the entries alone
    is_labelled: bool = False  # on both sides


def find(table: Table, choices: Choices) -> Matrix | None:
    """The matrix in the table, unless it is an edge list."""
    if choices.layout == "edges" or not table.sample:
        return None
    width = mode(len(row.cells) for row in reversed(table.sample))
    is_tall = len(table.sample) > width + MAX_CAPTIONS + 1
    for matrix in () if is_tall else _readings(table, width, choices.header):
        if choices.layout or matrix.is_labelled:
            return matrix
        if _is_like_a_matrix(matrix):
            has_gaps = any(cell.lower() in NO_EDGE for row in matrix.rows for cell in row.cells)
            if len(matrix.rows) > 3 or has_gaps or choices.no_edge is not None:
                return matrix
            if choices.weight is None and choices.nodes is None and choices.header is None:
                raise SpanmazeError("it may be a matrix or a list of edges. Pass --layout matrix or --layout edges.")
    if choices.layout or (width > 3 and sum("-" in row.cells for row in table.sample[-width:]) > 2 and not is_tall):
        if odd := next((row for row in table.sample[1:] if len(row.cells) != width and row.filled > 1), None):
            raise odd.fault(f"has {len(odd.cells)} cells, not {width}", "Mend it.")
        raise SpanmazeError("it is not square. Give a row and a column for each node, or pass --layout edges.")
    return None


def _readings(table: Table, width: int, header: bool | None) -> Iterator[Matrix]:
    """A row of empty cells is either a node without edges or a spreadsheet's padding."""
    rows = [row for raw in table.raw_rows() if not (row := table.tidy(*raw)).is_comment]
    filled = [row for row in rows if row.filled]
    yield from _squares([row for row in rows if row.filled or len(row.cells) == width], width, header)
    yield from _squares(filled, width, header)
    used = [column for column in range(width) if any(any(row.cells[column : column + 1]) for row in filled)]
    if used and len(used) < width:
        inner = [Row(row.line, row.cells[used[0] : used[-1] + 1] + _beyond(row, width)) for row in filled]
        yield from _squares(inner, used[-1] + 1 - used[0], header)


def _beyond(row: Row, width: int) -> list[str]:
    return [cell for cell in row.cells[width:] if cell]


def _squares(rows: list[Row], width: int, header: bool | None) -> Iterator[Matrix]:
    """The ways in which the last rows make a square, under nothing but titles, a size and names."""
    for size, has_labels in ((width - 1, True), (width, False)):
        above, body = rows[:-size], rows[-size:]
        if size < 2 or len(body) < size or any(len(row.cells) != width for row in body):
            continue
        labels = [row.cells[0] for row in body] if has_labels else []
        heading = above[-1].cells[-size:] if above else []
        entries = [Row(row.line, row.cells[has_labels:]) for row in body]
        if labels and len(set(labels)) == size and sorted(heading) == sorted(labels):
            place = {name: index for index, name in enumerate(heading)}
            if _are_titles(above[:-1], size) and _is_heading(above[-1], entries, header):
                yield Matrix(
                    labels, [Row(line, [cells[place[name]] for name in labels]) for line, cells in entries], True
                )
        elif labels:
            if _are_names(labels, size) and _are_titles(above, size):
                yield Matrix(labels, entries)
        elif _are_names(heading, size) and _are_titles(above[:-1], size):
            yield Matrix(heading, entries)
        elif _are_titles(above, size):
            yield Matrix([str(node) for node in range(size)], entries)


def _is_heading(row: Row, entries: list[Row], header: bool | None) -> bool:
    """The first row of a symmetric matrix also equals its first column, as names would."""
    corner, names = row.cells[0], row.cells[-len(entries) :]
    if header is not None or len(row.cells) == len(entries):
        return header is not False
    if not all(map(is_number, names)):
        return not any(name.lower() in NO_EDGE - {"x"} for name in names)
    if any(cells[index] != corner for index, (_, cells) in enumerate(entries)):
        return not is_number(corner)
    if corner == "":
        raise row.fault("may hold weights or the numbers of the nodes", "Pass --header or --no-header.")
    return False


def _are_names(cells: list[str], size: int) -> bool:
    return len(set(cells)) == size and all(cells) and not any(cell == "-" or is_number(cell) for cell in cells)


def _are_titles(rows: list[Row], size: int) -> bool:
    """Words, or the number of nodes."""
    firsts = (next(filter(None, row.cells), "title") for row in rows)
    return all(first == str(size) if is_number(first) else first != "-" for first in firsts) and all(
        sum(map(is_number, row.cells)) <= 1 and (row.filled < size or not any(map(is_number, row.cells)))
        for row in rows
    )


def _is_like_a_matrix(matrix: Matrix) -> bool:
    corner = [[cell.lower() for cell in row.cells[:20]] for row in matrix.rows[:20]]
    cells = [cell for row in corner for cell in row]
    if sum(cell in NO_EDGE or is_number(cell) for cell in cells) < 0.85 * len(cells):
        return False
    diagonal = [row[index] for index, row in enumerate(corner)]
    return corner == [list(column) for column in zip(*corner, strict=True)] or all(
        cell in NO_EDGE or not cell.strip("0.,e+") for cell in diagonal
    )


def read(matrix: Matrix, table: Table, choices: Choices) -> Network:
    size = len(matrix.rows)
    cells = [cell for row in matrix.rows for cell in row.cells]
    skipped = NO_EDGE | {str(choices.no_edge or "").lower()}
    places = np.array([index for index, cell in enumerate(cells) if cell.lower() not in skipped], np.int64)
    u, v = np.divmod(places, size)
    lines = np.array([row.line for row in matrix.rows])[u].tolist()
    weights, written = numbers_of([cells[place] for place in places.tolist()], lines, choices.decimal, table.separator)

    is_edge = u != v
    if choices.no_edge is None and is_edge.sum() == size * (size - 1):
        _check_marks(weights[is_edge])
    elif choices.no_edge is not None and is_number(str(choices.no_edge)):
        is_edge &= weights != numbers_of([str(choices.no_edge)], [0], None, ",")[0][0]
    entry = np.full((size, size), -1)
    entry[u[is_edge], v[is_edge]] = np.flatnonzero(is_edge)
    mirror = entry[v, u]
    if len(unequal := np.flatnonzero(is_edge & (mirror >= 0) & (weights != weights[mirror]))):
        edge, back = unequal[0], mirror[unequal[0]]
        cause = f"has {written[edge]} where line {lines[back]} has {written[back]} for the same two nodes"
        raise matrix.rows[u[edge]].fault(cause, "Make the matrix symmetric, or pass --no-edge if one means no edge.")
    kept = np.flatnonzero(is_edge & ((u < v) | (mirror < 0)))
    return Network(matrix.names, u[kept], v[kept], weights[kept], [written[edge] for edge in kept.tolist()])


def _check_marks(weights: Weights) -> None:
    """In a matrix without gaps, many people write a number for a missing edge."""
    for mark in (0, -1):
        if np.any(weights == mark) and (mark == 0 or not np.any((weights < 0) & (weights != -1))):
            raise SpanmazeError(f"{mark} may be a weight or a missing edge. Pass --no-edge {mark} or --no-edge none.")
