"""Standard streams for the thread that runs the user's code: nobody types, and only the end of its output is kept."""

import builtins
import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

KEPT_BYTES, KEPT_LINES, LINE_LENGTH = 4000, 8, 160


class Tail(io.BytesIO):
    """The end of all that was written. The rest is dropped, so that a loop that prints cannot fill the memory."""

    end = b""

    def write(self, data: Any) -> int:
        self.end = (self.end + bytes(data))[-KEPT_BYTES:]
        return len(data)

    def close(self) -> None:
        """Stay open for the next run."""

    def for_text(self) -> io.TextIOWrapper:
        """A stream to print to."""
        return io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    @property
    def text(self) -> str:
        return self.end.decode(errors="replace")

    @property
    def last_lines(self) -> str:
        return "\n".join(line[:LINE_LENGTH] for line in self.text.splitlines()[-KEPT_LINES:])


class _ByThread:
    """Stands for one object in the user's thread, and for the usual one in all others."""

    def __init__(self, usual: Any, own: Any, is_theirs: Callable[[], bool]) -> None:
        self._chosen: Callable[[], Any] = lambda: own if is_theirs() else usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._chosen(), name)

    def __iter__(self) -> Any:
        return iter(self._chosen())

    def __call__(self, *arguments: Any) -> Any:
        return self._chosen()(*arguments)


@contextmanager
def diverted(thread: threading.Thread, tail: Tail) -> Iterator[None]:
    output = tail.for_text()
    # A notebook has an `input` of its own, which does not read standard input.
    own = ((sys, "stdout", output), (sys, "stderr", output), (sys, "stdin", io.StringIO()), (builtins, "input", _input))
    usual = [getattr(module, name) for module, name, _ in own]
    for (module, name, ours), before in zip(own, usual, strict=True):
        setattr(module, name, _ByThread(before, ours, lambda: threading.get_ident() == thread.ident))
    try:
        yield
    finally:
        for (module, name, _), before in zip(own, usual, strict=True):
            setattr(module, name, before)


def _input(prompt: object = "") -> str:
    raise EOFError("nobody is there to type during a check")
