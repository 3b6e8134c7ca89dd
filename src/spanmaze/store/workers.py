"""Map over an executor without letting its results pile up."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TypeVar

from spanmaze.kernels.threads import thread_count

T = TypeVar("T")
R = TypeVar("R")

USUAL_THREADS = 8  # at most, unless the user asks: each holds a block
AHEAD = 64  # blocks handed to an executor at a time


def threads_for(threads: int | None) -> int:
    return min(thread_count(None), USUAL_THREADS) if threads is None else thread_count(threads)


def on_executor(function: Callable[[T], R], items: Iterable[T], executor: Executor, ahead: int = AHEAD) -> Iterator[R]:
    """Like `executor.map`, with at most `ahead` results waiting or under way."""
    pending: deque[Future[R]] = deque()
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


def on_threads(function: Callable[[T], R], items: Iterable[T], threads: int) -> Iterator[R]:
    pool = ThreadPoolExecutor(threads)
    try:
        yield from on_executor(function, items, pool, 2 * threads)
    finally:
        pool.shutdown(wait=False)  # or Ctrl-C would wait for the blocks under way
