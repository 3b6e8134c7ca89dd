"""The one exception family, and the checks that several layers share."""

import re
import reprlib
from collections.abc import Mapping
from numbers import Integral
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Phrase(str):
    """English text that keeps its code and its values, so that the page can say it in its own words.

    With a code, the text is a template for `str.format`. A value may be another phrase, or a list of texts.

    >>> phrase = Phrase("column {number}", code="column.numbered", number=3)
    >>> phrase, phrase.code, phrase.values
    ('column 3', 'column.numbered', {'number': 3})
    """

    code: str | None
    values: dict[str, Any]

    def __new__(cls, text: str, /, code: str | None = None, **values: object) -> "Phrase":
        joined = {name: ", ".join(value) if isinstance(value, list) else value for name, value in values.items()}
        phrase = super().__new__(cls, text.format_map(joined) if code else text)
        phrase.code, phrase.values = code, {name: as_data(value) for name, value in values.items()}
        return phrase


def as_data(value: object) -> object:
    """A phrase, or one of its values, in the types that JSON has."""
    if isinstance(value, Phrase) and value.code:
        return {"code": value.code, "values": value.values}
    if isinstance(value, list):
        return list(map(as_data, value))
    return int(value) if isinstance(value, Integral) and abs(int(value)) < 2**53 else str(value)


class SpanmazeError(ValueError):
    """Bad input. The message is one line: the thing, the cause and the way out.

    An error that the page can meet is raised like a `Phrase`, with a code and values. Its words for the page are in
    `playground/web/refusals/`. `values["line"]` is the line at fault, if there is one.
    """

    def __init__(self, message: str = "", /, code: str | None = None, **values: object) -> None:
        phrase = Phrase(message, code, **values)
        super().__init__(str(phrase))
        self.code, self.values = phrase.code, phrase.values

    def reworded(self, message: str) -> Self:
        """The same error with another message."""
        error = type(self)(message)
        error.code, error.values = self.code, dict(self.values)
        return error


class TooLargeError(SpanmazeError):
    """The job is past a stated limit, or past this machine's memory."""


def shown(value: object) -> str:
    """Any value, short enough for a message of one line."""
    try:
        return " ".join(reprlib.repr(value).splitlines())
    except ValueError:  # Python refuses to print a number of thousands of digits
        return "a number so long"


def with_article(noun: str) -> str:
    """The noun after "a" or "an". A number counts as it is spoken.

    >>> [with_article(noun) for noun in ("Area", "8x8 board", "11-ring circle", "110x5 board", "18000x2 board")]
    ['an Area', 'an 8x8 board', 'an 11-ring circle', 'a 110x5 board', 'an 18000x2 board']
    """
    return f"an {noun}" if re.match(r"[AEIOU8]|1[18](\d{3})*(?!\d)", noun) else f"a {noun}"


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """`value` as an int, if it is a whole number from `low` to `high`."""
    if type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool)):
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    if high is None:
        raise SpanmazeError(f"{name} must be a whole number of at least {low}, not {shown(value)}.")
    message = "{name} must be a whole number from {low} to {high}, not {value}."
    raise SpanmazeError(message, code="option.whole", name=name, low=low, high=high, value=shown(value))


def look_up(kind: str, name: str, table: Mapping[Any, T]) -> T:
    """The row of `table` called `name`, in any letter case."""
    try:
        return table[str(name).lower()]
    except KeyError:
        message = "unknown {kind} {name!r}. Choose from {known}."
        raise SpanmazeError(message, code="option.unknown", kind=kind, name=name, known=", ".join(table)) from None
