"""Names for the kinds of array that pass between the layers, and arrays that cannot change."""

from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

Flags: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]
Words: TypeAlias = NDArray[np.uint64]
Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[Any]  # whole numbers, as narrow as the job allows
Weights: TypeAlias = NDArray[Any]  # any numbers that can be compared

_QUICK_TO_COPY = 1 << 16  # flags


class _Sealed:
    """Holds an array out of reach, and lends NumPy its memory for reading only."""

    def __init__(self, array: Flags) -> None:
        self._array = array
        self.__array_interface__ = array.__array_interface__ | {"data": (array.ctypes.data, True)}


def sealed(flags: Flags) -> Flags:
    """A view that cannot be made writable, of a new array that the caller gives up."""
    if flags.size <= _QUICK_TO_COPY and flags.ndim == 1 and flags.dtype.kind == "b":
        return np.frombuffer(flags.tobytes(), np.bool_)
    return np.asarray(_Sealed(np.ascontiguousarray(flags, np.bool_)))


def unchangeable(flags: ArrayLike) -> Flags:
    """Flags that nobody can change: a sealed copy, unless they are sealed already."""
    # An array that was just unpickled lies in bytes too, but is writable.
    is_fixed = isinstance(flags, np.ndarray) and flags.dtype.kind == "b" and not flags.flags.writeable
    if is_fixed and isinstance(cast(Any, flags).base, _Sealed | bytes):
        return cast(Flags, flags)
    return sealed(np.array(flags, np.bool_))


def roots_of(parent: Indices) -> Indices:
    """Each node's root, in a new array. All nodes step from parent to grandparent together, until none moves.

    >>> roots_of(np.array([0, 0, 1, 2, 4])).tolist()
    [0, 0, 0, 0, 4]
    """
    while not np.array_equal(higher := parent.take(parent), parent):
        parent = higher
    return higher


def span(flags: Flags | np.bool_) -> slice:
    """From the first true flag to the last."""
    places = np.flatnonzero(flags)
    return slice(int(places[0]), int(places[-1]) + 1) if len(places) else slice(0, 0)


def box_round(flags: Flags) -> tuple[slice, slice]:
    """The rows and columns of the smallest box that holds every true flag."""
    return span(flags.any(axis=1)), span(flags.any(axis=0))
