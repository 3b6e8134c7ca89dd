"""A small maze as a whole process, against the cost of importing NumPy."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Row, best_times


def startup() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as empty:
        options = {"check": True, "capture_output": True, "env": os.environ | {"NUMBA_CACHE_DIR": empty}}
        numpy, ours = best_times(
            lambda: subprocess.run([sys.executable, "-c", "import numpy"], **options),
            lambda: subprocess.run([Path(sys.executable).with_name("spanmaze"), "make", "20x20"], **options),
            rounds=20,
        )
    figures = f"{ours * 1000:.0f} and {numpy * 1000:.0f} ms"
    yield Row("`spanmaze make 20x20` against `import numpy`, nothing compiled", figures, ours / numpy, 3, at_most=True)
