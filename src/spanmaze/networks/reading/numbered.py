"""DIMACS and Matrix Market, which state their sizes and then list edges between nodes numbered from 1."""

import re

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.names import Numbered
from spanmaze.networks.network import Network
from spanmaze.networks.reading import entries
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault, first_alike
from spanmaze.networks.reading.numbers import is_whole, numbers_of
from spanmaze.networks.reading.table import Row, Table

DIMACS = re.compile(r"^[ \t]*p[ \t]+[a-z]+[ \t]+\d+[ \t]+\d+[ \t]*$", re.MULTILINE | re.IGNORECASE)
MATRIX_MARKET = re.compile(r"^[ \t]*%+MatrixMarket(.*)", re.MULTILINE | re.IGNORECASE)

_READABLE = re.compile(
    r"matrix (coordinate pattern|(coordinate|array) (real|double|(unsigned-)?integer)) (general|symmetric)"
)


def dimacs(text: str, choices: Choices) -> Network:
    """`p sp NODES ARCS`, then `a FROM TO WEIGHT` or `e FROM TO`, among comments (`c`) and nodes' values (`n`)."""
    choices.forbid("a DIMACS file", "weight", "nodes", "layout", "header", "no_edge")
    table = Table(re.sub(r"\n[ \t]*[cnCN](?!\S).*", "\n", "\n" + text)[1:], " ")
    for problem in table.rows():
        if DIMACS.match(problem.text):
            break
        if problem.cell(0).lower() in ("a", "e") and problem.text[-1].isdigit():
            cause = "has an edge above the line that begins with p"
            raise fault(problem.line, cause, "Move it down.", code="dimacs.early")
    nodes, stated = _counts(problem, problem.cells[2:], 2)

    def mend(row: Row) -> list[str]:
        return [*row.cells, "1"] if row.cells[0].lower() == "e" and len(row.cells) == 3 else _refuse(row)

    kinds, *columns = table.columns(problem.line + 1, 4, range(4), mend)
    for kind in dict.fromkeys(kinds):
        if kind.lower() not in ("a", "e"):
            raise fault(kinds.line_of(kind), "is neither an edge nor a comment", code="row.foreign")
    read_as = Phrase("DIMACS; lines that begin with c or n skipped", code="read.dimacs")
    return _network(columns, problem, nodes, stated, choices, read_as)


def matrix_market(text: str, choices: Choices) -> Network:
    """A sparse or a dense matrix. `scipy.io.mmread` would round its weights, and could not name a bad line."""
    choices.forbid("a Matrix Market file", "weight", "nodes", "layout", "header")
    banner = next(MATRIX_MARKET.finditer(text))
    kind = " ".join(banner[1].lower().split())
    if not _READABLE.fullmatch(kind):
        raise SpanmazeError(
            "a Matrix Market {kind!r} is no graph. Save a real, general or symmetric one.",
            code="market.kind",
            kind=kind[:60],
        )
    table, first_line = Table(text, " "), text.count("\n", 0, banner.end()) + 2
    size = next((row for row in table.head if row.line >= first_line), Row(first_line, [], ""))
    height, nodes, *stated = _counts(size, size.cells, 2 if "array" in kind else 3)
    if height != nodes:
        cause, way_out = "states {rows} rows and {columns} columns", "The matrix of a graph is square."
        raise fault(size.line, cause, way_out, code="market.notSquare", rows=height, columns=nodes)
    width = 1 if "array" in kind else 2 if "pattern" in kind else 3
    columns, read_as = table.columns(size.line + 1, width, range(width), _refuse), f"Matrix Market {kind}"
    if "array" in kind:  # column after column; of a symmetric matrix, only from the diagonal down
        _check_count(size, nodes * (nodes + 1) // 2 if "symmetric" in kind else nodes**2, len(columns[0]))
        u, v = np.triu_indices(nodes) if "symmetric" in kind else np.divmod(np.arange(nodes**2), nodes)
        return entries.read(Numbered(nodes, 1), u, v, columns[0], " ", choices, read_as)
    choices.forbid("a sparse matrix", "no_edge")
    if "pattern" in kind:  # it has no weights
        columns.append(Column(b"1\0" * len(columns[0]), columns[0].lines))
    read_as = Phrase("{kind}; diagonal ignored{gap}", code="read.entries", kind=read_as, gap="")
    return _network(columns, size, nodes, stated[0], choices, read_as, kind.split()[-1])


def _network(
    columns: list[Column], size: Row, nodes: int, stated: int, choices: Choices, read_as: str, matrix: str = ""
) -> Network:
    """The graph in columns of nodes and weights. `matrix` is `general`, `symmetric`, or empty for DIMACS."""
    u, v = (_ends(column, nodes) for column in columns[:2])
    weights, written = numbers_of(columns[2], choices.decimal)
    _check_count(size, stated, len(u))
    pair = np.minimum(u, v), np.maximum(u, v)
    if matrix:
        first = first_alike(np.column_stack(pair if matrix == "symmetric" else (u, v)).view(np.uint64))
        for entry in np.flatnonzero((first != np.arange(len(u))) & (u != v))[:1]:
            cause = "repeats the entry of line {other_line}, to replace it or to add to it"
            line, earlier = written.lines[[entry, first[entry]]]
            raise fault(line, cause, "Give each entry once.", code="market.repeated", other_line=earlier)
    kept = u != v if matrix else np.ones(len(u), np.bool_)
    if matrix != "symmetric":  # of the arcs with the same ends and weight, keep those that run the way the first does
        ranks = np.unique(weights, return_inverse=True)[1]
        kept &= u == u[first_alike(np.column_stack((ranks, *pair)).view(np.uint64))]
        read_as = Phrase("{kind}; an arc and its reverse of equal weight are one edge", code="read.arcs", kind=read_as)
    return Network(Numbered(nodes, 1), u[kept], v[kept], weights[kept], written.only(kept), read_as)


def _ends(column: Column, nodes: int) -> Indices:
    if (ends := column.as_plain(int)) is None:
        ends = np.array([int(cell) if is_whole(cell) else 0 for cell in column], np.int64)
    for index in np.flatnonzero((ends < 1) | (ends > nodes))[:1]:
        cause = "has the node {name!r}, which is outside 1 to {nodes}"
        raise fault(column.lines[index], cause, code="row.nodeOutside", name=column[index][:40], nodes=nodes)
    return ends - 1


def _counts(row: Row, cells: list[str], wanted: int) -> list[int]:
    if len(cells) != wanted or not all(map(is_whole, cells)):
        raise fault(row.line, "should hold {wanted} counts", "Mend it.", code="counts.missing", wanted=wanted)
    return list(map(int, cells))


def _check_count(size: Row, stated: int, found: int) -> None:
    if found != stated:
        cause, way_out = "calls for {stated:,} entries, and {found:,} follow", "Get the whole file, or mend it."
        raise fault(size.line, cause, way_out, code="counts.entries", stated=stated, found=found)


def _refuse(row: Row) -> list[str]:
    raise fault(row.line, "is not an entry of this file's kind", code="row.foreign")
