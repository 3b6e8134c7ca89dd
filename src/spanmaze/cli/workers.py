"""Who does the work of `make`: this machine's threads, or a Dask cluster."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.cli import own_files
from spanmaze.kernels.threads import Executor
from spanmaze.mazes import generate
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe


class Workers(NamedTuple):
    """The options --threads and --scheduler."""

    threads: int | None
    scheduler: str | None

    @contextmanager
    def making(self, recipe: Recipe) -> Iterator[Callable[[Recipe], Maze]]:
        """A function that makes the maze of `recipe`, or of the same recipe with another seed."""
        with own_files.running(), self.cluster_for(recipe) as executor:
            yield partial(generate.make, threads=self.threads, executor=executor)

    @contextmanager
    def cluster_for(self, recipe: Recipe) -> Iterator[Executor | None]:
        """The cluster that --scheduler names, if it was given."""
        if self.scheduler is None:
            yield None
            return
        if not recipe.works_in_blocks:
            raise SpanmazeError(
                "only kruskal on a whole square board can be shared among workers. Leave --scheduler out."
            )
        import logging

        from spanmaze.store import cluster

        logging.disable(logging.CRITICAL)  # Dask would tell each failure again, at length
        try:
            with cluster(self.scheduler) as executor:
                yield executor
        finally:
            logging.disable(logging.NOTSET)
