"""TSPLIB: keywords, then a section of coordinates or of weights (Reinelt, TSPLIB 95)."""

import re

import numpy as np

from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.names import Numbered
from spanmaze.networks.network import Network
from spanmaze.networks.points import TSPLIB_METRICS, Points
from spanmaze.networks.reading import entries
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import fault
from spanmaze.networks.reading.numbers import is_whole
from spanmaze.networks.reading.point_list import coordinates_of
from spanmaze.networks.reading.table import Row, Table, cells_in

SIGNATURE = re.compile(r"^[ \t]*(NODE_COORD|EDGE_WEIGHT)_SECTION\b", re.MULTILINE | re.IGNORECASE)


def read(text: str, choices: Choices) -> Network:
    choices.forbid("a TSPLIB file", "weight", "nodes", "header")
    stated = {key.upper(): value.upper() for key, value in re.findall(r"(?m)^[ \t]*(\w+)[ \t]*:[ \t]*(\S+)", text)}
    rule, size = stated.get("EDGE_WEIGHT_TYPE", "missing"), stated.get("DIMENSION", "")
    if not is_whole(size) or not int(size):
        raise SpanmazeError(
            "a TSPLIB file must count its nodes. Add a line such as DIMENSION: 52.", code="tsplib.noDimension"
        )
    if rule == "EXPLICIT":
        return _matrix(_section(text, "EDGE_WEIGHT"), int(size), stated.get("EDGE_WEIGHT_FORMAT", "missing"), choices)
    if rule not in TSPLIB_METRICS:
        raise SpanmazeError(
            "its EDGE_WEIGHT_TYPE is {rule}. Choose from EXPLICIT, {known}.",
            code="tsplib.type",
            rule=rule[:40],
            known=", ".join(TSPLIB_METRICS),
        )
    axes = "xyz" if rule.endswith("3D") else "xy"

    def refuse(row: Row) -> list[str]:
        raise fault(row.line, "is not a node and {axes} coordinates", code="tsplib.row", axes=len(axes))

    names, *columns = _section(text, "NODE_COORD").columns(1, len(axes) + 1, range(len(axes) + 1), refuse)
    if not int(size) == len(names) == len(set(names)):
        raise SpanmazeError(
            "its DIMENSION is {size}, and it has {rows:,} rows for {nodes:,} nodes.",
            code="tsplib.dimension",
            size=size,
            rows=len(names),
            nodes=len(set(names)),
        )
    coordinates = [coordinates_of(column, axis, choices.decimal) for column, axis in zip(columns, axes, strict=True)]
    metric = TSPLIB_METRICS[rule]
    read_as = Phrase("TSPLIB {rule}; {metric}", code="read.tsplib", rule=rule, metric=metric.name)
    return Network.through(list(names), Points(np.column_stack(coordinates), metric), read_as)


def _section(text: str, name: str) -> Table:
    """The section alone. Empty lines stand for those above it, so that its rows keep their line numbers."""
    found = re.search(rf"(?im)^[ \t]*{name}_SECTION[ \t:]*", text)
    if not found:
        raise SpanmazeError(
            "its EDGE_WEIGHT_TYPE calls for a {name}_SECTION, and there is none. Get the whole file.",
            code="tsplib.section",
            name=name,
        )
    section = re.split(r"(?i)\n[ \t]*(?:EOF|[A-Z_]+_SECTION)\b", text[found.end() :], maxsplit=1)[0]
    return Table("\n" * text.count("\n", 0, found.end()) + section + "\n", " ")


def _matrix(table: Table, size: int, form: str, choices: Choices) -> Network:
    if not re.fullmatch(r"FULL_MATRIX|(UPPER|LOWER)(_DIAG)?_(ROW|COL)", form):
        raise SpanmazeError(
            "its EDGE_WEIGHT_FORMAT is {form}. Use FULL_MATRIX or a triangle, such as UPPER_ROW.",
            code="tsplib.format",
            form=form[:40],
        )
    cells = cells_in(list(table.rows()))
    offset = 0 if "DIAG" in form else 1  # from the diagonal to the triangle
    needed = size**2 if "FULL" in form else (size - offset) * (size - offset + 1) // 2
    if len(cells) != needed:
        raise SpanmazeError(
            "its DIMENSION calls for {needed:,} weights, and it has {found:,}. Mend it.",
            code="tsplib.weights",
            needed=needed,
            found=len(cells),
        )
    if "FULL" in form:
        u, v = np.divmod(np.arange(needed), size)
    else:  # the columns of one triangle are the rows of the other
        u, v = np.triu_indices(size, offset) if ("UPPER" in form) == ("ROW" in form) else np.tril_indices(size, -offset)
    every_pair = Choices(decimal=choices.decimal, no_edge="none" if choices.no_edge is None else choices.no_edge)
    return entries.read(Numbered(size, 1), u, v, cells, " ", every_pair, f"TSPLIB {form}")
