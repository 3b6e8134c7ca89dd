"""An edge a row: two nodes and perhaps a weight."""

import re
from dataclasses import replace
from functools import cache

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import Phrase
from spanmaze.networks.names import Numbered
from spanmaze.networks.network import Network
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault
from spanmaze.networks.reading.heading import (
    ASK_HEADER,
    TOTAL,
    Heading,
    columns_of,
    counts_rows,
    has_column_words,
    meanings,
)
from spanmaze.networks.reading.names import nodes_of
from spanmaze.networks.reading.numbers import is_number, is_whole, numbers_of
from spanmaze.networks.reading.roles import roles_of
from spanmaze.networks.reading.skipped import check_above_header, check_comments, check_titles, describe_list
from spanmaze.networks.reading.table import Row, Table

_NOT_WHOLE = re.compile(r"-\d+([.,]\d*)?|-?\d*[.,]\d*[1-9]\d*|-?\d\.\d+e-\d+")
_ASK_LAYOUT = (
    "Pass --layout points for x and y, --layout places for latitude and longitude, or --nodes COLUMN,COLUMN for edges."
)


def read(table: Table, heading: Heading, choices: Choices) -> Network:
    choices.forbid("an edge list", "no_edge")
    ends, weight = roles_of(heading, choices)
    first, second, *rest = columns_of(table, heading, ends if weight is None else [*ends, weight])
    names, u, v = nodes_of(first, second, choices.merge_names)
    weights = rest[0] if rest else Column(b"1\0" * len(u), first.lines)
    network = Network(names, u, v, *numbers_of(weights, choices.decimal, table.separator))
    nodes = cache(lambda: set(names))  # most files never need it

    def is_like_an_edge(row: Row) -> bool:
        if weight is None:
            return all(map(row.cell, ends)) and any(row.cell(end) in nodes() for end in ends)
        return all(map(row.cell, ends)) and is_number(row.cell(weight))

    network, counts = _with_counts(network, [row for row in heading.above if _holds_counts(row)])
    heading = heading._replace(above=[row for row in heading.above if row not in counts])
    check_above_header(table, heading, is_like_an_edge, "an edge")
    if heading.above:
        check_titles(table, heading.above, heading.body, bool(heading.header), nodes())
    if choices.comments is None:
        check_comments(table, heading, is_like_an_edge)
    if heading.body:
        are_named = choices.nodes or choices.layout or all(meanings(heading.names)[end] == "end" for end in ends)
        if not are_named:
            _check_not_points(network, heading, ends, may_be_coordinates=not counts)
        if choices.header is None and not heading.header and not counts:
            _check_first_row(network, heading.body[0], weight is not None)
        if weight is None and choices.header is not False:
            _check_one_header(network, heading.header or heading.body[0], ends, first.lines)
        _check_last_row(network, int(first.lines[-1]))
    return replace(network, read_as=_describe(table, heading, ends, weight, counts))


def _describe(table: Table, heading: Heading, ends: list[int], weight: int | None, counts: list[Row]) -> str:
    weighed = Phrase("every weight 1", code="read.unweighted")
    if weight is not None:
        weighed = Phrase("weight {column}", code="read.weight", column=heading.called(weight))
    lines = [str(row.line) for row in counts]
    counted = Phrase("; counts on line {lines}", code="read.counts", lines=" and ".join(lines), listed=lines)
    return Phrase(
        "edge list, {table}{counts}; nodes {one} and {other}; {weight}",
        code="read.edges",
        table=describe_list(table, heading),
        counts=counted if counts else "",
        one=heading.called(ends[0]),
        other=heading.called(ends[1]),
        weight=weighed,
    )


def _check_not_points(network: Network, heading: Heading, ends: list[int], may_be_coordinates: bool) -> None:
    """Ask if the columns that were taken for nodes by their place alone do not look like nodes."""
    first, second = ([is_number(cell) for cell in heading.cells(end)] for end in ends)
    line = heading.body[0].line
    if len(first) > 1 and ((all(first) and not any(second)) or (all(second) and not any(first))):
        raise fault(line, "begins a column of names beside one of numbers", _ASK_LAYOUT, code="row.namesAndNumbers")
    for row in heading.body:
        if odd := next(filter(_NOT_WHOLE.fullmatch, map(row.cell, ends)), None):
            raise fault(row.line, "has {cell!r} where a node should be", _ASK_LAYOUT, code="row.notNode", cell=odd[:40])
    names, rows = network.names, len(network.u)
    is_in_pieces = len(names) > rows + 1 > 3  # a connected graph has at most one node more than it has edges
    if may_be_coordinates and is_in_pieces and all(map(is_whole, names)):
        has_point_form = heading.width == 2 or counts_rows(heading.cells(ends[0]))
        if has_point_form and max(map(int, names)) > len(names):
            cause = "begins a list of scattered numbers that join up into no one graph"
            raise fault(line, cause, _ASK_LAYOUT, code="row.scattered")


def _stands_alone(network: Network, edge: int) -> bool:
    """Whether the edge's nodes are in no other row, and are not just two more numbers among numbers."""
    ends = network.u[edge], network.v[edge]
    mentions = sum(np.count_nonzero(side == end) for side in (network.u, network.v) for end in set(ends))
    if len(network.u) < 2 or mentions > 2:
        return False
    return not all(map(is_number, network.names[:100])) or not all(is_number(network.names[end]) for end in ends)


def _check_first_row(network: Network, row: Row, is_weighted: bool) -> None:
    """Ask if the first row of a list with no header could be a header after all, or the counts."""
    if _stands_alone(network, 0):
        raise fault(row.line, "may be an edge or the names of the columns", ASK_HEADER, code="row.edgeOrHeader")
    counts_edges = not is_weighted and _holds_counts(row) and int(row.cells[1]) == len(network.u) - 1 > 0
    if counts_edges and all(is_whole(name) and int(name) <= max(map(int, row.cells[:2])) for name in network.names):
        way_out = "Pass --no-header, or give each count a line."
        raise fault(row.line, "may be an edge or two counts", way_out, code="row.edgeOrCounts")


def _check_one_header(network: Network, top: Row, ends: list[int], lines: Indices) -> None:
    """Refuse a header that comes again. With no weight to give it away, it would pass for an edge."""
    if has_column_words(top) and all(top.cell(end) in network.names for end in ends):
        a, b = (network.names.index(top.cell(end)) for end in ends)
        if len(again := lines[(network.u == a) & (network.v == b) & (lines > top.line)]):
            raise fault(again[0], "repeats the header", "Delete it.", code="row.secondHeader")


def _check_last_row(network: Network, line: int) -> None:
    """Refuse a last row that sums up the others."""
    if not _stands_alone(network, -1):
        return
    names, weights = (network.names[side[-1]] for side in (network.u, network.v)), network.weights.astype(np.float64)
    is_sum = len(weights) > 2 and np.isfinite(weights).all() and np.isclose(weights[:-1].sum(), weights[-1], 1e-9, 0)
    if is_sum or any(map(TOTAL.fullmatch, names)):
        raise fault(line, "looks like a total", "Delete it, or move it up if it is an edge.", code="row.total")


def _holds_counts(row: Row) -> bool:
    return row.extent <= 2 and all(map(is_whole, row.cells[: row.extent]))


def _with_counts(network: Network, rows: list[Row]) -> tuple[Network, list[Row]]:
    """The network with the nodes that no edge names, and the rows that proved to be counts."""
    counts = [int(cell) for row in rows for cell in row.cells if cell]
    named, edges = len(network.names), len(network.u)
    if len(counts) < 2 and counts not in ([named], [edges]):
        return network, []
    if counts[1:] not in ([], [edges]):
        cause = "is no edge, and does not count the nodes and the {edges:,} edges that follow"
        raise fault(rows[-1 if len(counts) == 2 else 0].line, cause, code="counts.wrong", edges=edges)
    nodes = counts[0]
    ids = np.array([int(name) if is_whole(name) else nodes + 1 for name in network.names], np.int64)
    first = int(named > 0 and ids.min() > 0 and ids.max() == nodes)  # whether the nodes count from 0 or from 1
    fits = ids.max(initial=-1) < nodes + first and len(np.unique(ids)) == named
    if len(counts) == 1 and fits and named < nodes:
        way_out = "Give both counts, the nodes first."
        raise fault(rows[0].line, "may count the nodes or the edges", way_out, code="counts.either")
    if len(counts) == 1 or named == nodes:
        return network, rows
    if not fits:
        cause = "counts {nodes:,} nodes, and the edges name others"
        raise fault(rows[0].line, cause, "Mend it.", code="counts.nodes", nodes=nodes)
    return replace(network, names=Numbered(nodes, first), u=ids[network.u] - first, v=ids[network.v] - first), rows
