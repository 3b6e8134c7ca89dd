"""Edges between nodes numbered from 1, as DIMACS and Matrix Market list them."""

from array import array
from collections.abc import Iterable

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.names import Numbered
from spanmaze.formats.graphs.numbers import numbers_of
from spanmaze.formats.graphs.table import Row
from spanmaze.networks.network import Network


def counts_in(row: Row, cells: list[str], wanted: int) -> list[int]:
    if len(cells) != wanted or not all(cell.isascii() and cell.isdigit() and len(cell) < 19 for cell in cells):
        raise row.fault(f"should hold {wanted} counts", "Mend it.")
    return list(map(int, cells))


def network_of(arcs: Iterable[Row], heading: Row, nodes: int, stated: int, choices: Choices) -> Network:
    """Each row holds two nodes and a weight. `heading` is the row that states how many there are."""
    u, v, lines, cells = array("q"), array("q"), array("i"), []
    for row in arcs:
        try:
            first, second, weight = row.cells
            a, b = int(first), int(second)
        except ValueError:
            raise row.fault("is not an edge of this file's kind") from None
        if not (0 < a <= nodes and 0 < b <= nodes):
            raise row.fault(f"has a node outside 1 to {nodes}")
        u.append(a - 1)
        v.append(b - 1)
        cells.append(weight)
        lines.append(row.line)
    if len(u) != stated:
        raise heading.fault(f"states {stated:,} edges, and {len(u):,} follow", "Get the whole file, or mend the count.")
    weights, written = numbers_of(cells, lines, choices.decimal, " ")
    kept = np.flatnonzero(~_mirrors(np.asarray(u), np.asarray(v), weights))
    return Network(Numbered(nodes, 1), np.asarray(u)[kept], np.asarray(v)[kept], weights[kept], written.take(kept))


def _mirrors(u: Indices, v: Indices, weights: Weights) -> Flags:
    """The arcs that repeat an earlier one backwards. The two are one edge, and count once in the saving."""
    keys = weights, np.minimum(u, v), np.maximum(u, v)
    order = np.lexsort(keys)
    begins = np.ones(len(order), np.bool_)
    begins[1:] = np.any([key[order[1:]] != key[order[:-1]] for key in keys], axis=0)
    mirrors = np.empty_like(begins)
    mirrors[order] = u[order] != u[order[begins]][np.cumsum(begins) - 1]
    return mirrors
