"""An adjacency matrix: square or triangular, with names along its top, down its side, both or neither."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.network import Network
from spanmaze.networks.reading import entries
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault, packed
from spanmaze.networks.reading.entries import is_blank, is_gap
from spanmaze.networks.reading.heading import MAX_TITLES, check_titles, counts_rows, has_column_words, skipped
from spanmaze.networks.reading.numbers import is_number
from spanmaze.networks.reading.table import SEPARATORS, Row, Table

_CORNER = 20  # rows and columns from which a reading is proposed. Every entry must then fit it.
_WEIGHTS_OR_NAMES = "may hold weights or the numbers of the nodes"
_EITHER = "it may be a matrix or a list of edges. Pass --layout matrix or --layout edges."


class Grid(NamedTuple):
    """One way to take a table as a matrix. Its rows hold entries alone, one for each column."""

    titles: list[Row]
    top: Row | None
    rows: list[Row]
    row_names: Sequence[str]
    column_names: Sequence[str]
    named: str  # where the names are
    misfits: list[Row]  # rows of the wrong length


def read(table: Table, choices: Choices) -> Network | None:
    """The matrix in the table, or None if it is no matrix."""
    grid = None
    if len(table.head) <= max(len(row.cells) for row in table.head) + MAX_TITLES + 1:
        every = list(table.rows())
        grids = [grid for block in _blocks(every) for grid in _grids(block, choices) if _is_meant(grid, choices)]
        grid = min(grids, key=lambda grid: len(grid.misfits), default=None)
    if grid is None:
        if choices.layout:
            raise SpanmazeError(
                "it is not square. Give a row and a column for each node, or pass --layout edges.",
                code="matrix.notSquare",
            )
        return None
    for row in grid.misfits:
        raise fault(
            row.line, "has too many or too few entries for its place in the matrix", "Mend it.", code="matrix.rowLength"
        )
    choices.forbid("a matrix", "weight", "nodes")

    node_of = {name: node for node, name in enumerate(dict.fromkeys([*grid.row_names, *grid.column_names]))}
    titles = [row for row in grid.titles if row.cells[: row.extent] != [str(len(node_of))]]
    check_titles(table, titles, grid.rows, grid.top is not None, node_of)
    width = len(grid.column_names)
    u = np.repeat([node_of[name] for name in grid.row_names], width)
    v = np.tile([node_of[name] for name in grid.column_names], len(grid.rows))
    cells = Column(b"".join(packed(row.cells) for row in grid.rows), np.repeat([row.line for row in grid.rows], width))
    kind = Phrase(
        "matrix, parted by {separator}; {names}{skipped}",
        code="read.matrix",
        separator=SEPARATORS[table.separator],
        names=grid.named,
        skipped=skipped(titles, [row for row in every if row.is_comment]),
    )
    return entries.read(list(node_of), u, v, cells, table.separator, choices, kind)


def _blocks(every: list[Row]) -> Iterator[list[Row]]:
    """An empty row is either padding, or a node without edges if it is as wide as the rest."""
    rows = [row for row in every if not row.is_comment]
    yield (filled := [row for row in rows if any(row.cells)])
    if len(wide := [row for row in rows if any(row.cells) or len(row.cells) == len(filled[-1].cells)]) > len(filled):
        yield wide


def _grids(rows: list[Row], choices: Choices) -> Iterator[Grid]:
    """Every way in which the rows under some titles form a matrix."""
    for start in range(min(MAX_TITLES + 1, len(rows) - 1)):
        titles = rows[:start]
        for block in (rows[start:], *_cropped(rows[start:])):
            top, *below = block
            if choices.header is not False and (grid := _named_twice(titles, top, below, choices)):
                yield grid
                return
            labels = [row.cell(0) for row in block]
            if _are_names(labels):
                yield _square(
                    titles, None, _without_labels(block), labels, Phrase("names down the side", code="read.side")
                )
            elif choices.header is not True:
                yield from _unnamed(titles, block)
            is_numbering = top.cells == [str(place) for place in range(len(below))]
            if len(top.cells) == len(below) and (choices.header or is_numbering or _are_names(top.cells)):
                grid = _square(
                    titles, top, below, top.cells, Phrase("names on line {line}", code="read.top", line=top.line)
                )
                if is_numbering and choices.header is None and len(below) > 3 and not grid.misfits:
                    raise fault(
                        top.line, _WEIGHTS_OR_NAMES, "Pass --header or --no-header.", code="matrix.weightsOrNames"
                    )
                if choices.header or not is_numbering:
                    yield grid
        if rows[start].numbers > 1:  # no title, so the matrix cannot begin lower
            return


def _cropped(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows without the empty columns that a spreadsheet leaves on either side, if there are any."""
    right = max(row.extent for row in rows)
    left = len(list(takewhile(lambda place: not any(row.cell(place) for row in rows), range(right))))
    if left or any(len(row.cells) > right for row in rows):
        yield [row._replace(cells=row.cells[left:right]) for row in rows]


def _named_twice(titles: list[Row], top: Row, below: list[Row], choices: Choices) -> Grid | None:
    """No list of edges names its nodes both along the top and down the side."""
    labels, rows = [row.cell(0) for row in below], _without_labels(below)
    lacks_corner = top.cells == labels and (len(labels) > 2 or _are_names(labels))  # as R writes it
    corner, *names = ["", *top.cells] if lacks_corner else top.cells or [""]
    spelt = {label.casefold(): label for label in labels} | {label: label for label in labels}
    names = [spelt.get(name) or spelt.get(name.casefold(), name) for name in names]
    shared = set(names) & set(labels)
    if len(names) < 2 or len(set(names)) < len(names) or not all(names) or len(shared) < max(2, len(names) - 1):
        return None
    if len(labels) > len(names) + 1 or corner in names or not _holds_entries(rows):
        return None
    if not (lacks_corner or choices.header or _are_names(names)):
        # The first row of a symmetric matrix also equals its first column, but its corner is like its diagonal.
        is_like_diagonal = all(row.cell(place) == corner for place, row in enumerate(rows))
        if is_like_diagonal and not corner:
            raise fault(top.line, _WEIGHTS_OR_NAMES, "Pass --header or --no-header.", code="matrix.weightsOrNames")
        if is_like_diagonal or is_number(corner) or (corner and is_gap(corner)):
            return None
        if names == ["0", "1", "2"] and not choices.layout and not _has_blank_diagonal(rows):
            raise SpanmazeError(_EITHER, code="matrix.orList")
    named = Phrase("names on line {line} and down the side", code="read.topAndSide", line=top.line)
    grid = _square(titles, top, rows, names, named)._replace(row_names=labels)
    if sorted(names) != sorted(labels) and not _is_mileage_chart(grid):
        if counts_rows(labels):  # a list whose rows and columns pandas has numbered
            return None
        for index, row in enumerate(below):
            if labels[index] not in names or labels[index] in labels[:index]:
                raise fault(
                    row.line,
                    "begins with {name!r}, for which line {top} has no column",
                    code="matrix.noColumn",
                    name=labels[index][:40],
                    top=top.line,
                )
        raise fault(
            top.line,
            "names {name!r}, which has no row",
            "Add it.",
            code="matrix.noRow",
            name=min(set(names) - shared)[:40],
        )
    return grid


def _is_mileage_chart(grid: Grid) -> bool:
    """Whether it is a triangle without the row and the column that would be empty."""
    labels, names, rows = grid.row_names, grid.column_names, list(enumerate(grid.rows))
    if labels[:-1] == names[1:] and labels[-1] not in names:
        return all(is_blank(cell) for index, row in rows for cell in row.cells[index + 1 :])
    return labels[1:] == names[:-1] and all(is_blank(cell) for index, row in rows for cell in row.cells[:index])


def _unnamed(titles: list[Row], rows: list[Row]) -> Iterator[Grid]:
    grid = _square(
        titles, None, rows, list(map(str, range(len(rows)))), Phrase("nodes numbered from 0", code="read.fromZero")
    )
    lengths = len(rows[0].cells), len(rows[-1].cells)
    if grid.misfits or 1 not in lengths or _has_blank_diagonal(grid.rows):
        yield grid
    elif len(rows) > 3:  # a triangle with no diagonal has one row fewer than it has nodes
        if len({row.cells[index] for index, row in enumerate(grid.rows)}) == 1:
            raise fault(
                rows[0].line,
                "begins a triangle that may or may not hold its diagonal",
                "Give it zeros there.",
                code="matrix.diagonal",
            )
        empty = rows[0]._replace(cells=[])
        rows = [empty, *rows] if lengths[0] == 1 else [*rows, empty]
        yield _square(
            titles,
            None,
            rows,
            list(map(str, range(len(rows)))),
            Phrase("no diagonal; nodes numbered from 0", code="read.noDiagonal"),
        )


def _square(titles: list[Row], top: Row | None, rows: list[Row], names: list[str], named: str) -> Grid:
    """Rows shorter than the rest must make a triangle, since elsewhere a lost entry would shift its neighbours."""
    size = len(names)
    rising = list(range(1, size + 1)), list(range(size))
    shapes = [[size] * len(rows), *rising, *(lengths[::-1] for lengths in rising)]
    misfits = [[row for row, length in zip(rows, shape, strict=False) if len(row.cells) != length] for shape in shapes]
    best = min(range(len(shapes)), key=lambda shape: len(misfits[shape]))
    if len(misfits[best]) < 2:
        gaps, upper = [""] * size, best > 2
        rows = [row._replace(cells=(gaps + row.cells)[-size:] if upper else (row.cells + gaps)[:size]) for row in rows]
    return Grid(titles, top, rows, names, names, named, misfits[best])


def _is_meant(grid: Grid, choices: Choices) -> bool:
    """Whether the grid is a matrix, perhaps with one row to mend. A small one may as well be a list: then ask."""
    if grid.row_names is not grid.column_names:  # it is named twice
        return True
    has_empty_rows = not all(any(row.cells) for row in grid.rows)
    if len(grid.misfits) > (not has_empty_rows) or not _holds_entries(grid.rows):
        return False
    if choices.layout:
        return True
    rows = [row.cells[:_CORNER] for row in grid.rows[:_CORNER]]
    is_symmetric = rows == [list(column) for column in zip(*rows, strict=False)]
    odd = [row for index, row in enumerate(grid.rows[:_CORNER]) if not is_blank(row.cell(index)) or row in grid.misfits]
    if (len(odd) > (len(rows) > 3) and not is_symmetric) or choices.nodes or choices.weight is not None:
        return False
    if any(has_column_words(row) for row in (*grid.titles, grid.top, grid.rows[0]) if row):
        return False
    cells = [cell for row in rows for cell in row]
    if len(rows) > 3 or grid.misfits or not all(is_gap(cell) or is_number(cell) for cell in cells):
        return len(rows) > 3
    if choices.no_edge is not None or (any(map(is_gap, cells)) and (len(rows) > 2 or "" not in cells)):
        return True
    if choices.header is None and "" not in cells:
        raise SpanmazeError(_EITHER, code="matrix.orList")
    return False


def _holds_entries(rows: list[Row]) -> bool:
    """Most cells are enough, so that a mistyped weight is reported."""
    cells = [cell for row in rows[:_CORNER] for cell in row.cells[:_CORNER]]
    return 3 * sum(is_gap(cell) or is_number(cell) for cell in cells) > 2 * len(cells)


def _has_blank_diagonal(rows: list[Row]) -> bool:
    return all(is_blank(row.cell(index)) for index, row in enumerate(rows))


def _without_labels(rows: list[Row]) -> list[Row]:
    return [row._replace(cells=row.cells[1:]) for row in rows]


def _are_names(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and not any(cell in ("", "-") or is_number(cell) for cell in cells)
