"""A running Dask cluster as an executor. Dask does the scheduling, and repeats the tasks of a worker that dies."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.store.blueprint import require_extra

PATIENCE = 10  # seconds for the scheduler to answer


@checked
@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """Connect to the scheduler at `address`. Its workers need this version of spanmaze, and no shared disk."""
    require_extra("distributed", "a Dask scheduler")
    from distributed import Client, KilledWorker
    from distributed.client import ClosedClientError

    if not address.strip():
        raise SpanmazeError("the scheduler's address is empty. Give one such as tcp://127.0.0.1:8786.")
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise SpanmazeError(
            f"cannot reach a Dask scheduler at {address} ({error}). Check that it runs, at tcp://HOST:PORT."
        ) from None
    with client:
        try:
            _check_workers(client)
            yield _Direct(client)
        except (CancelledError, ClosedClientError, KilledWorker, OSError) as error:
            raise SpanmazeError(
                f"the Dask cluster at {address} dropped the work ({error!r}). Check it, and run the same command again."
            ) from error


@dataclass
class _Direct(Executor):
    """Hands out Dask's own futures. Those of `Client.get_executor` wait for ever if fetching a result fails."""

    client: Any

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        return self.client.submit(partial(function, *arguments, **options), pure=False)


def _check_workers(client: Any) -> None:
    ours = version("spanmaze")
    for worker, theirs in client.run(version, "spanmaze", on_error="return").items():
        if theirs != ours and not isinstance(theirs, OSError):  # a worker that has just died does no harm
            raise SpanmazeError(f"the Dask worker {worker} does not have spanmaze {ours}. Install it there.")
