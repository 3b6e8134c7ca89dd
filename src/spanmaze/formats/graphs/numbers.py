"""Weights as people write them: with a decimal point or comma, grouped thousands or a currency sign."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.base.errors import SpanmazeError

_DIGITS = r"^-?\d+$"
_PLAIN = r"^-?\d+(\.\d+)?([eE][-+]?\d{1,4})?$"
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


@dataclass(frozen=True)
class Texts(Sequence[str]):
    """Millions of cells, made into Python strings only as they are asked for."""

    cells: pa.Array

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, index: Any) -> Any:
        return self.cells[index].as_py()

    def __iter__(self) -> Iterator[str]:
        parts = (self.cells[start : start + 2**16] for start in range(0, len(self), 2**16))
        return chain.from_iterable(part.to_numpy(zero_copy_only=False) for part in parts)

    def take(self, indices: Indices) -> "Texts":
        return Texts(self.cells.take(indices))


def numbers_of(
    cells: list[str] | pa.ChunkedArray, lines: Sequence[int], decimal: str | None, separator: str
) -> tuple[Weights, Texts]:
    """Values that rise and tie exactly as the cells do, and the cells in plain digits."""
    column = pa.array(cells, pa.large_string()) if isinstance(cells, list) else cells.combine_chunks()
    is_point_in_doubt = decimal == "comma" or separator == ";"
    if not compute.all(compute.match_substring_regex(column, _DIGITS if is_point_in_doubt else _PLAIN)).as_py():
        texts = list(Texts(column))
        _check_currency(texts, lines)
        bare = list(map(_bare, texts))
        to_plain = _TO_PLAIN[_style(bare, lines, decimal, separator)]
        column = pa.array([cell.translate(to_plain) for cell in bare], pa.large_string())
    return _exact(column), Texts(column)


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


def _exact(plain: pa.Array) -> Weights:
    """Integers or floats, unless floats would make a tie of two different numbers."""
    with suppress(pa.ArrowInvalid):
        plain[:100].cast(pa.int64())  # a cast that fails is slow, so try a few first
        return np.array(plain.cast(pa.int64()))
    values = np.array(plain.cast(pa.float64()))
    spellings = plain.filter(_may_tie_falsely(values, np.asarray(compute.binary_length(plain)))).unique()
    numbers = set(map(Decimal, Texts(spellings)))
    if len(numbers) == len(set(map(float, numbers))):
        return values
    return np.array(list(map(Decimal, Texts(plain))), object)


def _may_tie_falsely(values: Weights, lengths: Indices) -> Flags:
    """The values that occur twice, unless all are short enough for a float to tell them apart."""
    if np.all((lengths <= 15) & np.isfinite(values) & ((np.abs(values) > 1e-300) | (lengths < 6))):
        return np.zeros(len(values), np.bool_)
    ordered = np.sort(values)
    return np.isin(values, ordered[1:][ordered[1:] == ordered[:-1]])
