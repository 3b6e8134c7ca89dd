"""An edge a row, perhaps under a title, a header, or the counts of an algs4 file."""

import re
from dataclasses import replace
from unicodedata import normalize

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.columns import layout_of
from spanmaze.formats.graphs.edge_cells import Cells, cells_of
from spanmaze.formats.graphs.names import Numbered, likeness, unguarded
from spanmaze.formats.graphs.numbers import is_number, numbers_of
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network

_WHOLE = re.compile(r"\d{1,18}", re.ASCII)


def read(table: Table, choices: Choices) -> Network:
    layout = layout_of(table.sample, choices)
    cells = cells_of(table, layout)
    names, (u, v) = _nodes(cells, choices.merge_names)
    network = Network(names, u, v, *numbers_of(cells.weights, cells.lines, choices.decimal, table.separator))
    counts = [row for row in layout.captions if all(_WHOLE.fullmatch(cell) for cell in row.cells if cell)]
    _check_captions([row for row in layout.captions if row not in counts], network)
    if layout.weight is None and not layout.captions and choices.header is None and layout.first_line == 1:
        _check_first_pair(network, cells.lines[0])
    return _with_counts(network, counts) if counts else network


def _nodes(cells: Cells, merge: bool | None) -> tuple[list[str], Indices]:
    """The names, and the two rows of the edges' ends."""
    encoded = cells.ends.combine_chunks().dictionary_encode()
    ends = encoded.indices.to_numpy().reshape(2, -1)

    def row_of(spelling: int) -> Row:
        return Row(cells.lines[int(np.argmax((ends == spelling).any(axis=0)))], [])

    names: list[str] = []
    node_of: dict[str, int] = {}
    renumber = []
    for spelling, cell in enumerate(encoded.dictionary.to_numpy(zero_copy_only=False)):
        name = unguarded(cell.strip())
        if not name:
            raise row_of(spelling).fault("lacks a node")
        node = node_of.setdefault(name if merge is False else likeness(name), len(names))
        if node == len(names):
            names.append(name)
        elif merge is None and normalize("NFC", name) != normalize("NFC", names[node]):
            cause = f"has {name[:40]!r}, which may be the same node as {names[node][:40]!r}"
            raise row_of(spelling).fault(cause, "Pass --merge-names or --exact-names.")
        renumber.append(node)
    for spelling, node in enumerate(renumber if merge is None else ()):
        if (name := names[node])[0] in "#%" and likeness(name[1:]) in node_of:
            raise row_of(spelling).fault("may be a comment", f"Put a space after its {name[0]}, or pass --exact-names.")
    return names, np.array(renumber, np.int32)[ends]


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
