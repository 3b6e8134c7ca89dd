"""Which of the tuned twins in `fast` suit a job, and what they cost."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Words
from spanmaze.base.memory import fits, require_memory
from spanmaze.boards.board import Board
from spanmaze.fast import boruvka, byte_grid, lists, whole_arrays
from spanmaze.fast import kruskal as chunks
from spanmaze.fast.area import wall_halves
from spanmaze.fast.ways import Ways
from spanmaze.graphs.kruskal import lightest_first
from spanmaze.kernels.choice import COMPILING
from spanmaze.kernels.randomness import weight, weights
from spanmaze.kernels.threads import Executor

BYTES_PER_WALL = 32  # of the list of walls, and of Borůvka's rounds on it
CHUNKS_FROM = 10_000  # cells
WHOLE_ARRAYS_FROM = 1500  # walls
MOST_FOR_STAND_IN = 400e6  # bytes; where a stand-in needs more, machine code is worth any wait


class Job(NamedTuple):
    """One spanning tree to make."""

    board: Board
    root: int = 0
    key: np.uint64 = np.uint64(0)
    threads: int = 1
    executor: Executor | None = None

    @property
    def sides(self) -> tuple[int, int]:
        """The width and height of a board of square cells."""
        grid = self.board.grid_for("a tuned twin")
        return grid.width, grid.height


class Twin(NamedTuple):
    """A way to a tree that is quick as machine code."""

    name: str
    run: Callable[[Job], Flags]
    suits: Callable[[Job], bool] = lambda job: True
    memory: Callable[[Job], float] = lambda job: 1.5 * BYTES_PER_WALL * job.board.wall_count
    compiling: float = COMPILING  # seconds


class StandIn(NamedTuple):
    """A way to a tree that needs no machine code, but far more memory than a twin."""

    grow: Callable[[Job], Flags]
    time: Callable[[Board], float]
    bytes_per_wall: int

    def seconds(self, board: Board) -> float:
        """About how long it would take; for ever, if the memory cannot be spared."""
        needed = self.bytes_per_wall * board.wall_count
        return self.time(board) if needed <= MOST_FOR_STAND_IN and fits(needed) else inf

    def run(self, job: Job) -> Flags:
        """Without Numba there is no other way, so a job that does not fit is refused."""
        require_memory(self.bytes_per_wall * job.board.wall_count, f"a maze on {job.board:a}")
        return self.grow(job)


def _uncompiled_kruskal(job: Job) -> Flags:
    graph = job.board.graph
    if len(graph.ends) < WHOLE_ARRAYS_FROM:
        return lists.kruskal(graph, lightest_first(weights(job.key, len(graph.ends))))
    return whole_arrays.kruskal(graph, partial(weight, job.key))


KRUSKAL_TWINS = (
    Twin(
        "chunks",
        lambda job: chunks.kruskal(*job.sides, job.key, job.threads, executor=job.executor),
        lambda job: (job.board.cell_count >= CHUNKS_FROM or job.executor is not None) and bool(job.board.rectangle),
        lambda job: chunks.memory(*job.sides),
        compiling=4,
    ),
    Twin(
        "rounds",
        lambda job: boruvka.kruskal(job.board.graph, job.key),
        memory=lambda job: BYTES_PER_WALL * job.board.wall_count,
        compiling=2,
    ),
)
KRUSKAL_STAND_IN = StandIn(_uncompiled_kruskal, lambda board: 1e-4 + 1e-7 * board.wall_count, bytes_per_wall=50)


def on_byte_grid(grow: Callable[[int, int, int, Words], Bytes]) -> Twin:
    def run(job: Job) -> Flags:
        grids, passages = grow(*job.sides, job.root, np.array([job.key])), np.empty(job.board.wall_count, np.bool_)
        byte_grid.read_walls(grids[0], *wall_halves(passages, *job.sides))
        return passages

    return Twin(
        f"{grow.__name__} on bytes",
        run,
        lambda job: bool(job.board.rectangle),
        lambda job: byte_grid.memory(*job.sides),
    )


def on_lists(grow: Callable[[Ways, int, np.uint64], Flags], wanders: bool) -> StandIn:
    def seconds(board: Board) -> float:
        """A random walk takes about d * d steps to get d cells away, and must cross the board a few times."""
        steps = wanders * 4 * sum(board.extent) ** 2
        return 2e-6 * board.wall_count + 5e-7 * steps

    return StandIn(lambda job: grow(job.board.ways, job.root, job.key), seconds, bytes_per_wall=400)
