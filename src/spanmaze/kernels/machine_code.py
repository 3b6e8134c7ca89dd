"""All our dealings with Numba: loading it, compiling a function, and knowing what it has compiled before."""

import functools
import os
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from spanmaze.base.errors import TooLargeError
from spanmaze.base.memory import require_room_to_load

_unregistered: list[tuple[Callable[..., Any], Callable[..., Any]]] = []  # (what callers name, its source)
_compilations: list[bool] = []
_dispatchers: dict[Callable[..., Any], Any] = {}
_lock = threading.Lock()


def register(name: Callable[..., Any], source: Callable[..., Any]) -> None:
    """Let compiled code call `name`, by compiling `source` into it."""
    _unregistered.append((name, source))


def compiled(function: Callable[..., Any]) -> Any:
    """Numba's version of `function`. It compiles, or reads the cache, at its first call with each kind of arguments."""
    if function not in _dispatchers:
        with _lock:
            if function not in _dispatchers:
                _dispatchers[function] = _dispatcher(function)
    return _dispatchers[function]


@functools.cache
def is_installed() -> bool:
    return bool(sys.modules["numba"] if "numba" in sys.modules else PathFinder.find_spec("numba"))


def is_loaded() -> bool:
    return bool(_dispatchers)


def works() -> bool:
    """Whether Numba can compile here. This loads it."""
    return is_installed() and _numba() is not None


def is_compiling() -> bool:
    """Whether a kernel is being compiled now, which happens once for each installation."""
    return bool(_compilations)


def is_cached(name: object) -> bool:
    """Whether any process has compiled the work of this name. A note says so, since to ask Numba is to load it."""
    return _note(name).exists()


def note_cached(name: object) -> None:
    with suppress(OSError):
        _note(name).parent.mkdir(parents=True, exist_ok=True)
        _note(name).touch()


def _note(name: object) -> Path:
    return _notes() / f"{_fingerprint()}-{zlib.crc32(repr((name, sys.version)).encode()):08x}"


@functools.cache
def _notes() -> Path:
    """The notes lie where Numba keeps its cache, so that both are deleted together."""
    here = Path(__file__).parent
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen, "spanmaze-compiled")
    if os.access(here, os.W_OK):
        return here / "__pycache__" / "compiled"
    from platformdirs import user_cache_path

    return user_cache_path("numba", appauthor=False) / "spanmaze-compiled"


def _dispatcher(function: Callable[..., Any]) -> Any:
    from spanmaze.kernels.cache import ForgivingCache

    numba = _numba()
    options = {"error_model": "numpy", "forceinline": True}  # a real call would count references to each array
    while _unregistered:
        name, source = _unregistered.pop()
        numba.extending.overload(name, strict=False, jit_options=options)(_always(source))
    # Numba's cache notices edits to a kernel's own file only. It names its files after the function,
    # so a name that holds the helpers' fingerprint makes it notice theirs too.
    function.__qualname__ += f"_{_fingerprint()}"
    dispatcher = numba.njit(function, nogil=True, error_model="numpy", no_cfunc_wrapper=True)
    with suppress(RuntimeError, OSError):  # no folder can be written
        dispatcher._cache = ForgivingCache(function)
    return dispatcher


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
