"""An edge a row, perhaps under a title, a header, or the counts of an algs4 file."""

import re
from array import array
from collections import defaultdict
from dataclasses import replace
from itertools import count, dropwhile

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.columns import Layout, layout_of
from spanmaze.formats.graphs.names import Numbered, unguarded
from spanmaze.formats.graphs.numbers import is_number, numbers_of
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network

_WHOLE = re.compile(r"\d{1,18}", re.ASCII)


def read(table: Table, choices: Choices) -> Network:
    layout = layout_of(table.sample, choices)
    network, lines = _edges(table, layout, choices)
    counts = [row for row in layout.captions if all(_WHOLE.fullmatch(cell) for cell in row.cells if cell)]
    _check_captions([row for row in layout.captions if row not in counts], network)
    if layout.weight is None and not layout.captions and choices.header is None and layout.first_line == 1:
        _check_first_pair(network, lines[0])
    return _with_counts(network, counts) if counts else network


def _edges(table: Table, layout: Layout, choices: Choices) -> tuple[Network, "array[int]"]:
    (a, b), weight, width = layout.ends, layout.weight, layout.width
    number: defaultdict[str, int] = defaultdict(count().__next__)
    u, v, lines, weights = array("i"), array("i"), array("i"), []
    for line, cells in dropwhile(lambda row: row[0] < layout.first_line, table.raw_rows()):
        if len(cells) != width or not cells[a] or not cells[b] or cells[0][:1] in "#%" or not cells[-1]:
            row = table.tidy(line, cells)
            if not row.filled or row.is_comment:
                continue
            cells = _checked(row, layout, table.separator)
        u.append(number[cells[a]])
        v.append(number[cells[b]])
        weights.append("1" if weight is None else cells[weight])
        lines.append(line)

    place: defaultdict[str, int] = defaultdict(count().__next__)  # names that differ only in spaces are one
    renumber = np.array([place[unguarded(name.strip())] for name in number], np.int32)
    ends = renumber[np.asarray(u)], renumber[np.asarray(v)]
    for name, node in place.items():
        if not name or (name[0] in "#%" and name[1:] in place):
            row = Row(lines[np.argmax((ends[0] == node) | (ends[1] == node))], [])
            raise (
                row.fault("may be a comment", f"Put a space after its {name[0]}.")
                if name
                else row.fault("lacks a node")
            )
    return Network(list(place), *ends, *numbers_of(weights, lines, choices.decimal, table.separator)), lines


def _checked(row: Row, layout: Layout, separator: str) -> list[str]:
    """Spreadsheets add and drop empty cells at the end of a row. Any other difference is a fault."""
    width, cells = layout.width, row.cells
    if any(cells[width:]) or (separator == " " and len(cells) < width):
        raise row.fault(f"has {len(cells)} cells, not {width}", "Mend it, and quote any name that holds a separator.")
    cells = cells + [""] * (width - len(cells))
    if not all(cells[end] for end in layout.ends):
        raise row.fault("lacks a node")
    return cells


def _check_captions(captions: list[Row], network: Network) -> None:
    """A first edge with a fault looks much like a title. Its nodes give it away."""
    names = set(network.names) if captions else set()
    for row in captions:
        cells = [cell for cell in row.cells if cell]
        words = re.split(r"[\s,;|]+", cells[0]) if len(cells) == 1 else cells
        is_sentence = len(cells) == 1 and len(words) > 1 and not names.issuperset(words[:2])
        is_numbered = len(cells) > 1 and is_number(cells[0])
        if is_numbered or (not is_sentence and len(words) <= 4 and names.intersection(words[:2])):
            raise row.fault("is not two nodes and a weight", "Mend it, or pass --header if it names the columns.")


def _check_first_pair(network: Network, line: int) -> None:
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
