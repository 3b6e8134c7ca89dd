"""A book of 100 puzzles as a whole process, on the first run after installing."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Row, best_times


def book() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.pdf")
        command = [sys.executable, "-m", "spanmaze", "book", "-n", "100", "--seed", "1", "-o", path]

        def run() -> None:
            subprocess.run(command, check=True, env=os.environ | {"NUMBA_CACHE_DIR": folder})

        first, later = best_times(run, run, rounds=1)
        megabytes = path.stat().st_size / 1e6
    what = "`spanmaze book -n 100`"
    yield Row(f"{what}, one run with nothing compiled", f"{later:.1f} s on the next run", first, 15, " s", at_most=True)
    yield Row(f"{what}, the file", "8.5x11, all four shapes", megabytes, 10, " MB", at_most=True)
