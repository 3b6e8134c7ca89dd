"""The executor that --scheduler names."""

from collections.abc import Iterator
from contextlib import contextmanager

from spanmaze.base.errors import SpanmazeError
from spanmaze.kernels.threads import Executor
from spanmaze.mazes.recipe import Recipe


@contextmanager
def executor_at(scheduler: str | None, recipe: Recipe) -> Iterator[Executor | None]:
    if scheduler is None:
        yield None
        return
    if not recipe.works_in_blocks:
        raise SpanmazeError("only kruskal on a whole square board can be shared among workers. Leave --scheduler out.")
    import logging

    from spanmaze.store import cluster

    logging.disable(logging.CRITICAL)  # Dask would tell each failure again, at length
    try:
        with cluster(scheduler) as executor:
            yield executor
    finally:
        logging.disable(logging.NOTSET)
