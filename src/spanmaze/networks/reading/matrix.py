"""An adjacency matrix: square or triangular, with names along its top, down its side, both or neither.

`_grids` lists each way to take the table as a matrix, and `_is_meant` drops those that are likelier to be a list.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.network import Network
from spanmaze.networks.reading import entries
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import fault
from spanmaze.networks.reading.entries import is_blank, is_gap
from spanmaze.networks.reading.heading import ASK_HEADER, MAX_TITLES, counts_rows, has_column_words
from spanmaze.networks.reading.numbers import is_number
from spanmaze.networks.reading.separators import SEPARATORS
from spanmaze.networks.reading.skipped import check_titles, describe_skipped
from spanmaze.networks.reading.table import Row, Table, cells_in

_CORNER = 20  # rows and columns from which a reading is proposed. Every entry must then fit it.


class Grid(NamedTuple):
    """One way to take a table as a matrix. Its rows hold entries alone, one for each column."""

    titles: list[Row]
    top: Row | None  # the row of names, if there is one
    rows: list[Row]
    row_names: Sequence[str]
    column_names: Sequence[str]
    named: str  # where the names are, in words
    misfits: list[Row]  # rows of the wrong length
    is_named_twice: bool = False


def read(table: Table, choices: Choices) -> Network | None:
    """The matrix in the table, or None if it is no matrix."""
    grid = None
    if len(table.head) <= max(len(row.cells) for row in table.head) + MAX_TITLES + 1:  # or it is too tall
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
    if grid.misfits:
        cause = "has too many or too few entries for its place in the matrix"
        raise fault(grid.misfits[0].line, cause, "Mend it.", code="matrix.rowLength")
    choices.forbid("a matrix", "weight", "nodes")

    node_of = {name: node for node, name in enumerate(dict.fromkeys([*grid.row_names, *grid.column_names]))}
    titles = [row for row in grid.titles if row.cells[: row.extent] != [str(len(node_of))]]  # a count is no title
    check_titles(table, titles, grid.rows, grid.top is not None, node_of)
    u = np.repeat([node_of[name] for name in grid.row_names], len(grid.column_names))
    v = np.tile([node_of[name] for name in grid.column_names], len(grid.rows))
    kind = Phrase(
        "matrix, parted by {separator}; {names}{skipped}",
        code="read.matrix",
        separator=SEPARATORS[table.separator],
        names=grid.named,
        skipped=describe_skipped(titles, [row for row in every if row.is_comment]),
    )
    return entries.read(list(node_of), u, v, cells_in(grid.rows), table.separator, choices, kind)


def _blocks(every: list[Row]) -> Iterator[list[Row]]:
    """The filled rows; then also with those empty rows that are as wide, since each may be a node without edges."""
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
                named = Phrase("names down the side", code="read.side")
                yield _square(titles, None, _without_labels(block), labels, named)
            elif choices.header is not True:
                yield from _unnamed(titles, block)
            yield from _named_on_top(titles, top, below, choices.header)
        if rows[start].numbers > 1:  # this row is no title, so the matrix cannot begin below it
            return


def _cropped(rows: list[Row]) -> Iterator[list[Row]]:
    """The rows without the empty columns that a spreadsheet leaves on either side, if there are any."""
    right = max(row.extent for row in rows)
    left = len(list(takewhile(lambda place: not any(row.cell(place) for row in rows), range(right))))
    if left or any(len(row.cells) > right for row in rows):
        yield [row._replace(cells=row.cells[left:right]) for row in rows]


def _named_on_top(titles: list[Row], top: Row, below: list[Row], has_header: bool | None) -> Iterator[Grid]:
    is_numbering = top.cells == _numbers(len(below))
    if len(top.cells) == len(below) and (has_header or is_numbering or _are_names(top.cells)):
        grid = _square(titles, top, below, top.cells, Phrase("names on line {line}", code="read.top", line=top.line))
        if has_header or not is_numbering:
            yield grid
        elif has_header is None and len(below) > 3 and not grid.misfits:
            raise _weights_or_names(top)


def _named_twice(titles: list[Row], top: Row, below: list[Row], choices: Choices) -> Grid | None:
    """The grid, if the first row and the first column hold the same names, as they do in no list of edges.

    `names` are those along the top, and `labels` those down the side. One may be missing on either.
    """
    labels, rows = [row.cell(0) for row in below], _without_labels(below)
    is_one_short = {len(row.cells) for row in rows} == {len(top.cells)} == {max(row.extent for row in rows)}
    is_listed = top.cells == labels or (is_one_short and sorted(top.cells) == sorted(labels))
    lacks_corner = is_listed and (len(labels) > 2 or _are_names(labels))  # as R writes it
    corner, *names = ["", *top.cells] if lacks_corner else top.cells or [""]
    spelt = {label.casefold(): label for label in labels} | {label: label for label in labels}
    names = [spelt.get(name) or spelt.get(name.casefold(), name) for name in names]  # in the labels' letter case
    if not all(names) or len(set(names)) < len(names) or len(set(names) & set(labels)) < max(2, len(names) - 1):
        return None
    if len(labels) > len(names) + 1 or corner in names or not _holds_entries(rows):
        return None
    if not (lacks_corner or choices.header or _are_names(names)):
        # The first row of a symmetric matrix also equals its first column, but its corner is like its diagonal.
        is_like_diagonal = all(row.cell(place) == corner for place, row in enumerate(rows))
        if is_like_diagonal and not corner:
            raise _weights_or_names(top)
        if is_like_diagonal or is_number(corner) or (corner and is_gap(corner)):
            return None
        if names == _numbers(3) and not choices.layout and not _has_blank_diagonal(rows):
            raise _matrix_or_list()  # pandas numbers the rows and columns of three edges in the same way
    named = Phrase("names on line {line} and down the side", code="read.topAndSide", line=top.line)
    grid = _square(titles, top, rows, names, named)._replace(row_names=labels, is_named_twice=True)
    if sorted(names) == sorted(labels) or _is_mileage_chart(grid):
        return grid
    if counts_rows(labels):  # a list whose rows and columns pandas has numbered
        return None
    for index, (row, label) in enumerate(zip(below, labels, strict=True)):
        if label not in names or label in labels[:index]:
            cause = "begins with {name!r}, for which line {top} has no column"
            raise fault(row.line, cause, code="matrix.noColumn", name=label[:40], top=top.line)
    lost = min(set(names) - set(labels))
    raise fault(top.line, "names {name!r}, which has no row", "Add it.", code="matrix.noRow", name=lost[:40])


def _is_mileage_chart(grid: Grid) -> bool:
    """Whether it is a triangle without the row and the column that would be empty."""
    labels, names, rows = grid.row_names, grid.column_names, list(enumerate(grid.rows))
    if labels[:-1] == names[1:] and labels[-1] not in names:
        return all(is_blank(cell) for index, row in rows for cell in row.cells[index + 1 :])
    return labels[1:] == names[:-1] and all(is_blank(cell) for index, row in rows for cell in row.cells[:index])


def _unnamed(titles: list[Row], rows: list[Row]) -> Iterator[Grid]:
    grid = _square(titles, None, rows, _numbers(len(rows)), Phrase("nodes numbered from 0", code="read.fromZero"))
    is_triangle = not grid.misfits and 1 in (len(rows[0].cells), len(rows[-1].cells))
    if not is_triangle or _has_blank_diagonal(grid.rows):
        yield grid
    elif len(rows) > 3:  # a triangle with no diagonal has one row fewer than it has nodes
        if len({row.cells[index] for index, row in enumerate(grid.rows)}) == 1:
            cause = "begins a triangle that may or may not hold its diagonal"
            raise fault(rows[0].line, cause, "Give it zeros there.", code="matrix.diagonal")
        empty = rows[0]._replace(cells=[])
        rows = [empty, *rows] if len(rows[0].cells) == 1 else [*rows, empty]
        named = Phrase("no diagonal; nodes numbered from 0", code="read.noDiagonal")
        yield _square(titles, None, rows, _numbers(len(rows)), named)


def _square(titles: list[Row], top: Row | None, rows: list[Row], names: list[str], named: str) -> Grid:
    """The grid, with a triangle's rows filled out by gaps.

    Short rows must make a triangle, since anywhere else a lost entry would shift its neighbours.
    """
    size = len(names)
    # The lengths of the rows: of a square, of a lower triangle with and without its diagonal, and of an upper one.
    shapes = ([size] * len(rows), range(1, size + 1), range(size), range(size, 0, -1), range(size - 1, -1, -1))
    misfits = [[row for row, length in zip(rows, shape, strict=False) if len(row.cells) != length] for shape in shapes]
    best = min(range(len(shapes)), key=lambda shape: len(misfits[shape]))
    if len(misfits[best]) < 2:
        gaps, upper = [""] * size, best > 2
        rows = [row._replace(cells=(gaps + row.cells)[-size:] if upper else (row.cells + gaps)[:size]) for row in rows]
    return Grid(titles, top, rows, names, names, named, misfits[best])


def _is_meant(grid: Grid, choices: Choices) -> bool:
    """Whether the grid is a matrix, perhaps with one row to mend. A small one may as well be a list: then ask."""
    if grid.is_named_twice:
        return True
    most_misfits = 1 if all(any(row.cells) for row in grid.rows) else 0
    if len(grid.misfits) > most_misfits or not _holds_entries(grid.rows):
        return False
    if choices.layout:
        return True
    rows = [row.cells[:_CORNER] for row in grid.rows[:_CORNER]]
    is_symmetric = rows == [list(column) for column in zip(*rows, strict=False)]
    odd = [row for index, row in enumerate(grid.rows[:_CORNER]) if not is_blank(row.cell(index)) or row in grid.misfits]
    is_large = len(rows) > 3  # with more than three columns it is hardly a list, so one odd row is a slip
    if choices.nodes or choices.weight is not None:
        return False
    if any(has_column_words(row) for row in (*grid.titles, grid.top, grid.rows[0]) if row):
        return False
    if len(odd) > (1 if is_large else 0) and not is_symmetric:
        if is_large and _is_reordered(grid.rows):
            raise SpanmazeError(
                "it looks like a matrix whose columns are in another order than its rows. "
                "Name both, or put them in one order. If it is a list of edges, pass --layout edges.",
                code="matrix.order",
            )
        return False
    cells = [cell for row in rows for cell in row]
    if is_large or grid.misfits or not all(is_gap(cell) or is_number(cell) for cell in cells):
        return is_large
    if choices.no_edge is not None or (any(map(is_gap, cells)) and (len(rows) > 2 or "" not in cells)):
        return True
    if choices.header is None and "" not in cells:
        raise _matrix_or_list()
    return False


def _is_reordered(rows: list[Row]) -> bool:
    """Whether each column holds the entries of some row, as in a symmetric matrix whose columns were moved."""
    cells = [row.cells for row in rows]
    return sorted(map(sorted, cells)) == sorted(map(sorted, zip(*cells, strict=False)))


def _holds_entries(rows: list[Row]) -> bool:
    """Whether most cells are numbers or gaps. Not all need be, so that a mistyped weight is reported as one."""
    cells = [cell for row in rows[:_CORNER] for cell in row.cells[:_CORNER]]
    return 3 * sum(is_gap(cell) or is_number(cell) for cell in cells) > 2 * len(cells)


def _has_blank_diagonal(rows: list[Row]) -> bool:
    return all(is_blank(row.cell(index)) for index, row in enumerate(rows))


def _without_labels(rows: list[Row]) -> list[Row]:
    return [row._replace(cells=row.cells[1:]) for row in rows]


def _are_names(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and not any(cell in ("", "-") or is_number(cell) for cell in cells)


def _numbers(count: int) -> list[str]:
    return list(map(str, range(count)))


def _weights_or_names(top: Row) -> SpanmazeError:
    return fault(top.line, "may hold weights or the numbers of the nodes", ASK_HEADER, code="matrix.weightsOrNames")


def _matrix_or_list() -> SpanmazeError:
    message = "it may be a matrix or a list of edges. Pass --layout matrix or --layout edges."
    return SpanmazeError(message, code="matrix.orList")
