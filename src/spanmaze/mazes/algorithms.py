"""The table of algorithms, and the choice between an algorithm's plain and tuned paths."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.boards.board import Board
from spanmaze.boards.square import Square
from spanmaze.graphs.backtracker import backtracker
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal
from spanmaze.graphs.order import lightest_first
from spanmaze.graphs.prim import prim
from spanmaze.graphs.prim_weighted import prim_weighted
from spanmaze.graphs.trace import Trace
from spanmaze.graphs.wilson import wilson
from spanmaze.kernels.randomness import weights
from spanmaze.kernels.threads import Executor
from spanmaze.lattice import kruskal as tuned_kruskal
from spanmaze.lattice import prim as tuned_prim

TUNED_FROM = 100_000  # cells; below this the plain kernel is done before the tuned one has loaded
PLAIN_BYTES_A_WALL = 48


class Tuned(NamedTuple):
    """A faster way to the same maze on the full square board."""

    run: Callable[[Square, int, np.uint64, int, Executor | None], Flags]  # board, root, key, threads, executor
    memory: Callable[[Square], float]


class Algorithm(NamedTuple):
    plain: Callable[[Graph, int, np.uint64, Trace | None], Flags]  # graph, root, key, trace
    tuned: Tuned | None = None

    def memory(self, board: Board) -> float:
        """About how many bytes `run` needs."""
        if self.tuned and isinstance(board, Square) and board.cell_count >= TUNED_FROM:
            return self.tuned.memory(board)
        return PLAIN_BYTES_A_WALL * board.wall_count

    def run(self, board: Board, root: int, key: np.uint64, threads: int, executor: Executor | None = None) -> Flags:
        """A spanning tree of the board, as one flag a wall."""
        if self.tuned and isinstance(board, Square) and (board.cell_count >= TUNED_FROM or executor is not None):
            return self.tuned.run(board, root, key, threads, executor)
        return self.plain(board.graph, root, key, None)


ALGORITHMS = {
    "kruskal": Algorithm(
        lambda graph, root, key, trace: kruskal(graph, lightest_first(weights(key, len(graph.ends))), trace),
        Tuned(
            lambda board, root, key, threads, executor: tuned_kruskal.kruskal(
                board.width, board.height, key, threads, executor=executor
            ),
            lambda board: tuned_kruskal.memory(board.width, board.height),
        ),
    ),
    "prim": Algorithm(
        prim,
        Tuned(
            lambda board, root, key, threads, executor: tuned_prim.prim(board.width, board.height, root, key),
            lambda board: tuned_prim.memory(board.width, board.height),
        ),
    ),
    "prim-weighted": Algorithm(
        lambda graph, root, key, trace: prim_weighted(graph, root, weights(key, len(graph.ends)), trace)
    ),
    "wilson": Algorithm(wilson),
    "backtracker": Algorithm(backtracker),
}
