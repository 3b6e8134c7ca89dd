"""One source, run by the interpreter or compiled by Numba, whichever is cheaper.

Loading Numba takes about half a second and a first compile takes several, so small jobs never load it.
Each kernel keeps a tally of the array items it has been handed, and is compiled once the tally pays for it.
Where Numba is missing or broken, the interpreter runs everything.
"""

import functools
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar, cast

import numpy as np

from spanmaze.base.errors import TooLargeError
from spanmaze.base.memory import require_room_to_load
from spanmaze.kernels.threads import interruptibly

P = ParamSpec("P")
R = TypeVar("R")

# Casts for hot loops. An index that Numba knows to be unsigned needs no check for wrapping round from the end.
u8, u16, u32, u64 = np.uint8, np.uint16, np.uint32, np.uint64
i64 = cast(Callable[[Any], int], np.int64)

WORTH_COMPILING = 100_000  # array items: about half a second in the interpreter
LONG_CALL = 5_000_000  # array items: long enough to keep Ctrl-C waiting

_tallies: dict[Callable[..., Any], int] = {}
_unregistered: list[tuple[Callable[..., Any], Callable[..., Any]]] = []  # (what callers name, its source)
_compilations: list[bool] = []
_forced_mode: str | None = None
_lock = threading.Lock()


def helper(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a plain function that kernels call. It is compiled into them."""
    _unregistered.append((function, function))
    return function


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a loop over arrays. Compiled code checks no index, so callers validate first."""

    @functools.wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        work = _items(args)
        _tallies[run] += work
        pays = _forced_mode == "compiled" if _forced_mode else _tallies[run] >= WORTH_COMPILING
        if not (pays and can_compile()):
            with np.errstate(over="ignore"):  # hashes wrap around on purpose
                return function(*args, **kwargs)

        def call() -> R:
            with _lock:
                compiled: Callable[P, R] = _compiled(function)
            return compiled(*args, **kwargs)

        return interruptibly(call) if work > LONG_CALL else call()

    _tallies[run] = 0
    _unregistered.append((run, function))
    return run


def expect(work: int, *kernels: Callable[..., Any]) -> None:
    """Announce `work` that will come in many small calls, so that the first is already compiled."""
    for each in kernels:
        _tallies[each] += work


@contextmanager
def forced(mode: Literal["interpreted", "compiled"]) -> Iterator[None]:
    """Run every kernel in one mode, whatever the size of the job."""
    global _forced_mode
    before, _forced_mode = _forced_mode, mode
    try:
        yield
    finally:
        _forced_mode = before


def can_compile(work: int = WORTH_COMPILING) -> bool:
    """Whether Numba works here. For a small amount of `work`, finding it is proof enough: loading it takes longer."""
    return _is_installed() and (work < WORTH_COMPILING or _numba() is not None)


def is_compiling() -> bool:
    """Whether a kernel is being compiled now, which happens once for each installation."""
    return bool(_compilations)


def _items(value: object) -> int:
    """The size of the largest array in the arguments."""
    if isinstance(value, tuple):
        return max(map(_items, value), default=0)
    return value.size if isinstance(value, np.ndarray) else 0


@functools.cache
def _compiled(function: Callable[..., Any]) -> Any:
    from spanmaze.kernels.cache import ForgivingCache

    numba = _numba()
    options = {"error_model": "numpy", "forceinline": True}  # a real call would count references to each array
    while _unregistered:
        name, source = _unregistered.pop()
        numba.extending.overload(name, strict=False, jit_options=options)(_always(source))
    # Numba's cache notices edits to a kernel's own file only. It names its files after the function,
    # so a name that holds the helpers' fingerprint makes it notice theirs too.
    function.__qualname__ += f"_{_fingerprint()}"
    compiled = numba.njit(function, nogil=True, error_model="numpy")
    with suppress(RuntimeError, OSError):  # no folder can be written
        compiled._cache = ForgivingCache(function)
    return compiled


@functools.cache
def _is_installed() -> bool:
    return bool(sys.modules["numba"] if "numba" in sys.modules else PathFinder.find_spec("numba"))


@functools.cache
def _numba() -> Any:
    """The module, or None if it fails to load or is switched off."""
    if "numba" not in sys.modules:
        require_room_to_load("numba")
    try:
        import numba.core.event
        import numba.extending
    except (TooLargeError, MemoryError):
        raise
    except Exception:  # such as an ImportError for too new a NumPy, or an OSError for LLVM's library
        return None

    class Watch(numba.core.event.Listener):  # type: ignore[misc]
        def on_start(self, event: object) -> None:
            _compilations.append(True)

        def on_end(self, event: object) -> None:
            _compilations.pop()

    numba.core.event.register("numba:compile", Watch())
    return None if numba.config.DISABLE_JIT else numba


def _always(source: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **kwargs: source


@functools.cache
def _fingerprint() -> str:
    """A hash of the packages that may hold helpers for other files."""
    import hashlib

    root = Path(__file__).parent.parent
    files = sorted(file for name in ("kernels", "graphs", "fast") for file in (root / name).glob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
