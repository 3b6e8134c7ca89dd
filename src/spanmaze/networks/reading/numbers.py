"""Numbers as people write them: with a decimal point or comma, grouped thousands or a currency sign."""

import re
from decimal import Decimal

import numpy as np

from spanmaze.base.arrays import Weights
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
    """Values that rise and tie exactly as the cells do, and the cells in plain digits."""
    if (values := column.as_plain(int)) is not None:
        return values, column
    if decimal == "comma" or separator == ";" or (values := column.as_plain(float)) is None:
        column = Column(
            packed(map(_plain_spellings(column, decimal, separator, thing).__getitem__, column)), column.lines
        )
        values = np.fromiter(map(float, column), np.float64, len(column))
    return (values if _are_exact(values, column) else np.array(list(map(Decimal, column)), object)), column


def _bare(cell: str) -> str:
    return _CURRENCY.sub("", cell, count=1).replace("−", "-").replace("∞", "inf").strip()


def _plain_spellings(column: Column, decimal: str | None, separator: str, thing: str) -> dict[str, str]:
    """Each different cell in plain digits, by the one decimal mark that fits them all."""
    bare = {cell: _bare(cell) for cell in dict.fromkeys(column)}
    signs = {found[0]: cell for cell in bare if (found := _CURRENCY.search(cell))}
    if len(signs) > 1:
        one, other, *_ = signs
        raise fault(
            column.line_of(signs[other]),
            "is in {other}, and earlier lines in {one}",
            "Use one currency.",
            code="number.currencies",
            other=other,
            one=one,
        )
    misfits = {
        mark: [cell for cell, text in bare.items() if not _STYLES[mark].fullmatch(text)]
        for mark in ([decimal] if decimal else _STYLES)
    }
    mark = min(misfits, key=lambda mark: len(misfits[mark]))
    for cell in misfits[mark]:
        line, text = column.line_of(cell), cell.strip()[:40]
        if not bare[cell]:
            raise fault(line, "has no {thing}", code="number.missing", thing=thing)
        if is_number(cell):
            cause = "has the {thing} {cell!r}, which does not fit a decimal {mark}"
            raise fault(line, cause, code="number.otherMark", thing=thing, cell=text, mark=mark)
        cause = "has the {thing} {cell!r}, which is not a number that can be read"
        raise fault(line, cause, code="number.unreadable", thing=thing, cell=text)
    if not decimal and not any(misfits.values()):  # 1,250 and 1.250 fit both
        mark, other = ("comma", ".") if separator == ";" else ("point", ",")
        for cell in (cell for cell in bare if other in cell):
            cause = "has {cell!r}, which may be thousands or a fraction"
            raise fault(
                column.line_of(cell),
                cause,
                "Pass --decimal point or --decimal comma.",
                code="number.eitherMark",
                cell=cell.strip(),
            )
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
