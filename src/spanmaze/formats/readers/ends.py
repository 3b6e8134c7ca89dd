"""Where a maze starts and ends: at its marks, or else at the two gaps in its border."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Position
from spanmaze.formats.readers.sheet import no_maze
from spanmaze.mazes.maze import Maze

PAIRS = ("SG", "SE", "SF", "AB", "AF", "PG", "EX", "P.")  # a start, and its goal
LETTERS = "SGEFABPXsgefabpx"
MAX_MARKS = 10_000


def marked(marks: Iterable[tuple[str, Position]]) -> tuple[Position | None, tuple[Position, ...]]:
    """The start and the goals. Half a pair gives half the answer."""
    places: dict[str, set[Position]] = {}
    for count, (letter, position) in enumerate(marks):
        if count == MAX_MARKS:
            raise no_maze(f"it has more than {MAX_MARKS:,} letters")
        places.setdefault(letter.upper(), set()).add(position)
    pair = next((pair for pair in PAIRS if set(places) <= set(pair)), None)
    if pair is None:
        known = ", ".join("/".join(pair) for pair in PAIRS[:-1])
        raise SpanmazeError(f"its marks {', '.join(sorted(places))} are not a start and a goal. Use one of {known}.")
    starts, goals = (sorted(places.get(letter, ())) for letter in pair)
    if len(starts) > 1:
        raise SpanmazeError(f"it has {len(starts)} starts marked {pair[0]}. Keep one.")
    return (starts[0] if starts else None), tuple(goals)


def between_gaps(maze: Maze, floor: Flags) -> Maze:
    """A map of tiles from its later gap to its earlier, if its border is a wall with two runs of floor in it."""
    if min(floor.shape) < 2:
        return maze
    last_row, last_column = np.subtract(floor.shape, 1)
    sides = np.repeat([(0, 1), (1, 0), (0, -1), (-1, 0)], [last_column, last_row] * 2, axis=0)
    ring = np.cumsum(sides, axis=0)
    ring = np.roll(ring, -floor[tuple(ring.T)].argmin(), axis=0)  # begin at a wall, so that no run is cut in two
    is_open = floor[tuple(ring.T)]
    edges = np.flatnonzero(np.diff(is_open, append=False)) + 1
    if len(edges) != 4 or is_open.mean() >= 0.5:
        return maze
    runs = [sorted(map(tuple, ring[first:end].tolist())) for first, end in edges.reshape(2, 2)]
    goal, start = sorted(run[(len(run) - 1) // 2] for run in runs)
    return replace(maze, start=start, goals=(goal,))
