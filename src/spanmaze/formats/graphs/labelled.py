"""A matrix that names its nodes twice, along the top and down the side, which no edge list does."""

from spanmaze.formats.graphs.adjacency import NO_EDGE, Matrix
from spanmaze.formats.graphs.grids import are_names, are_titles, cropped, filled_up, is_blank, matrix_of, without_labels
from spanmaze.formats.graphs.numbers import is_number
from spanmaze.formats.graphs.table import MAX_TITLES, Row


def find(rows: list[Row], has_header: bool | None) -> Matrix | None:
    """`rows` are those that are not empty."""
    for start in range(0 if has_header is False else min(MAX_TITLES + 1, len(rows) - 2)):
        top, *body = cropped(rows[start:])
        if are_titles(rows[:start], len(body)) and (matrix := _under(top, body, has_header)):
            return matrix
    return None


def _under(top: Row, body: list[Row], has_header: bool | None) -> Matrix | None:
    labels, entries = [row.cell(0) for row in body], without_labels(body)
    lacks_corner = top.cells == labels and len(labels) > (0 if are_names(labels) else 2)  # as R writes it
    names = top.cells if lacks_corner else top.cells[1:]
    if len(names) < 2 or len(set(names)) < len(names) or not all(names):
        return None
    if sorted(names) != sorted(labels) and not _is_mileage_chart(names, labels, entries):
        _check_sides(top, names, body)
        return None
    if not (lacks_corner or has_header or _holds_names(top, entries)):
        return None
    if (square := filled_up(entries, len(names))) is None:
        odd = next(row for row in body if len(row.cells) != len(names) + 1)
        raise odd.fault(f"has {len(odd.cells)} cells, not {len(names) + 1}", "Mend it.")
    return matrix_of(square, labels, names)


def _is_mileage_chart(names: list[str], labels: list[str], entries: list[Row]) -> bool:
    """A triangle without the row and the column that would be empty."""
    if len({*names, *labels}) != len(names) + 1:
        return False
    if labels[:-1] == names[1:]:
        return all(is_blank(cell) for index, row in enumerate(entries) for cell in row.cells[index + 1 :])
    if labels[1:] == names[:-1]:
        square = filled_up(entries, len(names)) or entries
        return all(is_blank(cell) for index, row in enumerate(square) for cell in row.cells[:index])
    return False


def _check_sides(top: Row, names: list[str], body: list[Row]) -> None:
    """If most names are on both sides, it is a matrix with a fault."""
    labels = [row.cell(0) for row in body]
    if not are_names(names) or len(set(names) & set(labels)) <= max(len(names), len(labels)) / 2:
        return
    for index, row in enumerate(body):
        if labels[index] not in names or labels[index] in labels[:index]:
            raise row.fault(f"begins with {labels[index][:40]!r}, which has no column of its own in line {top.line}")
    missing = next(name for name in names if name not in labels)
    raise top.fault(f"names {missing[:40]!r}, which has no row", "Give a row and a column for each node.")


def _holds_names(top: Row, entries: list[Row]) -> bool:
    """The first row of a symmetric matrix also equals its first column, but its corner is like the diagonal."""
    corner, *names = top.cells
    if 2 * sum(map(is_number, names)) < len(names):
        return corner not in names and not any(name.lower() in NO_EDGE - {"x"} for name in names)
    if any(row.cell(index) != corner for index, row in enumerate(entries)):
        return not is_number(corner)
    if corner == "":
        raise top.fault("may hold weights or the numbers of the nodes", "Pass --header or --no-header.")
    return False
