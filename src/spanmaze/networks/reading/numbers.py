"""Numbers as people write them: with a decimal point or comma, grouped thousands or a currency sign."""

import re
from decimal import Decimal

import numpy as np

from spanmaze.base.arrays import Weights
from spanmaze.base.errors import SpanmazeError
from spanmaze.networks.reading.column import Column, fault, packed

_CURRENCY = re.compile("[$€£¥₪₹]")
_GAPS = " '’\xa0\u202f"  # between groups of three digits, with either decimal mark
_STYLES = {
    name: re.compile(
        rf"[-+]?((\d+|[1-9]\d{{0,2}}([{group}{_GAPS}]\d{{3}})+)([{mark}]\d*)?|[{mark}]\d+)(e[-+]?\d{{1,4}})?"
        r"|[-+]?inf(inity)?",
        re.IGNORECASE | re.ASCII,
    )
    for name, mark, group in (("point", ".", ","), ("comma", ",", "."))
}
_LONG_EXPONENT = re.compile(rb"[eE][-+]?\d{5}")
_TO_PLAIN = {"point": str.maketrans("", "", "," + _GAPS), "comma": str.maketrans(",", ".", "." + _GAPS)}


def is_number(cell: str) -> bool:
    bare = _bare(cell)
    return any(style.fullmatch(bare) for style in _STYLES.values())


def is_whole(cell: str) -> bool:
    """Whether the cell is a count or a node's number: digits alone, and few enough for 64 bits."""
    return cell.isascii() and cell.isdigit() and len(cell) < 19


def numbers_of(
    column: Column, decimal: str | None, separator: str = " ", thing: str = "weight"
) -> tuple[Weights, Column]:
    """The cells as values that compare exactly as the written numbers do, and the cells in plain digits."""
    if (values := column.as_plain(int)) is not None:
        return values, column
    values = None if decimal == "comma" or separator == ";" else column.as_plain(float)
    # The JSON parser reads 1e-99999 as 0, and `_STYLES` refuse so long an exponent.
    if values is None or (not values.all() and _LONG_EXPONENT.search(column.content)):
        plain = _plain_spellings(column, decimal, separator, thing)
        column = Column(packed(map(plain.__getitem__, column)), column.lines)
        values = np.fromiter(map(float, column), np.float64, len(column))
    return (values if _are_exact(values, column) else np.array(list(map(Decimal, column)), object)), column


def not_a_number(line: int, cell: str, thing: str) -> SpanmazeError:
    if not _bare(cell):
        return fault(line, "has no {thing}", code="number.missing", thing=thing)
    cause = "has the {thing} {cell!r}, which is not a number that can be read"
    return fault(line, cause, code="number.unreadable", thing=thing, cell=cell.strip()[:40])


def _bare(cell: str) -> str:
    return _CURRENCY.sub("", cell, count=1).replace("−", "-").replace("∞", "inf").strip()


def _plain_spellings(column: Column, decimal: str | None, separator: str, thing: str) -> dict[str, str]:
    """Each different cell in plain digits, by the one decimal mark that fits them all."""
    bare = {cell: _bare(cell) for cell in dict.fromkeys(column)}
    signs = {found[0]: cell for cell in bare if (found := _CURRENCY.search(cell))}
    if len(signs) > 1:
        one, other, *_ = signs
        line, cause = column.line_of(signs[other]), "is in {other}, and earlier lines in {one}"
        raise fault(line, cause, "Use one currency.", code="number.currencies", other=other, one=one)
    misfits = {
        mark: [cell for cell, text in bare.items() if not _STYLES[mark].fullmatch(text)]
        for mark in ([decimal] if decimal else _STYLES)
    }
    mark = min(misfits, key=lambda mark: len(misfits[mark]))
    if misfits[mark]:
        cell = misfits[mark][0]
        if not is_number(cell):
            raise not_a_number(column.line_of(cell), cell, thing)
        line, cause = column.line_of(cell), "has the {thing} {cell!r}, which does not fit a decimal {mark}"
        raise fault(line, cause, code="number.otherMark", thing=thing, cell=cell.strip()[:40], mark=mark)
    if not decimal and not any(misfits.values()):  # 1,250 and 1.250 fit both
        mark, other = ("comma", ".") if separator == ";" else ("point", ",")
        if unclear := next((cell for cell in bare if other in cell), None):
            cause = "has {cell!r}, which may be thousands or a fraction"
            way_out = "Pass --decimal point or --decimal comma."
            raise fault(column.line_of(unclear), cause, way_out, code="number.eitherMark", cell=unclear.strip())
    return {cell: text.translate(_TO_PLAIN[mark]) for cell, text in bare.items()}


def _are_exact(values: Weights, column: Column) -> bool:
    """Whether no two different numbers became the same float."""
    ordered = np.sort(values)
    twice = np.unique(ordered[1:][ordered[1:] == ordered[:-1]])
    if not len(twice):
        return True
    has_exponents = b"e" in column.content or b"E" in column.content
    if not has_exponents and np.diff(column.starts).max() <= 16:  # a float tells any 15 digits apart
        return True
    return len(set(map(Decimal, set(column.only(np.isin(values, twice)))))) == len(twice)
