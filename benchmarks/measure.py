"""Timing, peak memory and the rows of the table."""

import subprocess
import sys
import time
from collections.abc import Callable
from math import log10
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figures: str
    value: float
    unit: str = "x"

    def __str__(self) -> str:
        digits = 0 if isinstance(self.value, int) else max(0, 1 - int(log10(self.value)))
        return f"| {self.what} | {self.figures} | {self.value:,.{digits}f}{self.unit} |"


def best_times(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's least time in seconds. The jobs take turns, so that they meet the same noise."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def peak_bytes(code: str) -> int:
    """The peak resident memory of a fresh Python process that runs `code` (Linux)."""
    status = subprocess.check_output(
        [sys.executable, "-c", f"{code}\nprint(open('/proc/self/status').read())"], text=True
    )
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def added_bytes(setup: str, code: str) -> int:
    """How far `code` raises the resident memory of a fresh process above where `setup` left it."""
    setup += "\nopen('/proc/self/clear_refs', 'w').write('5')"  # forget the peak so far
    return peak_bytes(f"{setup}\n{code}") - peak_bytes(setup)
