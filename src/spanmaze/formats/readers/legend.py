"""What the user says that a file's symbols mean: --wall and --marks."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from spanmaze.base.errors import SpanmazeError

Symbols: TypeAlias = str | int | Sequence[str | int]  # "0,4", 0 or [0, 4]

# A grid holds one character a tile, so a longer number borrows one of Unicode's private characters.
LEAST, MOST = -999, 99_999  # the numbers that a grid may hold
NUMBER_ZERO = 0xF0000 - LEAST  # a number's character has this code plus the number
_NUMBER = re.compile(r"[+-]?\d{1,12}(\.\d*)?([eE][+-]?\d{1,2})?", re.ASCII)


class Legend(NamedTuple):
    """The symbols of the walls, and of the start and the goal (empty for no marks). None lets the reader decide."""

    wall: tuple[str, ...] | None = None
    marks: tuple[str, ...] | None = None

    def forbid(self, kind: str) -> None:
        """Refuse a legend for a kind of file that has no use for one."""
        for option, symbols in zip(self._fields, self, strict=True):
            if symbols is not None:
                raise SpanmazeError(
                    "--{option} names symbols in a grid, and means nothing for {kind}. Leave it out.",
                    code="legend.needless",
                    option=option,
                    kind=kind,
                )


def legend_of(wall: Symbols | None, marks: Symbols | None) -> Legend:
    """The legend of the options as a user or a caller gives them."""
    has_no_marks = isinstance(marks, str) and marks == "none"
    legend = Legend(_listed("wall", wall), () if has_no_marks else _listed("marks", marks))
    if legend.wall == ():
        raise SpanmazeError("--wall names no symbol. Give one or more, such as --wall 0,4.", code="legend.noSymbol")
    if legend.marks and (len(legend.marks) != 2 or len(set(legend.marks)) != 2):
        raise SpanmazeError(
            "--marks takes two different symbols, the start's and the goal's, such as --marks 2,3.",
            code="legend.twoMarks",
        )
    if both := set(legend.wall or ()) & set(legend.marks or ()):
        raise SpanmazeError(
            "{symbol!r} is in both --wall and --marks. Keep it in one.", code="legend.both", symbol=min(both)
        )
    return legend


def _listed(option: str, symbols: Symbols | None) -> tuple[str, ...] | None:
    if symbols is None:
        return None
    if isinstance(symbols, str):
        symbols = [symbols] if len(symbols) == 1 else [each.strip() or each for each in symbols.split(",")]
    listed = list(symbols) if isinstance(symbols, Iterable) else [symbols]
    if "" in listed:
        raise SpanmazeError(
            "--{option} takes characters or whole numbers with commas between them, such as 2,3.",
            code="legend.commas",
            option=option,
        )
    return tuple(map(str, listed))


@lru_cache(1024)
def character_of(entry: str) -> str | None:
    """The one character that stands for an entry of a grid, or None if it is no symbol.

    >>> character_of("1.0"), character_of("#"), spelling_of(character_of("255")), character_of("wall")
    ('1', '#', '255', None)
    """
    if len(entry) == 1:
        return entry
    if _NUMBER.fullmatch(entry) and (number := float(entry)).is_integer() and LEAST <= number <= MOST:
        return str(int(number)) if 0 <= number <= 9 else chr(NUMBER_ZERO + int(number))
    return {"true": "1", "false": "0"}.get(entry.lower())


def spelling_of(character: str) -> str:
    """The entry that a character of a grid stands for."""
    return str(ord(character) - NUMBER_ZERO) if ord(character) >= NUMBER_ZERO + LEAST else character


def characters_of(option: str, symbols: Iterable[str]) -> str:
    """The characters that stand for the symbols of an option."""
    for symbol in symbols:
        if character_of(symbol) is None:
            raise SpanmazeError(
                "{symbol!r} in --{option} is not one character or number. Put commas between symbols.",
                code="legend.symbol",
                symbol=symbol,
                option=option,
            )
    return "".join(filter(None, map(character_of, symbols)))
