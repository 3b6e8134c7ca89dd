"""Weights as people write them: with a decimal point or comma, grouped thousands or a currency sign."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

import numpy as np

from spanmaze.base.arrays import Weights
from spanmaze.base.errors import SpanmazeError

_CURRENCY = re.compile("[$€£¥₪₹]")
_GAPS = " '’\xa0\u202f"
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


def _bare(cell: str) -> str:
    return _CURRENCY.sub("", cell, count=1).replace("−", "-").replace("∞", "inf").strip()


def numbers_of(
    cells: list[str], lines: Sequence[int], decimal: str | None, separator: str
) -> tuple[Weights, list[str]]:
    """Values that rise and tie exactly as the cells do, and the cells in plain digits."""
    joined = "|".join(cells).encode()
    in_doubt = b"." in joined and (decimal == "comma" or separator == ";")
    if not in_doubt and not joined.translate(None, b"0123456789.+-eE|") and not re.search(rb"[eE][-+]?\d{5}", joined):
        with suppress(ValueError):
            return _exact(cells), cells
    _check_currency(cells, lines)
    bare = list(map(_bare, cells))
    to_plain = _TO_PLAIN[_style(bare, lines, decimal, separator)]
    plain = [cell.translate(to_plain) for cell in bare]
    return _exact(plain), plain


def _check_currency(cells: list[str], lines: Sequence[int]) -> None:
    first_lines: dict[str, int] = {}
    for cell, line in zip(cells, lines, strict=True):
        if sign := _CURRENCY.search(cell):
            first_lines.setdefault(sign[0], line)
    if len(first_lines) > 1:
        (one, _), (other, line), *_ = first_lines.items()
        raise SpanmazeError(f"line {line} is in {other}, and earlier lines in {one}. Use one currency.")


def _style(cells: list[str], lines: Sequence[int], decimal: str | None, separator: str) -> str:
    """The decimal mark that fits every cell."""
    misfits = {
        name: next((index for index, cell in enumerate(cells) if not _STYLES[name].fullmatch(cell)), len(cells))
        for name in ([decimal] if decimal else _STYLES)
    }
    fitting = [name for name, index in misfits.items() if index == len(cells)]
    if not fitting:
        name, index = max(misfits.items(), key=lambda misfit: misfit[1])
        cause = f"does not fit a decimal {name}" if is_number(cells[index]) else "is not a number that can be read"
        what = f"the weight {cells[index][:40]!r}, which {cause}" if cells[index] else "no weight"
        raise SpanmazeError(f"line {lines[index]} has {what}. Mend or delete it.")
    marked = next((index for index, cell in enumerate(cells) if "," in cell or "." in cell), None)
    if len(fitting) == 1 or marked is None:
        return fitting[0]
    if separator == ";" and not any("." in cell for cell in cells):  # semicolons are what decimal commas come with
        return "comma"
    if separator != ";" and not any("," in cell for cell in cells):
        return "point"
    raise SpanmazeError(
        f"{cells[marked]!r} on line {lines[marked]} may be thousands or a fraction. "
        "Pass --decimal point or --decimal comma."
    )


def _exact(plain: list[str]) -> Weights:
    """Integers or floats, unless floats would make a tie of two different numbers."""
    with suppress(ValueError, OverflowError):
        return np.fromiter(map(int, plain), np.int64, len(plain))
    values = np.fromiter(map(float, plain), np.float64, len(plain))
    lengths = np.fromiter(map(len, plain), np.int64, len(plain))
    if np.all((lengths <= 15) & np.isfinite(values) & ((np.abs(values) > 1e-300) | (lengths < 6))):
        return values
    ordered = np.sort(values)
    tied = np.flatnonzero(np.isin(values, ordered[1:][ordered[1:] == ordered[:-1]]))
    if len(set(map(Decimal, {plain[index] for index in tied.tolist()}))) == len(np.unique(values[tied])):
        return values
    return np.array(list(map(Decimal, plain)), object)
