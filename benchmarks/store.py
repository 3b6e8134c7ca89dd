"""Ten billion cells. It takes minutes and 4 GB of disk, so it runs only by name."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Row, peak_bytes

SIDE = 100_000


def store() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "maze.zarr")
        jobs = {
            f"Making {SIDE}x{SIDE} as a store": f"make_store({str(path)!r}, Square({SIDE}, {SIDE}), 1)",
            "Proving it perfect": f"assert open_store({str(path)!r}).inspect().perfect",
        }
        for what, job in jobs.items():
            start = time.perf_counter()
            peak = peak_bytes(f"from spanmaze import Square; from spanmaze.store import *; {job}")
            figures = f"{time.perf_counter() - start:.0f} s on two threads"
            yield Row(f"{what}: peak memory", figures, peak / 1e6, " MB")
        size = sum(file.stat().st_size for file in path.rglob("*") if file.is_file())
        yield Row("The store on disk", f"{size / 1e9:.2f} GB", 8 * size / SIDE**2, unit=" bits a cell")
