"""One source, run by the interpreter or compiled by Numba. `choice` says which, call by call."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import Any, TypeVar, cast

import numpy as np

from spanmaze.kernels import machine_code
from spanmaze.kernels.choice import is_ready, quickest
from spanmaze.kernels.threads import interruptibly

F = TypeVar("F", bound=Callable[..., Any])

# Casts for hot loops. An index that Numba knows to be unsigned needs no check for wrapping round from the end.
u8, u32, u64 = np.uint8, np.uint32, np.uint64
i64 = cast(Callable[[Any], int], np.int64)

LONG_CALL = 5_000_000  # array items: long enough to keep Ctrl-C waiting
_LAYOUT = 0x401  # the flags of an array that Numba tells apart: whether it is contiguous, and writable


def helper(function: F) -> F:
    """Mark a plain function that kernels call. It is compiled into them."""
    machine_code.register(function, function)
    return function


def kernel(function: F) -> F:
    """Mark a loop over arrays. Compiled code checks no index, so callers validate first."""

    def interpreted(*args: Any) -> Any:
        with np.errstate(over="ignore"):  # hashes wrap around on purpose
            return function(*args)

    return _either_way(function, interpreted, seconds_per_item=3e-6, compiling=2)


def flat_kernel(function: F) -> F:
    """Mark a kernel that makes no array, and only reads and writes single items of the flat ones that it is given.

    The interpreter gets those as memoryviews, whose items are Python's own numbers: ten times as quick as NumPy's.
    """

    def interpreted(*args: Any) -> Any:
        with np.errstate(over="ignore"):
            return function(*(each.data if isinstance(each, np.ndarray) else each for each in args))

    return _either_way(function, interpreted, seconds_per_item=2e-7, compiling=0.8)


def _either_way(function: F, interpreted: Callable[..., Any], seconds_per_item: float, compiling: float) -> F:
    name = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def run(*args: Any) -> Any:
        sizes = [0]
        job = name, _kinds(args, sizes)
        items = max(sizes)
        if is_ready(job) and items <= LONG_CALL:
            return machine_code.compiled(function)(*args)
        ways = partial(compiled, args, items), partial(interpreted, *args)
        return quickest(job, items * seconds_per_item, *ways, compiling=compiling, fetch=partial(fetch, args))

    def compiled(args: tuple[Any, ...], items: int) -> Any:
        call = partial(machine_code.compiled(function), *args)
        return interruptibly(call) if items > LONG_CALL else call()

    def fetch(args: tuple[Any, ...]) -> None:
        code = machine_code.compiled(function)
        code.compile(tuple(map(code.typeof_pyval, args)))

    machine_code.register(run, function)
    return cast(F, run)


def _kinds(values: tuple[Any, ...], sizes: list[int]) -> Hashable:
    """What sets these arguments apart from those that need other machine code. The arrays' sizes go in `sizes`."""
    kinds: list[object] = []
    for value in values:
        if (kind := type(value)) is int:
            continue
        if kind is np.ndarray:
            sizes.append(value.size)
            kinds += value.dtype.char, value.flags.num & _LAYOUT
        else:
            counts = not hasattr(value, "is_spare_room")
            kinds.append(_kinds(value, sizes if counts else []) if isinstance(value, tuple) else kind)
    return tuple(kinds)
