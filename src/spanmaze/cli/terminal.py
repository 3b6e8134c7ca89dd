"""Results go to standard output; notes and the progress bar go to standard error."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from spanmaze.base.files import explained
from spanmaze.base.progress import watch_progress
from spanmaze.kernels.compile import is_compiling

PATIENCE = 0.5  # seconds of work before a bar appears


def emit(result: str | bytes) -> None:
    """Write a result to standard output."""
    rest = memoryview(result.encode() if isinstance(result, str) else result)
    with explained("write to", "standard output"):
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()


def note(message: str) -> None:
    with suppress(OSError):  # there is nowhere left to complain, and the result matters more
        click.echo(message, err=True)


def tell_seed(given: int | None, seed: int) -> None:
    """A seed that the program drew is the only way back to this result."""
    if given is None:
        note(f"seed {seed} (pass --seed {seed} to make this again)")


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show a bar if the block takes a while and someone is watching."""
    if not sys.stderr.isatty():
        yield
        return
    latest = ("Working", 0.0)
    finished = threading.Event()

    def listen(task: str, share: float) -> None:
        nonlocal latest
        latest = task, share

    def show() -> None:
        if finished.wait(PATIENCE):
            return
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table

        with Live(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False) as live:
            while not finished.wait(0.1):
                task, share = ("Compiling (first run only)", 0) if is_compiling() else latest
                row = Table.grid(padding=(0, 1))
                row.add_row(task, ProgressBar(1, share, width=30, pulse=not share), f"{share:.0%}" if share else "")
                live.update(row, refresh=True)

    painter = threading.Thread(target=show, daemon=True)
    painter.start()
    try:
        with watch_progress(listen):
            yield
    finally:
        finished.set()
        painter.join()
