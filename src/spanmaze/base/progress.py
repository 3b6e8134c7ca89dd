"""Long work says how far it is; whoever cares, such as the command's progress bar, listens."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeAlias, TypeVar

from spanmaze.base.checks import checked

T = TypeVar("T")
Listener: TypeAlias = Callable[[str, float], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@checked
@contextmanager
def watch_progress(listener: Listener) -> Iterator[None]:
    """Within the block, call `listener(task, share done)` as long work goes on."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def unwatched() -> AbstractContextManager[None]:
    """Within the block, no progress is heard: it is one small step of some longer work that reports its own."""
    return watch_progress(lambda task, share: None)


def report(task: str, share: float) -> None:
    """Say that `share` (0 to 1) of `task` is done."""
    if listener := _listener.get():
        listener(task, share)


def tracked(task: str, items: Iterable[T], count: int) -> Iterator[T]:
    """Yield the `count` items, reporting each one."""
    report(task, 0)
    for done, item in enumerate(items, 1):
        yield item
        report(task, done / count)
