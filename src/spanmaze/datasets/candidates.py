"""The endless list of solved mazes from which a dataset is chosen. Any stretch of it can be made alone."""

from functools import partial
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.base.progress import unwatched
from spanmaze.datasets.order import Lot, Order
from spanmaze.fast.grid_search import steps_for
from spanmaze.fast.many_routes import farthest_ends, follow_walls, search_routes, spots_of
from spanmaze.fast.many_trees import halves
from spanmaze.fast.ways import exits_of_squares
from spanmaze.kernels.choice import quickest
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of, number
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.grids import connections
from spanmaze.mazes.loops import new_doors
from spanmaze.mazes.recipe import LOOPS
from spanmaze.mazes.twins import Job

SEEDS, STARTS, GOALS, PARTS = range(4)  # the labels of a dataset's random streams


class Batch(NamedTuple):
    seeds: Indices
    connections: Flags
    routes: Indices  # end to end, as the spots of `fast.many_routes`
    lengths: Indices

    def only(self, kept: Flags) -> "Batch":
        if kept.all():
            return self
        routes = self.routes[kept.repeat(self.lengths + 1)]
        return Batch(self.seeds[kept], self.connections[kept], routes, self.lengths[kept])


class Candidates:
    """Candidate `i` depends on the order, the lot and `i` alone, so no thread count or batch size can change it."""

    def __init__(self, order: Order, lot: Lot) -> None:
        self.order, self.lot, board = order, lot, lot.board
        self.spots, self.steps = spots_of(board.width, board.height), steps_for(board.width)
        self.in_bulk = ALGORITHMS[lot.algorithm].many

    def make(self, numbers: range) -> Batch:
        """These candidates, less those whose solution is too short or too long."""
        order, board = self.order, self.lot.board
        seeds, ends = self._draw(SEEDS, numbers, MAX_SEED + 1), self._ends(numbers)
        mazes = self._carve(key_of(seeds))
        rows = mazes.reshape(len(seeds), -1)
        if order.endpoints == "farthest":
            farthest_ends(rows, board.width, self.steps, ends)
        if order.loops:
            routes, lengths = search_routes(rows, board.width, self.steps, ends, self.spots)
        else:
            routes, lengths = follow_walls(rows, board.width, ends, self.spots)
        longest = board.cell_count if order.max_length is None else order.max_length
        return Batch(seeds, mazes, routes, lengths).only((lengths >= order.min_length) & (lengths <= longest))

    def _draw(self, stream: int, numbers: range, limit: int) -> Indices:
        """A whole number below `limit` for each candidate."""
        bits: Words = number(branch(key_of(self.lot.seed), stream), np.arange(numbers.start, numbers.stop))
        return (bits % np.uint64(limit)).astype(np.int64)

    def _ends(self, numbers: range) -> Indices:
        """Each candidate's start and goal, as cell numbers: the board's own, or two different random cells."""
        board, cells = self.lot.board, self.lot.board.cell_count
        if self.order.endpoints == "corners":
            return np.tile([board.cell_at(end) for end in board.default_ends()], (len(numbers), 1))
        starts = self._draw(STARTS, numbers, cells)
        return np.column_stack((starts, (starts + 1 + self._draw(GOALS, numbers, max(1, cells - 1))) % cells))

    def _carve(self, keys: Words) -> Flags:
        """The walls of each key with the board's own ends. Walls that grew from a maze's start would give it away."""
        board, algorithm = self.lot.board, ALGORITHMS[self.lot.algorithm]
        root = board.cell_at(board.default_ends()[0])

        def one_by_one() -> Flags:
            return np.array([connections(board, algorithm.carve(Job(board, root, key))) for key in keys])

        with unwatched():
            if (many := algorithm.many) and algorithm.stand_in:
                seconds = algorithm.stand_in.seconds(board) * len(keys)
                in_bulk = partial(many, board.graph, board.width, root, keys)
                mazes = quickest(f"many by {self.lot.algorithm}", seconds, in_bulk, one_by_one, compiling=3)
            else:
                mazes = one_by_one()
        if self.order.loops:
            _add_loops(mazes, self.order.loops, LOOPS.key(keys))
        return mazes


def _add_loops(mazes: Flags, share: float, keys: Words) -> None:
    """Like `with_loops`, for all the mazes at once."""
    doors = new_doors(exits_of_squares(*halves(mazes)), exits_of_squares(*halves(~mazes)), share, keys)
    width, cells = mazes.shape[3], mazes[0, 0].size
    cell, flag_of_way = doors >> 2, np.array([-width, 0, cells - 1, cells])
    mazes.reshape(-1)[cell + cell // cells * cells + flag_of_way[doors & 3]] = True
