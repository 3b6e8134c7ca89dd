"""The edges of an adjacency matrix."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices, Weights
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.numbers import is_number, numbers_of
from spanmaze.formats.graphs.table import Row
from spanmaze.networks.network import Network

NO_EDGE = frozenset(["", "-", "--", "–", "—", "x", "inf", "infinity", "∞"])
UNKNOWN = frozenset(["na", "n/a", "#n/a", "nan", "null", "none"])  # perhaps no edge, perhaps a weight that was lost


class Matrix(NamedTuple):
    """Entry `i` is `cells[i]`, in the row of node `u[i]` and the column of node `v[i]`."""

    names: Sequence[str]
    u: Indices
    v: Indices
    cells: list[str]
    lines: Indices


def read(matrix: Matrix, separator: str, choices: Choices) -> Network:
    """An entry and its mirror image are one edge, and either may be left out."""
    size, mark = len(matrix.names), "" if choices.no_edge is None else str(choices.no_edge)
    gaps = NO_EDGE | {mark.lower()}
    is_filled = np.array([cell.lower() not in gaps for cell in matrix.cells], np.bool_)
    u, v, lines = matrix.u[is_filled], matrix.v[is_filled], matrix.lines[is_filled].tolist()
    cells = list(compress(matrix.cells, is_filled))
    for cell, line in zip(cells, lines, strict=True):
        if cell.lower() in UNKNOWN:
            raise Row(line, []).fault(f"has {cell!r} for a weight", f"If it means no edge, pass --no-edge '{cell}'.")
    weights, written = numbers_of(cells, lines, choices.decimal, separator)

    is_edge = u != v
    if is_number(mark):
        is_edge &= weights != numbers_of([mark], [0], None, ",")[0][0]
    entry = np.full((size, size), -1)
    entry[u[is_edge], v[is_edge]] = np.flatnonzero(is_edge)
    mirror = entry[v, u]
    kept = np.flatnonzero(is_edge & ((u < v) | (mirror < 0)))
    if choices.no_edge is None and len(kept) == size * (size - 1) // 2:
        _check_marks(weights[is_edge])
    if len(unequal := np.flatnonzero(is_edge & (mirror >= 0) & (weights != weights[mirror]))):
        edge, back = unequal[0], mirror[unequal[0]]
        cause = f"has {written[edge]} where line {lines[back]} has {written[back]} for the same two nodes"
        raise Row(lines[edge], []).fault(cause, "Make the matrix symmetric, or pass --no-edge if one means no edge.")
    return Network(matrix.names, u[kept], v[kept], weights[kept], written.take(kept))


def _check_marks(weights: Weights) -> None:
    """Where every pair of nodes has an entry, many people write a number for a missing edge."""
    for mark in (0, -1):
        if np.any(weights == mark) and (mark == 0 or not np.any((weights < 0) & (weights != -1))):
            raise SpanmazeError(f"{mark} may be a weight or a missing edge. Pass --no-edge {mark} or --no-edge none.")
