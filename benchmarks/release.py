"""This code against the last release. Each runs in a process of its own, and they take turns."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from benchmarks import work
from benchmarks.measure import Row, best_times

RELEASE = "e7cfa84"
ROOT = Path(__file__).parent.parent


@contextmanager
def worker(source: Path) -> Iterator[Callable[[str], None]]:
    """A function that has a job done by the spanmaze in `source`."""
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"PYTHONPATH": str(source)}}
    command = [sys.executable, "-P", work.__file__]
    with TemporaryDirectory() as folder, subprocess.Popen(command, cwd=folder, text=True, **options) as process:

        def do(name: str) -> None:
            print(name, file=process.stdin, flush=True)
            if not process.stdout.readline():
                raise RuntimeError(f"{name} failed in {source}")

        yield do


def release() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", "-o", Path(folder, "old.zip"), RELEASE, "src"], cwd=ROOT, check=True)
        unpack_archive(Path(folder, "old.zip"), folder)
        with worker(Path(folder, "src")) as old, worker(ROOT / "src") as new:
            for name, (cells, _) in work.JOBS.items():
                then, now = (
                    1e9 * each / cells for each in best_times(partial(old, name), partial(new, name), rounds=7)
                )
                yield Row(name, f"{now:,.0f} and {then:,.0f}", then / now)
