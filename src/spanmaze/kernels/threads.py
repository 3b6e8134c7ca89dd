"""Threads for compiled code, which runs without Python's global lock."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextvars import copy_context
from typing import TypeVar

from spanmaze.base.errors import whole_number

T = TypeVar("T")
R = TypeVar("R")

MAX_THREADS = 1024


def thread_count(threads: int | None) -> int:
    """The number asked for, or one for each processor."""
    if threads is None:
        return os.cpu_count() or 1
    return whole_number("threads", threads, 1, MAX_THREADS)


def in_parallel(function: Callable[[T], R], items: Sequence[T], threads: int) -> Iterator[R]:
    """Like `map`, on up to `threads` threads. Results come in the order of `items`."""
    if threads == 1 or len(items) == 1:
        yield from map(function, items)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(function, items)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def interruptibly(call: Callable[[], R]) -> R:
    """Make a long native call on another thread, so that Ctrl-C reaches this one at once.

    An interrupted call is abandoned: it runs on until it returns or the program ends.
    """
    if threading.current_thread() is not threading.main_thread():
        return call()
    from concurrent.futures import Future

    outcome: Future[R] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=copy_context().run, args=(run,), daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(0.1)  # a wait without a time limit is deaf to Ctrl-C on Windows
    return outcome.result()
