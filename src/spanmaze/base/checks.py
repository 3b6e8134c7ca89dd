"""Check the arguments of a public call against its annotations, so that the code behind it can trust their types.

Only the kind of a value is checked here. Its range, or whether a name is known, is for the code that uses it.
"""

import functools
import inspect
import os
from collections.abc import Callable, Collection, Sequence
from numbers import Integral, Real
from types import FunctionType, NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, Unpack, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import ArrayLike

from spanmaze.base.errors import SpanmazeError, shown, with_article

F = TypeVar("F", bound=Callable[..., Any])

_MAX_BITS = 1000  # a longer number would overflow a float


class Kind(NamedTuple):
    """What an annotation allows: in words for the message, and as a test."""

    words: str
    fits: Callable[[Any], bool]


def checked(target: F) -> F:
    """Make a function, or a class's constructor and public methods, refuse arguments of the wrong kind.

    >>> @checked
    ... def repeat(text: str, times: int | None = None): ...
    >>> repeat("maze", "3")
    Traceback (most recent call last):
    spanmaze.base.errors.SpanmazeError: repeat: times must be a whole number or None, not '3'.
    """
    if not isinstance(target, type):
        return cast(F, _checking(target))
    for name, member in list(vars(target).items()):
        if name == "__init__" or not name.startswith("_"):
            if isinstance(member, classmethod):
                setattr(target, name, classmethod(_checking(member.__func__)))
            elif inspect.isfunction(member) and _takes_arguments(member):
                setattr(target, name, _checking(member))
    return target


def _takes_arguments(method: FunctionType) -> bool:
    code = method.__code__
    return code.co_argcount + code.co_kwonlyargcount > 1 or bool(code.co_flags & inspect.CO_VARKEYWORDS)


def _checking(function: Callable[..., Any]) -> Callable[..., Any]:
    caller = function.__qualname__.removesuffix(".__init__")

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        in_order, kinds, is_open = _parameters(function)
        for place, name, words, fits in in_order:
            if place >= len(arguments):
                break
            if not fits(arguments[place]):
                raise SpanmazeError(f"{caller}: {name} must be {words}, not {shown(arguments[place])}.")
        for name, value in keywords.items():
            if name not in kinds and not is_open:
                choices = ", ".join(name for name in kinds if name not in ("self", "cls"))
                raise SpanmazeError(f"{caller}: unknown option {shown(name)}. Choose from {choices}.")
            if name in kinds and not kinds[name].fits(value):
                raise SpanmazeError(f"{caller}: {name} must be {kinds[name].words}, not {shown(value)}.")
        return function(*arguments, **keywords)

    return call


@functools.cache
def _parameters(function: Callable[..., Any]) -> tuple[list[Any], dict[str, Kind], bool]:
    """The place, name and kind of each that needs a test, the kinds by name, and whether other keywords may be given.

    They are worked out at the first call, so importing stays quick. An annotation in quotes names something from a
    later layer, which does its own checking.
    """
    parameters, is_open = inspect.signature(function).parameters, False
    hints: dict[str, Any] = {}
    for name, parameter in parameters.items():
        hint = parameter.annotation
        if get_origin(hint) is Unpack:
            hints |= get_type_hints(get_args(hint)[0])
        elif parameter.kind is parameter.VAR_KEYWORD:
            is_open = True
        else:
            hints[name] = Any if hint is parameter.empty or isinstance(hint, str) else hint
    kinds = {name: _kind(hint) for name, hint in hints.items()}
    in_order = [(place, name, *kinds[name]) for place, name in enumerate(parameters) if name in kinds]
    return [each for each in in_order if each[2:] != _PLAIN[Any]], kinds, is_open


def _kind(hint: Any) -> Kind:
    """A class may say how a message should name it, in an attribute `described`."""
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if hint == ArrayLike or origin is np.ndarray or getattr(origin, "__name__", "") == "NDArray":
        return Kind("an array of numbers, in rows of equal length", _is_array)
    if origin is Literal:  # any letter case will do, so the name is looked up later
        return _PLAIN[str]
    if origin in _PLAIN:
        return _PLAIN[origin]
    if origin in (Union, UnionType):
        kinds = [_kind(part) for part in parts]
        return Kind(" or ".join(kind.words for kind in kinds), functools.reduce(_either, [kind.fits for kind in kinds]))
    if origin in (Sequence, list) or parts[1:] == (...,):
        words, fits = _kind(parts[0])
        return Kind(f"a list (each {words})", lambda value: _is_list(value) and all(map(fits, value)))
    if issubclass(origin, tuple):
        fields = [_kind(part) for part in parts or get_type_hints(origin).values()]
        words = "a (row, column) of two whole numbers" if parts == (int, int) else f"a {origin.__name__}"
        return Kind(words, lambda value: _is_record(value, fields))
    return Kind(vars(origin).get("described", with_article(origin.__name__)), lambda value: isinstance(value, origin))


def _either(one: Callable[[Any], bool], other: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: other(value) or one(value)  # None comes last, and is the quickest to test


def _is_number(value: Any, kind: type = Real) -> bool:
    if isinstance(value, int):
        return value.bit_length() <= _MAX_BITS and not isinstance(value, bool)
    return isinstance(value, kind)


def _is_text(value: Any) -> bool:
    """The system takes no name with a null in it, or with half of a character."""
    try:
        return isinstance(value, str) and b"\0" not in value.encode(errors="surrogateescape")
    except UnicodeError:
        return False


def _is_array(value: Any) -> bool:
    try:
        array = np.asarray(value)
    except (TypeError, ValueError):
        return False
    return array.ndim > 0 and array.dtype.kind in "biuf"


def _is_list(value: Any) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | bytes) and getattr(value, "ndim", 1) > 0


def _is_record(value: Any, fields: list[Kind]) -> bool:
    in_order = _is_list(value) and isinstance(value, Sequence | np.ndarray) and len(value) == len(fields)
    return in_order and all(field.fits(part) for field, part in zip(fields, value, strict=True))


_PLAIN: dict[object, Kind] = {
    Any: Kind("anything", lambda value: True),
    NoneType: Kind("None", lambda value: value is None),
    bool: Kind("True or False", lambda value: isinstance(value, Integral | np.bool_) and value in (0, 1)),
    int: Kind("a whole number", lambda value: _is_number(value, Integral)),
    float: Kind("a number", _is_number),
    str: Kind("a string", _is_text),
    bytes: Kind("bytes", lambda value: isinstance(value, bytes | bytearray)),
    os.PathLike: Kind("a Path", lambda value: isinstance(value, os.PathLike) and _is_text(os.fspath(value))),
    Callable: Kind("a function", callable),
}
