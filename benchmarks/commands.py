"""Whole commands, against the cost of importing NumPy: first with nothing compiled, and then again."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from benchmarks.measure import Row, best_times

COMMANDS = (
    "make 20x20",
    "make 400x400 -o m.png",
    "make 1000x1000 -o m.png",
    "make 4000x4000 -o m.png",
    "make 50 --difficulty hard -o m.png",
    "make 400x400 -a wilson --solution -o m.png",
    "make 300 --shape hex -o m.png",
    "replay 60 -o r.html",
    "dataset 16 -n 100000 -o d.npz",
    "book -n 100 -o b.pdf",
)


def commands() -> Iterator[Row]:
    with TemporaryDirectory() as bytecode:  # an installed package has its bytecode, so every run gets it too
        environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}

        def run(arguments: list[str], folder: str) -> None:
            options = {"env": environment | {"NUMBA_CACHE_DIR": folder}, "cwd": folder, "capture_output": True}
            subprocess.run([sys.executable, *arguments], check=True, **options)

        for command in COMMANDS:
            arguments, rounds = ["-m", "spanmaze", *command.split(), "--seed", "1"], []
            for _ in range(3):
                with TemporaryDirectory() as empty:
                    ours = partial(run, arguments, empty)
                    rounds.append(best_times(partial(run, ["-c", "import numpy"], empty), ours, ours, rounds=1))
            numpy, cold, warm = map(min, zip(*rounds, strict=True))
            yield Row(f"`{command}`", f"{cold:.2f} s, then {warm:.2f} s", cold / numpy)
