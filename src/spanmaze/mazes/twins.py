"""When each tuned twin in `fast` takes a job over from its plain algorithm."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.boards.board import Board
from spanmaze.fast import kruskal as chunks
from spanmaze.fast import prim as byte_grid
from spanmaze.fast import whole_arrays
from spanmaze.fast.order import lightest_first
from spanmaze.graphs.kruskal import kruskal
from spanmaze.kernels.compile import can_compile
from spanmaze.kernels.randomness import weights
from spanmaze.kernels.threads import Executor

TUNED_FROM = 100_000  # cells; below this the plain kernel is done before the tuned one has loaded
BYTES_PER_WALL = 48  # of an algorithm that works on the list of walls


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
    run: Callable[[Job], Flags]
    suits: Callable[[Job], bool] = lambda job: True
    memory: Callable[[Job], float] = lambda job: BYTES_PER_WALL * job.board.wall_count


def _is_large_rectangle(job: Job) -> bool:
    return bool(job.board.rectangle) and job.board.cell_count >= TUNED_FROM and can_compile()


def _order(job: Job) -> Indices:
    return lightest_first(weights(job.key, job.board.wall_count))


KRUSKAL_TWINS = (
    Twin(
        lambda job: chunks.kruskal(*job.sides, job.key, job.threads, executor=job.executor),
        lambda job: _is_large_rectangle(job) or (job.executor is not None and bool(job.board.rectangle)),
        lambda job: chunks.memory(*job.sides),
    ),
    Twin(
        lambda job: whole_arrays.kruskal(job.board.graph, _order(job)),
        lambda job: not can_compile(job.board.wall_count),
    ),
    Twin(lambda job: kruskal(job.board.graph, _order(job), None)),  # the plain loop, after the quicker sort
)
PRIM_TWINS = (
    Twin(
        lambda job: byte_grid.prim(*job.sides, job.root, job.key),
        _is_large_rectangle,
        lambda job: byte_grid.memory(*job.sides),
    ),
)
