"""Matrix Market. `scipy.io.mmread` would round the weights, and read `1,5` as 1."""

import re

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs import adjacency
from spanmaze.formats.graphs.adjacency import Matrix
from spanmaze.formats.graphs.arcs import counts_in, network_of
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.names import Numbered
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network

NAME = "a Matrix Market file"
SIGNATURE = re.compile(r"^[ \t]*%+MatrixMarket", re.MULTILINE | re.IGNORECASE)

_READABLE = re.compile(r"matrix (coordinate pattern|(coordinate|array) (real|double|integer)) (general|symmetric)")


def read(table: Table, choices: Choices) -> Network:
    choices.forbid(NAME, "weight", "nodes", "layout", "header")
    rows = table.without('"').rows()
    banner = next((row for row in rows if SIGNATURE.match(row.cells[0])), Row(1, []))
    kind = " ".join(banner.cells[1:]).lower()
    if not _READABLE.fullmatch(kind):
        raise SpanmazeError(f"a Matrix Market {kind[:60]!r} is no graph. Save a real, general or symmetric one.")
    rows = (row for row in rows if row.cells[0][0] != "%")
    size = next(rows, Row(banner.line + 1, []))
    height, width, *entries = counts_in(size, size.cells, 2 if "array" in kind else 3)
    if height != width:
        raise size.fault(f"states {height} rows and {width} columns", "The matrix of a graph is square.")
    if "array" in kind:
        return adjacency.read(_dense(list(rows), size, width, "symmetric" in kind), " ", choices)
    choices.forbid("a sparse matrix", "no_edge")
    arcs = (Row(row.line, [*row.cells, "1"]) for row in rows) if "pattern" in kind else rows
    return network_of(arcs, size, width, entries[0], choices)


def _dense(rows: list[Row], heading: Row, size: int, is_symmetric: bool) -> Matrix:
    """An entry a line, column after column; of a symmetric matrix, only from the diagonal down."""
    for row in rows:
        if len(row.cells) != 1:
            raise row.fault(f"has {len(row.cells)} entries, not 1", "Mend it.")
    if len(rows) != (stated := size * (size + 1) // 2 if is_symmetric else size * size):
        raise heading.fault(f"calls for {stated:,} entries, and {len(rows):,} follow", "Get the whole file.")
    u, v = np.triu_indices(size) if is_symmetric else np.divmod(np.arange(stated), size)
    return Matrix(Numbered(size, 1), u, v, [row.cells[0] for row in rows], np.array([row.line for row in rows]))
