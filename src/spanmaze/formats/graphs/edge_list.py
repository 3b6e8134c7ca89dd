"""An edge a row, perhaps under a title, a header, or the counts of an algs4 file."""

from contextlib import suppress
from unicodedata import normalize

import numpy as np
import pyarrow as pa

from spanmaze.base.arrays import Indices
from spanmaze.formats.graphs.captions import check_first_pair, with_captions
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.edge_cells import Cells, cells_of
from spanmaze.formats.graphs.layout import layout_of
from spanmaze.formats.graphs.names import likeness, unguarded
from spanmaze.formats.graphs.numbers import numbers_of
from spanmaze.formats.graphs.table import Row, Table
from spanmaze.networks.network import Network


def read(table: Table, choices: Choices) -> Network:
    layout = layout_of(table, choices)
    cells = cells_of(table, layout)
    names, (u, v) = _numbered_nodes(cells.ends) or _named_nodes(cells, choices.merge_names)
    network = Network(names, u, v, *numbers_of(cells.weights, cells.lines, choices.decimal, table.separator))
    if layout.weight is None and choices.header is None and layout.first_line == 1:
        check_first_pair(network, cells.lines[0])
    return with_captions(network, layout, table.separator)


def _numbered_nodes(ends: pa.ChunkedArray) -> tuple[list[str], Indices] | None:
    """Integers are quicker to look up than text. They stand for it only if they spell it again, as `007` does not."""
    with suppress(pa.ArrowInvalid):
        numbers = ends.cast(pa.int64())
        if numbers.cast(ends.type).equals(ends):
            encoded = numbers.combine_chunks().dictionary_encode()
            return list(map(str, encoded.dictionary.to_numpy().tolist())), np.array(encoded.indices).reshape(2, -1)
    return None


def _named_nodes(cells: Cells, merge: bool | None) -> tuple[list[str], Indices]:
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
