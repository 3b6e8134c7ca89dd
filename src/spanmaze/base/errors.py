"""The one exception family, and the checks that several layers share."""

import reprlib
from collections.abc import Mapping
from numbers import Integral
from typing import Any, TypeVar

T = TypeVar("T")


class SpanmazeError(ValueError):
    """Bad input. The message is one line: the thing, the cause and the way out."""


class TooLargeError(SpanmazeError):
    """The job is past a stated limit, or past this machine's memory."""


def shown(value: object) -> str:
    """Any value, short enough for a message of one line."""
    try:
        return " ".join(reprlib.repr(value).splitlines())
    except ValueError:  # Python refuses to print a number of thousands of digits
        return "a number so long"


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """`value` as an int, if it is a whole number from `low` to `high`."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    allowed = f"of at least {low}" if high is None else f"from {low} to {high}"
    raise SpanmazeError(f"{name} must be a whole number {allowed}, not {shown(value)}.")


def look_up(kind: str, name: str, table: Mapping[Any, T]) -> T:
    """The row of `table` called `name`, in any letter case."""
    try:
        return table[str(name).lower()]
    except KeyError:
        raise SpanmazeError(f"unknown {kind} {name!r}. Choose from {', '.join(table)}.") from None
