"""From the entries of a dense matrix to its edges."""

from collections.abc import Sequence

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.networks.network import Network
from spanmaze.networks.reading.choices import Choices
from spanmaze.networks.reading.column import Column, fault
from spanmaze.networks.reading.numbers import numbers_of

_NO_EDGE = frozenset(["", "-", "--", "–", "—", "x", "inf", "infinity", "∞"])
_UNKNOWN = frozenset(["na", "n/a", "#n/a", "nan", "null", "none"])  # perhaps no edge, perhaps a weight that was lost


def is_gap(cell: str) -> bool:
    return cell.lower() in _NO_EDGE or cell.lower() in _UNKNOWN


def is_blank(cell: str) -> bool:
    """Whether the cell is as a diagonal's should be: a gap or a zero."""
    return is_gap(cell) or not cell.strip("0.,e+")


def read(
    names: Sequence[str], u: Indices, v: Indices, cells: Column, separator: str, choices: Choices, kind: str
) -> Network:
    """The graph whose matrix has `cells[i]` in row `u[i]` and column `v[i]`.

    An entry and its mirror image across the diagonal are one edge, and either may be absent.
    """
    size, mark = len(names), "" if choices.no_edge is None else str(choices.no_edge)
    spellings = dict.fromkeys(cells)
    gaps = {cell for cell in spellings if cell.lower() in _NO_EDGE or cell.lower() == mark.lower()}
    if cell := next((cell for cell in spellings if cell.lower() in _UNKNOWN and cell not in gaps), None):
        way_out = "If it means no edge, pass --no-edge '{cell}'."
        raise fault(cells.line_of(cell), "has {cell!r} for a weight", way_out, code="matrix.unknown", cell=cell)
    is_filled = ~np.fromiter(map(gaps.__contains__, cells), np.bool_, len(cells))
    u, v = u[is_filled], v[is_filled]
    weights, written = numbers_of(cells.only(is_filled), choices.decimal, separator)

    is_edge = (u != v) & ~_equal(weights, mark)
    entry = np.full((size, size), -1)
    entry[u[is_edge], v[is_edge]] = np.flatnonzero(is_edge)
    mirror = entry[v, u]
    kept = is_edge & ((u < v) | (mirror < 0))
    for edge in np.flatnonzero(is_edge & (mirror >= 0) & (weights != weights[mirror]))[:1]:
        back = mirror[edge]
        raise fault(
            written.lines[edge],
            "has {weight} where line {other_line} has {other} for the same two nodes",
            "Make the matrix symmetric, or pass --no-edge if one means no edge.",
            code="matrix.asymmetric",
            weight=written[edge],
            other_line=written.lines[back],
            other=written[back],
        )
    if choices.no_edge is None and kept.sum() == size * (size - 1) // 2:
        _check_marks(weights[is_edge])
    gap = "" if mark in ("", "none") else Phrase("; {mark} is no edge", code="read.noEdge", mark=mark)
    read_as = Phrase("{kind}; diagonal ignored{gap}", code="read.entries", kind=kind, gap=gap)
    return Network(names, u[kept], v[kept], weights[kept], written.only(kept), read_as)


def _equal(weights: Weights, mark: str) -> Flags:
    """Which weights are the number `mark`, however they are spelt: 0.00 is 0."""
    try:
        (value,), _ = numbers_of(Column(f"{mark}\0".encode(), [0]), None)
    except SpanmazeError:  # a word, or a number with two readings, stands only for the cells that are spelt like it
        return np.zeros(len(weights), np.bool_)
    return np.asarray((weights.astype(np.float64) if weights.dtype == object else weights) == value)


def _check_marks(weights: Weights) -> None:
    """Ask about 0 and -1, which many people write for a missing edge. Among other negatives, -1 is a weight."""
    for mark in (0, -1):
        if np.any(weights == mark) and (mark == 0 or not np.any((weights < 0) & (weights != -1))):
            raise SpanmazeError(
                "{mark} may be a weight or a missing edge. Pass --no-edge {mark} or --no-edge none.",
                code="matrix.mark",
                mark=mark,
            )
