"""Solving a picture as a whole process. The pictures carry no hint, like anyone else's."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PIL import Image

import spanmaze
from benchmarks.measure import Row, best_times, peak_bytes


def pictures() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small, large, thin, solved = (Path(folder, f"{name}.png") for name in ("small", "large", "thin", "solved"))
        for path, side, cell, mode in ((small, 632, 2, "1"), (large, 2000, 2, "1"), (thin, 399, 10, "RGB")):
            maze = spanmaze.generate(spanmaze.Square(side, side), "kruskal", seed=1)
            maze.save(path, cell_size=cell, wall_color="black")
            Image.open(path).convert(mode).save(path)

        def process(path: Path) -> None:
            command = [sys.executable, "-m", "spanmaze", "solve", path, "-o", solved]
            subprocess.run(command, check=True, capture_output=True)

        def call(path: Path) -> None:
            spanmaze.load(path).save(solved, solution=True, original=True)

        for path, what in ((large, "one pixel a tile"), (thin, "thin walls in RGB")):
            (seconds,) = best_times(partial(process, path), rounds=2)
            peak = peak_bytes(
                f"import spanmaze; spanmaze.load({str(path)!r}).render('png', solution=True, original=True)"
            )
            yield Row("`spanmaze solve`, 4001x4001 pixels", what, seconds, " s")
            yield Row("the same, peak memory", what, peak / 1e9, " GB")
        less, more = best_times(partial(call, small), partial(call, large), rounds=3)
    yield Row("a picture of ten times the area", f"{less:.2f} s, {more:.2f} s", more / less)
