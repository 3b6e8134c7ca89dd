"""Matrix Market. `scipy.io.mmread` would round the weights, and read `1,5` as 1."""

import re

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.arcs import counts_in, network_of
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network

NAME = "a Matrix Market file"
SIGNATURE = re.compile(r"^[ \t]*%+MatrixMarket", re.MULTILINE | re.IGNORECASE)

_READABLE = re.compile(r"matrix coordinate (real|double|integer|pattern) (general|symmetric)")


def read(table: Table, choices: Choices) -> Network:
    rows = table.without('"').rows()
    banner = next((row for row in rows if SIGNATURE.match(row.cells[0])), Row(1, []))
    kind = " ".join(banner.cells[1:]).lower()
    if not _READABLE.fullmatch(kind):
        raise SpanmazeError(f"a Matrix Market {kind[:60]!r} is no list of edges. Save a sparse matrix of real numbers.")
    rows = (row for row in rows if row.cells[0][0] != "%")
    size = next(rows, Row(banner.line + 1, []))
    height, width, entries = counts_in(size, size.cells, 3)
    if height != width:
        raise size.fault(f"states {height} rows and {width} columns", "The matrix of a graph is square.")
    arcs = (Row(row.line, [*row.cells, "1"]) for row in rows) if "pattern" in kind else rows
    return network_of(arcs, size, width, entries, choices)
