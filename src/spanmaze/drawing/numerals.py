"""Many numbers as text at once, which is ten times as fast as formatting each.

Text is put together from *words*: four bytes in one `uint32`, looked up in a table. A shorter piece of text is filled
up with zero bytes, and those are all deleted at the end.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices

_GROUP = 10_000  # a word holds four digits
_BATCH = 8192  # rows that are worked on at once, so that they stay in the processor's cache


class Field(NamedTuple):
    """A number that some rows of a table show."""

    template: str  # "{}", with up to four characters on either side
    column: int
    shown: Flags  # for each row


def spelled(table: Floats, fields: Sequence[Field]) -> str:
    """Row after row, the fields that each shows. Numbers are rounded to two decimals, and have no needless zeros.

    >>> table, always, last = np.array([(1, -0.5), (20000, 3.14159)]), np.array([True, True]), np.array([False, True])
    >>> spelled(table, [Field("x={} ", 0, always), Field("y={} ", 1, always), Field("({})", 0, last)])
    'x=1 y=-0.5 x=20000 y=3.14 (20000)'
    """
    templates, columns, flags = zip(*fields, strict=True)
    before, after = _surroundings(templates)
    parts = []
    for top in range(0, len(table), _BATCH):
        places = np.flatnonzero(np.array([each[top : top + _BATCH] for each in flags]).T)
        row = places // len(fields)
        field = places - row * len(fields)
        numbers = table[top : top + _BATCH].take(row * table.shape[1] + np.take(columns, field))
        if words := [word for word in (before.take(field), *_numerals(numbers), after.take(field)) if word.any()]:
            parts.append(np.stack(words, axis=1).tobytes().translate(None, b"\0").decode())
    return "".join(parts)


def _numerals(numbers: Floats) -> list[Indices]:
    """The words of each number: its sign, its digits in groups of four, and its decimals."""
    hundredths = np.rint(numbers * 100).astype(np.int64)
    size = np.abs(hundredths)
    whole = size // 100
    words = [_decimals()[size - 100 * whole]]
    shown: Flags | bool = True  # the last group is written even if the number is 0
    while np.any(shown):
        higher = whole // _GROUP
        # With higher digits to come, look the group up from 10,000 on, where it keeps its leading zeros.
        words.append(_groups()[whole - _GROUP * np.maximum(higher - 1, 0)] * shown)
        whole, shown = higher, higher > 0
    return [(hundredths < 0) * _words(["-"]), *reversed(words)]


@cache
def _groups() -> Indices:
    """The last four digits of each number below 20,000. Those below 10,000 have no zeros in front."""
    numbers, powers = np.arange(2 * _GROUP)[:, None], np.array([1000, 100, 10, 1])
    digits = (numbers // powers % 10 + ord("0")) * (np.maximum(numbers, 1) >= powers)
    return np.asarray(digits.astype(np.uint8).view(np.uint32).ravel())


@cache
def _decimals() -> Indices:
    return _words(f".{hundredths:02}".rstrip(".0") for hundredths in range(100))


@cache
def _surroundings(templates: tuple[str, ...]) -> tuple[Indices, Indices]:
    """The word before the number in each template, and the word after it."""
    before, after = zip(*(template.split("{}") for template in templates), strict=True)
    return _words(before), _words(after)


def _words(texts: Iterable[str]) -> Indices:
    return np.array(list(texts), "S4").view(np.uint32)
