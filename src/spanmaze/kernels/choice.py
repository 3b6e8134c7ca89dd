"""When is machine code worth the wait for it?

It runs many times faster, but Numba takes a moment to load, and seconds to compile what is not in its cache yet.
So each job says about how long it would take without. Then:

- A job that would take longer than the wait gets machine code at once.
- Any other job goes without, and its time is added to what jobs of its kind have lost.
- Once they have lost enough, more are likely to come, and the code is fetched. For small jobs that happens on
  another thread while they carry on, so that a game which makes a maze every frame never stalls.

All the seconds here are those of one typical machine. Only their ratios matter.
"""

import atexit
import functools
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context, ContextVar
from importlib import import_module
from typing import Literal, TypeVar

from spanmaze.kernels import machine_code
from spanmaze.kernels.threads import start_thread

R = TypeVar("R")

LOADING = 0.45  # seconds to load Numba
READING = 0.03  # to read some code from its cache
COMPILING = 1.0  # to compile a short kernel
SMALL = 0.1  # a job that takes less never waits
_TURN = 0.0002  # how long the other thread may keep Python's lock. A job that uses NumPy waits for it many times

_ready: set[Hashable] = set()
_lost: defaultdict[Hashable, float] = defaultdict(float)
_fetching: list[threading.Thread] = []
_forced_mode: str | None = None
_is_one_job = False
_is_decided: ContextVar[bool] = ContextVar("is_decided", default=False)  # inside a job that gets machine code
_times: ContextVar[float] = ContextVar("times", default=1)


def quickest(
    name: Hashable,
    seconds: float,
    compiled: Callable[[], R],
    uncompiled: Callable[[], R],
    *,
    compiling: float = COMPILING,
    fetch: Callable[[], object] | None = None,
) -> R:
    """The result of `compiled`, whose kernels take `compiling` seconds to compile, or of `uncompiled`.

    That one takes `seconds`. Jobs of one `name` need the same machine code. Another thread may call `compiled` just
    to get that code, so a job that changes its arguments must give a harmless `fetch` for this.
    """
    if is_ready(name):
        return compiled()
    if _forced_mode == "interpreted" or not machine_code.is_installed():
        return uncompiled()
    all_told = seconds * _times.get() if _times.get() else 0
    must_wait = bool(_forced_mode) or _is_decided.get() or (all_told > SMALL and all_told > _wait(name, compiling))
    if not must_wait and _lost[name] > READING and _lost[name] > _patience(name, compiling):
        must_wait = all_told > SMALL or _is_one_job
        if not must_wait:
            _fetch_aside(name, fetch or compiled)
    if must_wait and machine_code.works():
        return _first_run(name, compiled)
    _lost[name] += seconds if all_told else 0
    token = _times.set(0)  # the time of the jobs inside this one has just been counted
    try:
        return uncompiled()
    finally:
        _times.reset(token)


def is_ready(name: Hashable) -> bool:
    """Whether jobs of this name have their machine code."""
    return name in _ready and _forced_mode != "interpreted"


@contextmanager
def repeated(times: float) -> Iterator[None]:
    """Say that each job in the block is one of about `times` like it, which one caller is waiting for."""
    token = _times.set(_times.get() * times)
    try:
        yield
    finally:
        _times.reset(token)


@contextmanager
def one_job(is_so: bool = True) -> Iterator[None]:
    """Say that the program ends with the block, as a command does. Then no later job can repay a wait."""
    global _is_one_job
    before, _is_one_job = _is_one_job, is_so
    try:
        yield
    finally:
        _is_one_job = before


@contextmanager
def forced(mode: Literal["interpreted", "compiled"]) -> Iterator[None]:
    """Run every job in one mode, whatever its size."""
    global _forced_mode
    before, _forced_mode = _forced_mode, mode
    try:
        yield
    finally:
        _forced_mode = before


def _wait(name: Hashable, compiling: float) -> float:
    """The seconds until there is machine code. Compiling counts half, since later programs gain from it too."""
    return LOADING * (not machine_code.is_loaded()) + (READING if machine_code.is_cached(name) else compiling / 2)


def _patience(name: Hashable, compiling: float) -> float:
    """How much time may be lost first. Little, in a program that may go on for long."""
    if _is_one_job:
        return 2 * _wait(name, compiling)
    return READING if machine_code.is_loaded() else LOADING / 2


def _first_run(name: Hashable, job: Callable[[], R]) -> R:
    token = _is_decided.set(True)
    try:
        result = job()
    finally:
        _is_decided.reset(token)
    machine_code.note_cached(name)
    _ready.add(name)
    return result


def _fetch_aside(name: Hashable, fetch: Callable[[], object]) -> None:
    """Get the code on another thread, unless that is busy. The thread reports no progress."""

    def run() -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(min(usual, _TURN))
        with suppress(Exception):  # a large job will meet the same trouble, and tell of it
            if machine_code.works():
                Context().run(_first_run, name, fetch)
        sys.setswitchinterval(usual)

    if not any(thread.is_alive() for thread in _fetching):
        _guard_exit_and_fork()
        _lost[name] = -60  # if this fails, the next try is a long way off
        _fetching[:] = filter(None, [start_thread(run)])


def finish_fetching() -> None:
    """Wait for the other thread."""
    for thread in _fetching:
        if thread is not threading.current_thread():
            thread.join()


@functools.cache
def _guard_exit_and_fork() -> None:
    """To exit or to fork while the other thread is inside Numba could crash or hang, so both wait for it.

    Numba uses two modules that lock themselves for a fork. Hooks run newest first, so ours must come after theirs.
    """
    for module in ("logging", "concurrent.futures.thread"):
        import_module(module)
    atexit.register(finish_fetching)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=finish_fetching)
