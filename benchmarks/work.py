"""Jobs that any version of spanmaze can do. As a program, it does each job that is named on standard input."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

import spanmaze
from spanmaze import Circle, Hex, Masked, Square, Triangle
from spanmaze.datasets import make_dataset

MILLION = 1000 * 1000
DISC = np.hypot(*np.indices((1128, 1128)) - 564) < 564


def making(board: Callable[[], spanmaze.Board], algorithm: str = "kruskal", **options: float) -> Callable[[], object]:
    """The board is new each time, so laying it out counts."""
    return lambda: spanmaze.generate(board(), algorithm, 1, threads=1, **options)


@cache
def _made(shape: type, side: int) -> spanmaze.Maze:
    return spanmaze.generate(shape(side, side), seed=1)


def fresh(shape: type = Square, side: int = 1000) -> spanmaze.Maze:
    return replace(_made(shape, side), board=shape(side, side))


def read(name: str) -> None:
    if not Path(name).exists():
        fresh().save(name)
    spanmaze.load(name)


def small_mazes() -> None:
    for seed in range(2000):
        spanmaze.generate(Square(10, 10), seed=seed).solve()


def dataset(count: int, **options: object) -> tuple[int, Callable[[], object]]:
    return 256 * count, partial(make_dataset, 16, count, seed=1, threads=1, **options)


large, million = partial(Square, 2000, 2000), partial(Square, 1000, 1000)
JOBS = {  # how many cells, and the job
    "Kruskal, 2000x2000": (4 * MILLION, making(large)),
    "Prim, 2000x2000": (4 * MILLION, making(large, "prim")),
    "Wilson, 2000x2000": (4 * MILLION, making(large, "wilson")),
    "The backtracker, 2000x2000": (4 * MILLION, making(large, "backtracker")),
    "`prim-weighted`": (MILLION, making(million, "prim-weighted")),
    "Kruskal on hexagons": (MILLION, making(partial(Hex, 1000, 1000))),
    "Kruskal on triangles": (MILLION, making(partial(Triangle, 1000, 1000))),
    "Kruskal on a mask": (int(DISC.sum()), making(lambda: Masked(Square(1128, 1128), DISC))),
    "Kruskal on a circle": (Circle(550).cell_count, making(partial(Circle, 550))),
    "Kruskal with `loops=0.5`": (MILLION, making(million, loops=0.5)),
    "Kruskal with `rooms=20`": (MILLION, making(million, rooms=20)),
    "`inspect`": (MILLION, lambda: fresh().inspect()),
    "Saving SVG": (MILLION, lambda: fresh().save("saved.svg")),
    "Saving a PNG of 300x300 hexagons": (300 * 300, lambda: fresh(Hex, 300).save("saved.png")),
    "Reading CSV": (MILLION, partial(read, "maze.csv")),
    "Reading TMX": (MILLION, partial(read, "maze.tmx")),
    "Reading text": (MILLION, partial(read, "maze.txt")),
    "A loop that makes and solves 10x10 mazes": (100 * 2000, small_mazes),
    "A dataset of 16x16 by Kruskal": dataset(20_000),
    "A dataset by Prim": dataset(20_000, algorithm="prim"),
    "A dataset by Wilson": dataset(20_000, algorithm="wilson"),
    "A dataset by the backtracker": dataset(20_000, algorithm="backtracker"),
    "A dataset with `loops=0.3`": dataset(5000, loops=0.3),
}

if __name__ == "__main__":
    for line in sys.stdin:
        JOBS[line.strip()][1]()
        print(flush=True)
