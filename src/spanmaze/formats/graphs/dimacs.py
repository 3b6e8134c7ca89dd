"""DIMACS: `p sp NODES ARCS`, then `a FROM TO WEIGHT` or `e FROM TO`, among comments that begin with `c`."""

import re

from spanmaze.formats.graphs.arcs import counts_in, network_of
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network

NAME = "a DIMACS file"
SIGNATURE = re.compile(r"^[ \t]*p[ \t]+[a-z]+[ \t]+\d+[ \t]+\d+[ \t]*$", re.MULTILINE | re.IGNORECASE)


def read(table: Table, choices: Choices) -> Network:
    choices.forbid(NAME, "weight", "nodes", "layout", "header", "no_edge")
    rows = (row for row in table.without('"').rows() if row.cells[0].lower() != "c")
    for problem in rows:
        if SIGNATURE.match(" ".join(problem.cells)):
            break
        if problem.cells[0].lower() in ("a", "e") and problem.cells[-1][-1].isdigit():
            raise problem.fault("has an edge above the line that begins with p", "Move it down.")
    nodes, arcs = counts_in(problem, problem.cells[2:], 2)
    return network_of(map(_arc, rows), problem, nodes, arcs, choices)


def _arc(row: Row) -> Row:
    kind, *cells = row.cells
    if kind.lower() not in ("a", "e"):
        raise row.fault("is neither an edge nor a comment")
    return Row(row.line, [*cells, "1"] if kind.lower() == "e" and len(cells) == 2 else cells)
