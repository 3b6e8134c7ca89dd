"""Results go to standard output; notes and the progress bar go to standard error."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle

import click

from spanmaze.base.files import explained
from spanmaze.base.progress import watch_progress
from spanmaze.kernels.machine_code import is_compiling
from spanmaze.kernels.threads import start_thread

PATIENCE = 0.5  # seconds of work before a bar appears


def emit(result: str | bytes) -> None:
    """Write a result to standard output. A file's name that is not UTF-8 keeps its bytes."""
    rest = memoryview(result.encode(errors="surrogateescape") if isinstance(result, str) else result)
    with explained("write to", "standard output"):
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()


def note(message: str, end: str = "\n") -> None:
    with suppress(OSError):  # there is nowhere left to complain, and the result matters more
        click.echo(message + end, err=True, nl=False)


def tell_seed(given: int | str | None, seed: int) -> None:
    """A seed that the program drew is the only way back to this result."""
    if given is None:
        note(f"seed {seed} (pass --seed {seed} to make this again)")


@contextmanager
def progress_bar(only: str | None = None) -> Iterator[None]:
    """Show a bar if the block takes a while and someone is watching. It follows every task, or `only` that one."""
    if not sys.stderr.isatty():
        yield
        return
    latest = ("Working", 0.0)
    finished = threading.Event()
    ink = "━" if sys.stderr.encoding == "utf-8" else "#"
    sweep = cycle(range(1, 31))  # where a moving mark stands, while the share is unknown

    def listen(task: str, share: float) -> None:
        nonlocal latest
        if only in (None, task):
            latest = task, share

    def show() -> None:
        line = ""
        while not finished.wait(0.1 if line else PATIENCE):
            task, share = ("Compiling (first run only)", 0) if is_compiling() else latest
            bar = f"{ink * round(30 * share):.<30} {share:.0%}" if share else f"{ink.rjust(next(sweep), '.'):.<30}"
            line = f"{task} {bar}".ljust(len(line))[: shutil.get_terminal_size().columns - 1]
            note(f"\r{line}", end="")
        if line:
            note(f"\r{' ' * len(line)}\r", end="")

    painter = start_thread(show)
    try:
        with watch_progress(listen):
            yield
    finally:
        finished.set()
        if painter:
            painter.join()
