"""What every variant is handed: a problem in plain lists, and a meter for its work."""

import math
import time
from typing import NamedTuple

from spanmaze.boards.board import Board
from spanmaze.graphs.kruskal import lightest_first
from spanmaze.kernels.randomness import key_of, weights

CLOCK_EVERY = 2000  # operations; a look at the clock costs as much as several


class Problem(NamedTuple):
    """Wall `w` parts the two cells `ends[w]`. `order` lists the walls lightest first, and `place` is its inverse."""

    cells: int
    ends: list[tuple[int, int]]
    walls_at: list[list[int]]
    order: list[int]
    place: list[int]

    @classmethod
    def of(cls, board: Board, seed: int) -> "Problem":
        """The walls of `board`, with the weights that `generate` gives them."""
        ends = [(a, b) for a, b in board.graph.ends.tolist()]
        walls_at: list[list[int]] = [[] for _ in range(board.cell_count)]
        for wall, (a, b) in enumerate(ends):
            walls_at[a].append(wall)
            walls_at[b].append(wall)
        order = lightest_first(weights(key_of(seed), len(ends)))
        return cls(board.cell_count, ends, walls_at, order.tolist(), order.argsort().tolist())


class OutOfTime(Exception):
    """A run was cut off at its deadline."""


class Meter:
    """Counts a run's operations, and cuts it off once `time.perf_counter()` passes the deadline."""

    def __init__(self, deadline: float = math.inf) -> None:
        self.operations = 0
        self._deadline = deadline
        self._next_look = 0

    def count(self, operations: int) -> None:
        self.operations += operations
        if self.operations >= self._next_look:
            self._next_look = self.operations + CLOCK_EVERY
            if time.perf_counter() > self._deadline:
                raise OutOfTime
