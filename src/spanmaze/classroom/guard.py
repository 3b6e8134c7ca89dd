"""Run the user's code in a thread of its own, and stop it if one run computes, waits or grows for too long.

The limit is on processor time, so a busy machine makes a check slower but does not change its verdict.
"""

import random
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from itertools import count, takewhile
from traceback import walk_stack
from types import FrameType
from typing import Any, TypeVar

from spanmaze.classroom import stopping
from spanmaze.classroom.places import Stack, is_own, stack_of, stuck_at
from spanmaze.classroom.streams import Tail, diverted
from spanmaze.kernels.machine_code import is_compiling
from spanmaze.mazes.own_code import Place

T = TypeVar("T")

SECONDS = 3.0  # for one run on a small board, where right code needs a thousandth of that
MOST_BYTES = 500_000_000
TICK = 0.02  # seconds between two looks at the thread
GLIMPSES = 60  # how many of the last looks are kept, to tell where it is stuck
LINES_PER_LOOK = 5000  # where there are no threads

_one_at_a_time = threading.Lock()  # the standard streams and the `random` module belong to the whole process


class Overrun(Exception):
    """The code was stopped. `kind` is "endless", "waiting" or "memory"."""

    def __init__(self, kind: str, place: Place | None) -> None:
        self.kind, self.place = kind, place


class Guard:
    def __init__(self, home: str) -> None:
        self.home = home  # the file that holds the function
        self.printed = Tail()
        self.seconds = SECONDS
        self._runs = 0
        self._stacks: deque[Stack] = deque(maxlen=GLIMPSES)

    def next_run(self, extra: float = 0) -> None:
        """Start the clock again, with `extra` seconds more than usual."""
        self._runs += 1
        self.seconds, self.printed.end = SECONDS + extra, b""

    def run(self, work: Callable[[], T]) -> T:
        """What `work` returns or raises, or else `Overrun`."""
        results: list[T] = []
        errors: list[BaseException] = []
        finished = threading.Event()

        def outermost() -> None:
            stopping.current.home, stopping.current.outermost = self.home, sys._getframe().f_code
            with suppress(stopping.Stop):
                try:
                    results.append(work())
                except BaseException as error:
                    errors.append(error)
                finished.set()
                leave.wait()  # the thread's clock can be read only while it lives

        thread, leave = threading.Thread(target=outermost, daemon=True), threading.Event()
        is_nested = hasattr(stopping.current, "home")  # the user's file may itself call for a check
        with nullcontext() if is_nested else _one_at_a_time, diverted(thread, self.printed):
            state = random.getstate()
            try:
                try:
                    thread.start()
                except RuntimeError:  # there are no threads
                    return self._without_thread(work)
                self._watch(thread, finished)
            finally:
                leave.set()
                if thread.is_alive() and not finished.is_set():
                    stopping.stop(thread)
                    finished.wait(25 * TICK)  # one that waits for ever is left behind, asleep
                self._stacks.clear()
                random.setstate(state)
        if errors:
            raise errors.pop()
        return results[0]

    def _watch(self, thread: threading.Thread, finished: threading.Event) -> None:
        """Look at the thread every `TICK` until it has finished, or raise `Overrun`. Each run has limits of its own."""
        clock, memory = _clock_of(thread), _memory_gauge()
        run, began, last, waited, most = -1, 0.0, 0.0, 0.0, 0
        while not finished.wait(TICK):
            frame, now = sys._current_frames().get(thread.ident or 0), clock()
            if run != self._runs or is_compiling() or self._is_excused(frame):
                run, began, waited, most = self._runs, now, 0, memory() + MOST_BYTES
                self._stacks.clear()
            if now - last < TICK / 20:  # it has hardly computed since the last look
                waited += TICK
            last = now
            self._stacks.append(stack_of(frame, self.home))
            limits = {"memory": memory() > most, "endless": now - began > self.seconds, "waiting": waited > SECONDS}
            for kind, is_past in limits.items():
                if is_past and run == self._runs:
                    raise Overrun(kind, stuck_at(self._stacks, in_loop=kind != "waiting"))

    def _is_excused(self, frame: FrameType | None) -> bool:
        """Whether the time goes to importing a library, or to a check that has a guard of its own."""
        calls = (call.f_code for call, _ in walk_stack(frame)) if frame else ()
        inner = takewhile(lambda code: not is_own(code.co_filename, self.home), calls)
        return any(code.co_filename.startswith("<frozen importlib") or code is Guard.run.__code__ for code in inner)

    def _without_thread(self, work: Callable[[], T]) -> T:
        """Like `run`, for a browser. A trace function looks at the clock every so many lines of the user's code."""
        lines, run, began, overrun = count(), -1, 0.0, None

        def look(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal run, began, overrun
            if not is_own(frame.f_code.co_filename, self.home):
                return None
            if event == "line" and next(lines) % LINES_PER_LOOK == 0:
                if run != self._runs:
                    run, began = self._runs, time.perf_counter()
                    self._stacks.clear()
                self._stacks.append(stack_of(frame, self.home))
                if time.perf_counter() - began > self.seconds:
                    overrun = Overrun("endless", stuck_at(self._stacks, in_loop=True))
                    stopping.set_traps(frame)
                    return None
            return look

        before, outer = sys.gettrace(), dict(vars(stopping.current))
        stopping.current.home, stopping.current.outermost = self.home, sys._getframe().f_code
        try:
            with suppress(stopping.Stop), diverted(threading.current_thread(), self.printed):
                sys.settrace(look)
                return work()
        finally:
            sys.settrace(before)
            vars(stopping.current).clear()
            vars(stopping.current).update(outer)
        assert overrun
        raise overrun


def _clock_of(thread: threading.Thread) -> Callable[[], float]:
    """The thread's processor time; on Windows and macOS, that of the whole process."""
    if sys.platform != "linux":
        return time.process_time
    clock = time.pthread_getcpuclockid(thread.ident or 0)
    return lambda: time.clock_gettime(clock)


def _memory_gauge() -> Callable[[], int]:
    import psutil

    process = psutil.Process()
    return lambda: process.memory_info().rss
