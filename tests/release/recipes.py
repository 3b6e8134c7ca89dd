"""The recipes whose results are pinned in `pinned.json`, each by a name.

The digests come from release 0.1.0. A digest that no longer fits is a fault in the code: never write it anew.
"""

import hashlib
from functools import cache, partial
from itertools import product

import numpy as np

import spanmaze
from spanmaze import Circle, Hex, Masked, Square, Triangle
from spanmaze.datasets import make_dataset

ALGORITHMS = ("kruskal", "prim", "prim-weighted", "wilson", "backtracker")


def holed(base):
    """Without a corner and a window, so the mask has an outside and a hole."""
    row, column = np.indices((base.height, base.width)) / np.array([base.height, base.width])[:, None, None]
    return Masked(base, (row + 1 - column > 0.3) & ((abs(row - 0.5) > 0.15) | (abs(column - 0.5) > 0.15)))


SMALL = {
    "square": lambda: Square(13, 11),
    "hex": lambda: Hex(13, 11),
    "triangle": lambda: Triangle(21, 11),
    "circle": lambda: Circle(7),
    "masked square": lambda: holed(Square(17, 14)),
    "masked hex": lambda: holed(Hex(17, 14)),
}
LARGE = {  # each over 100,000 cells, from where the tuned code takes over
    "square": lambda: Square(397, 283),
    "hex": lambda: Hex(371, 283),
    "triangle": lambda: Triangle(397, 283),
    "circle": lambda: Circle(200),
    "masked square": lambda: holed(Square(421, 293)),
}
FINISHES = {
    "plain": {},
    "loops": {"loops": 0.4},
    "rooms": {"rooms": 2},
    "other ends": {"start": (2, 1), "goal": (6, 3)},
    "easy": {"difficulty": "easy"},
    "medium": {"difficulty": "medium"},
    "hard": {"difficulty": "hard"},
    "everything": {"difficulty": "hard", "loops": 0.2, "rooms": 1, "start": (6, 3), "goal": (2, 1)},
}
LARGE_FINISHES = {"plain": {}, "everything": {"loops": 0.2, "rooms": 30, "start": (6, 3), "goal": (2, 1)}}


def digest(*arrays):
    parts = (np.ascontiguousarray(array, "<i8").tobytes() for array in arrays)
    return hashlib.sha256(b"|".join(parts)).hexdigest()[:16]


@cache
def built(board):
    return board()


def maze_digest(board, algorithm, seed, options):
    maze = spanmaze.generate(built(board), algorithm, seed, **options)
    gaps = [(*gap.position, gap.side) for gap in maze.gaps]
    return digest(maze.board.graph.ends[maze.passages], maze.start, maze.goals, gaps)


def trace_digest(board, algorithm):
    return digest(spanmaze.trace(spanmaze.Recipe(built(board), algorithm, 5)))


def dataset_digest(count, **options):
    data = make_dataset("7x5", count, seed=11, split="80,20", **options)
    return digest(data.connections, data.starts, data.goals, data.solutions, data.seeds, data.split)


def _small():
    for seed, (shape, algorithm, finish) in enumerate(product(SMALL, ALGORITHMS, FINISHES)):
        yield f"{shape}, {algorithm}, {finish}", partial(maze_digest, SMALL[shape], algorithm, seed, FINISHES[finish])
    for shape, algorithm in product(SMALL, ALGORITHMS):
        yield f"trace, {shape}, {algorithm}", partial(trace_digest, SMALL[shape], algorithm)
    for algorithm in ALGORITHMS:
        yield f"dataset, {algorithm}", partial(dataset_digest, 30, algorithm=algorithm)
        yield f"dataset, {algorithm}, loops", partial(dataset_digest, 10, algorithm=algorithm, loops=0.5)


def _large():
    for seed, (shape, algorithm, finish) in enumerate(product(LARGE, ALGORITHMS, LARGE_FINISHES), 2**53 - 100):
        options = LARGE_FINISHES[finish]
        yield f"large {shape}, {algorithm}, {finish}", partial(maze_digest, LARGE[shape], algorithm, seed, options)
    for algorithm in ALGORITHMS:
        yield f"large square, {algorithm}, hard", partial(maze_digest, LARGE["square"], algorithm, 3, FINISHES["hard"])
        yield f"large dataset, {algorithm}", partial(dataset_digest, 4000, algorithm=algorithm, min_length=12)


SMALL_RECIPES, LARGE_RECIPES = dict(_small()), dict(_large())
