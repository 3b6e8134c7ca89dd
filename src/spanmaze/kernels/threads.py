"""Threads for compiled code, which runs without Python's global lock. A browser has none, so all are optional."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextvars import copy_context
from operator import length_hint
from typing import Any, Protocol, TypeVar, runtime_checkable

from spanmaze.base.errors import whole_number
from spanmaze.base.limits import processors

T = TypeVar("T")
R = TypeVar("R")

MAX_THREADS = 1024
AHEAD = 64  # calls handed to an executor at a time


@runtime_checkable
class Executor(Protocol):
    """What we use of a `concurrent.futures.Executor`. That package is slow to import, and most jobs never need it."""

    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Any: ...


def thread_count(threads: int | None) -> int:
    """The number asked for, or one for each processor that this process may use."""
    if threads is None:
        return processors()
    return whole_number("threads", threads, 1, MAX_THREADS)


def start_thread(job: Callable[[], object]) -> threading.Thread | None:
    """A thread that is now doing `job` and will not keep the program alive; None if the system gives none."""
    thread = threading.Thread(target=copy_context().run, args=(job,), daemon=True)
    try:
        thread.start()
    except RuntimeError:
        return None
    return thread


def in_parallel(function: Callable[[T], R], items: Iterable[T], threads: int) -> Iterator[R]:
    """Like `map`, on up to `threads` threads. Results come in the order of `items`."""
    if threads == 1 or length_hint(items) == 1 or not start_thread(lambda: None):
        yield from map(function, items)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    try:
        context = copy_context()
        yield from on_executor(lambda item: context.copy().run(function, item), items, pool, 2 * threads)
    finally:
        pool.shutdown(wait=False)  # or Ctrl-C would wait for the calls under way


def on_executor(function: Callable[[T], R], items: Iterable[T], executor: Executor, ahead: int = AHEAD) -> Iterator[R]:
    """Like `executor.map`, with at most `ahead` results waiting or under way."""
    pending: deque[Any] = deque()
    try:
        for item in items:
            pending.append(executor.submit(function, item))
            if len(pending) == ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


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

    if not (thread := start_thread(run)):
        return call()
    while thread.is_alive():
        thread.join(0.1)  # a wait without a time limit is deaf to Ctrl-C on Windows
    return outcome.result()
