"""The endless list of solved mazes from which a dataset is chosen. Any stretch of it can be made alone."""

from typing import Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.base.progress import watch_progress
from spanmaze.datasets.order import Order
from spanmaze.fast.many_routes import follow_walls, search_routes, spots_of
from spanmaze.kernels.compile import can_compile, expect
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of, number
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.generate import generate

SEEDS, STARTS, GOALS, PARTS = range(4)  # the labels of a dataset's random streams


class Batch(NamedTuple):
    seeds: Indices
    connections: Flags
    routes: Indices  # end to end, as in `solving`
    lengths: Indices

    def only(self, kept: Flags) -> "Batch":
        if kept.all():
            return self
        routes = self.routes[kept.repeat(self.lengths + 1)]
        return Batch(self.seeds[kept], self.connections[kept], routes, self.lengths[kept])


class Candidates:
    """Candidate `i` depends on the order and on `i` alone, so no thread count or batch size can change it."""

    def __init__(self, order: Order) -> None:
        self.order, board = order, order.board
        is_wall = np.ones((2, board.height, board.width), np.bool_)
        is_wall[0, -1] = is_wall[1, :, -1] = False
        self.flag_of = np.flatnonzero(is_wall)
        self.spots = spots_of(board.width, board.height)
        self.in_bulk = None if order.loops else ALGORITHMS[order.algorithm].many
        expect(2 * order.count * board.cell_count, follow_walls, search_routes)

    def make(self, numbers: range) -> Batch:
        """These candidates, less those whose solution is too short."""
        order, board = self.order, self.order.board
        seeds = self._draw(SEEDS, numbers, MAX_SEED + 1)
        mazes, ends, farthest = self._carve(seeds), self._ends(numbers), order.endpoints == "farthest"
        if order.loops or farthest:
            routes, lengths = search_routes(mazes, board.width, ends, self.spots, farthest)
        else:
            routes, lengths = follow_walls(mazes, board.width, ends, self.spots)
        batch = Batch(seeds, mazes.reshape(-1, 2, board.height, board.width), routes, lengths)
        return batch.only(lengths >= order.min_length)

    def _draw(self, stream: int, numbers: range, limit: int) -> Indices:
        """A whole number below `limit` for each candidate."""
        bits: Words = number(branch(key_of(self.order.seed), stream), np.arange(numbers.start, numbers.stop))
        return (bits % np.uint64(limit)).astype(np.int64)

    def _ends(self, numbers: range) -> Indices:
        """Each candidate's start and goal, as cell numbers: the board's own, or two different random cells."""
        board, cells = self.order.board, self.order.board.cell_count
        if self.order.endpoints == "corners":
            return np.tile([board.cell_at(end) for end in board.default_ends()], (len(numbers), 1))
        starts = self._draw(STARTS, numbers, cells)
        return np.column_stack((starts, (starts + 1 + self._draw(GOALS, numbers, max(1, cells - 1))) % cells))

    def _carve(self, seeds: Any) -> Flags:
        """The walls of each seed with the board's own ends. Walls that grew from a maze's start would give it away."""
        board, algorithm = self.order.board, self.order.algorithm
        mazes = np.zeros((len(seeds), 2 * board.cell_count), np.bool_)
        if self.in_bulk and can_compile(self.order.count * board.cell_count):
            keys, root = np.asarray(key_of(seeds)), board.cell_at(board.default_ends()[0])
            self.in_bulk(board.graph, self.flag_of, root, keys, mazes)
        else:
            with watch_progress(lambda task, share: None):
                for maze, seed in zip(mazes, seeds, strict=True):
                    made = generate(board, algorithm, seed, loops=self.order.loops, threads=1)
                    maze[self.flag_of] = made.passages
        return mazes
