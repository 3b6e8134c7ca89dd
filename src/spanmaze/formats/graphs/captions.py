"""The rows above the first edge. Counts must agree with the edges, and no title may be an edge with a fault."""

import re
from dataclasses import replace

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.layout import Layout
from spanmaze.formats.graphs.names import Numbered
from spanmaze.formats.graphs.numbers import is_number
from spanmaze.formats.graphs.table import Row
from spanmaze.networks.network import Network

_WHOLE = re.compile(r"\d{1,18}", re.ASCII)
_MEANT_AS_WEIGHT = re.compile(r"\W*(\d.*|n/?a|nan|null|none|tb[acd]|unknown)?\W*", re.IGNORECASE)


def with_captions(network: Network, layout: Layout, separator: str) -> Network:
    counts = [row for row in layout.captions if _holds_counts(row, min(layout.ends))]
    titles = [row for row in layout.captions if row not in counts]
    names = set(network.names) if titles else set()
    for row in titles:
        if _is_meant_as_an_edge(row, layout, separator, names):
            raise row.fault("is not two nodes and a weight", "Mend it, or pass --header if it names the columns.")
    if layout.has_header and sum(row.filled for row in counts) == 1:
        return network  # a title, such as a year
    return _with_counts(network, counts) if counts else network


def _holds_counts(row: Row, first_column: int) -> bool:
    """Whole numbers with no gap among them or just before them, which would be a lost node."""
    start = 0 if row.cells[0] else first_column
    return all(_WHOLE.fullmatch(row.cell(start + place)) for place in range(row.filled))


def _is_meant_as_an_edge(row: Row, layout: Layout, separator: str, names: set[str]) -> bool:
    """Its nodes give it away, or its weight."""
    cells = [cell for cell in row.cells if cell]
    if is_number(cells[0]) and not layout.has_header:
        return True
    if len(cells) == 1:  # perhaps with the wrong separator
        return names.issuperset(re.split(r"[\s,;|]+", cells[0])[:2])
    ends = [row.cell(end) for end in layout.ends]
    is_label = cells[0].endswith(":")
    if layout.has_header:
        is_whole = row.filled == layout.width if layout.weight is None else is_number(row.cell(layout.weight))
        return names.issuperset(ends) or (is_whole and all(ends) and row.filled <= layout.width and not is_label)
    if len(cells) <= layout.width + 1 and not names.isdisjoint(ends):
        return True
    if layout.weight is None or is_label:
        return False
    if separator == " " and len(cells) != layout.width:  # a missing cell leaves no trace among spaces
        return len(cells) < layout.width and is_number(cells[-1])
    return _MEANT_AS_WEIGHT.fullmatch(row.cell(layout.weight)) is not None


def check_first_pair(network: Network, line: int) -> None:
    """Without weights, `nodes edges` has the very form of an edge."""
    if len(network.u) > 1 and all(map(_WHOLE.fullmatch, network.names)):
        nodes, edges = (int(network.names[end[0]]) for end in (network.u, network.v))
        others = np.unique(np.concatenate((network.u[1:], network.v[1:])))
        if edges == len(network.u) - 1 and all(int(network.names[node]) <= nodes for node in others):
            raise Row(line, []).fault("may be an edge or two counts", "Pass --no-header, or give each count a line.")


def _with_counts(network: Network, rows: list[Row]) -> Network:
    """The count of edges shows a file that was cut short. That of nodes includes those without an edge."""
    nodes, *rest = (int(cell) for row in rows for cell in row.cells if cell)
    edges = len(network.u)
    if rest not in ([], [edges]):
        raise rows[-1].fault(f"is no edge, and no count of the {edges:,} edges that follow")
    are_numbered = all(map(_WHOLE.fullmatch, network.names))
    ids = np.array([int(name) for name in network.names] if are_numbered else [], np.int64)
    first = int(len(ids) > 0 and ids.min() > 0 and ids.max() == nodes)
    fits = are_numbered and ids.max(initial=-1) < nodes + first
    if not rest and nodes == edges:
        if fits and len(ids) < nodes:
            raise rows[0].fault("may count the nodes or the edges", "Give both counts, the nodes first.")
        return network
    if fits:
        return replace(network, names=Numbered(nodes, first), u=ids[network.u] - first, v=ids[network.v] - first)
    if len(network.names) != nodes:
        raise SpanmazeError(f"line {rows[0].line} counts {nodes:,} nodes, and the edges name others. Mend the count.")
    return network
