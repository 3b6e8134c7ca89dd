"""A point a row: its coordinates and perhaps a name."""

import re
from collections.abc import Sequence

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.names import Numbered, unguarded
from spanmaze.networks.network import Network
from spanmaze.networks.points import GLOBE, PLANE, Points
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault
from spanmaze.networks.reading.degrees import degrees_of
from spanmaze.networks.reading.heading import TOTAL, Heading, columns_of, counts_rows, meanings
from spanmaze.networks.reading.numbers import is_number, is_whole, not_a_number, numbers_of
from spanmaze.networks.reading.roles import is_numeric, used_places
from spanmaze.networks.reading.skipped import check_above_header, check_comments, check_titles, describe_list
from spanmaze.networks.reading.table import Row, Table

_PLACES = Phrase("latitude", code="read.latitude"), Phrase("longitude", code="read.longitude")
_AXES: dict[str, tuple[str, ...]] = {"points": ("x", "y", "z"), "places": _PLACES}
_LIMITS = {"latitude": 90, "longitude": 360}
_ATLAS_MARK = re.compile(r"°|º|[NSW]|E(?![-+]?\d+\s*\0)".encode())  # an E may be an exponent's, as in 1E-5
_FARTHEST = 1e150  # the square of more would not fit in a float


def layout_of(heading: Heading, choices: Choices) -> str:
    """`edges`, `points` or `places`: as the options say, or else the header."""
    kinds = meanings(heading.names)
    if choices.layout or choices.nodes or choices.weight is not None or kinds.count("end") == 2:
        return choices.layout or "edges"
    named = [layout for layout, axes in _AXES.items() if set(kinds) >= set(axes[:2])]
    if kinds[:2] == ["x", "y"] and len(kinds) == 3 and (kinds[2] == "weight" or heading.names[2].lower() == "w"):
        named.append("edges")
    if heading.header and len(named) > 1:
        line, way_out = heading.header.line, "Pass --layout {one} or --layout {other}."
        raise fault(line, "has two readings", way_out, code="points.twoReadings", one=named[0], other=named[1])
    if "position" in kinds and "weight" not in kinds and not named:
        raise _unclear(_PLACES)
    return named[0] if named else "edges"


def read(table: Table, heading: Heading, layout: str, choices: Choices) -> Network:
    choices.forbid("a list of points", "weight", "nodes", "no_edge")
    if not heading.body:
        raise SpanmazeError("it has a header and no points. Give a point a line.", code="points.none")
    axes = _axes_of(heading, layout)
    others = [place for place in used_places(heading) if place not in axes]
    labels = _labels_among(others, axes, heading)
    columns = columns_of(table, heading, axes + labels)
    coordinates = [
        coordinates_of(column, axis, choices.decimal, table.separator)
        for column, axis in zip(columns, _AXES[layout][: len(axes)], strict=False)
    ]
    count = len(columns[0])
    for column in columns[len(axes) :]:
        if count > 1 and TOTAL.fullmatch(column[count - 1]):
            way_out = "Delete it, or move it up if it is a point."
            raise fault(column.lines[-1], "looks like a total", way_out, code="row.total")
    names, source = _names(columns[len(axes) :], [heading.called(place) for place in labels], count)

    def is_like_a_point(row: Row) -> bool:
        return all(is_number(row.cell(axis)) for axis in axes)

    heading = heading._replace(above=[row for row in heading.above if row.text != str(count)])
    check_above_header(table, heading, is_like_a_point, "a point")
    if heading.above:
        check_titles(table, heading.above, heading.body, bool(heading.header), set(names))
    if choices.comments is None:
        check_comments(table, heading, is_like_a_point)

    metric = GLOBE if layout == "places" else PLANE
    read_as = Phrase(
        "points, {table}; {axes}; {names}; {metric}",
        code="read.points",
        table=describe_list(table, heading),
        axes=[
            Phrase("{axis} {column}", code="read.axis", axis=axis, column=heading.called(place))
            for axis, place in zip(_AXES[layout], axes, strict=False)
        ],
        names=source,
        metric=metric.name,
    )
    return Network.through(names, Points(np.column_stack(coordinates), metric), read_as)


def coordinates_of(column: Column, axis: str, decimal: str | None, separator: str = " ") -> Floats:
    if axis in _PLACES and _ATLAS_MARK.search(column.content):
        values = _angles_of(column, axis)
    else:
        values = numbers_of(column, decimal, separator, axis)[0].astype(np.float64)
    limit = _LIMITS.get(axis, _FARTHEST)
    for index in np.flatnonzero(np.abs(values) > limit)[:1]:
        cause, cell = "has the {axis} {cell}, which is past ±{limit:g}", column[index][:40]
        raise fault(column.lines[index], cause, code="points.far", axis=axis, cell=cell, limit=limit)
    return values


def _angles_of(column: Column, axis: str) -> Floats:
    angles = [degrees_of(cell, axis) for cell in column]
    if None in angles:
        index = angles.index(None)
        raise not_a_number(column.lines[index], column[index], axis)
    return np.array(angles, np.float64)


def _axes_of(heading: Heading, layout: str) -> list[int]:
    """The columns that the header names; failing that, the columns of numbers."""
    kinds, axes = meanings(heading.names), _AXES[layout]
    places = [place for axis in axes for place, kind in enumerate(kinds) if kind == axis]
    if not set(kinds) >= set(axes[:2]):
        places = [place for place in used_places(heading) if is_numeric(heading.cells(place))]
        first = heading.cells(places[0]) if len(places) > 2 else []
        if first and (counts_rows(first) or (heading.names[places[0]] and kinds[places[0]] == "index")):
            del places[0]  # it numbers the rows
        elif first and all(map(is_whole, first)) and len(set(first)) == len(first):
            places = []  # the first column may name the points, or be a third coordinate
    elif len({kinds[place] for place in places}) < len(places):
        places = []  # two columns are named for the same axis
    if not 2 <= len(places) <= len(axes):
        raise _unclear(axes)
    return places


def _unclear(axes: tuple[str, ...]) -> SpanmazeError:
    return SpanmazeError(
        "it is not clear which columns are the coordinates. Give each its own, and head them {one} and {other}.",
        code="points.axes",
        one=str(axes[0]),
        other=str(axes[1]),
    )


def _labels_among(others: list[int], axes: list[int], heading: Heading) -> list[int]:
    """The columns that may name the points, the likeliest first. Later text after the coordinates is only notes."""
    texts = [place for place in others if not is_numeric(heading.cells(place))]
    early = [place for place in others if place < axes[0]]
    return list(dict.fromkeys(texts[:1] + [place for place in texts if place in early] + early[:1]))


def _names(columns: list[Column], called: list[str], count: int) -> tuple[Sequence[str], str]:
    """The first column that tells all the points apart, and where the names came from."""
    for column, source in zip(columns, called, strict=True):
        names = [unguarded(cell.strip()) for cell in column]
        if all(names) and len(set(names)) == count:
            return names, Phrase("names {column}", code="read.names", column=source)
    return Numbered(count, 1), Phrase("numbered from 1", code="read.fromOne")
