"""How many threads work on a store."""

from spanmaze.kernels.threads import thread_count

USUAL_THREADS = 8  # at most, unless the user asks: each holds a block


def threads_for(threads: int | None) -> int:
    return min(thread_count(None), USUAL_THREADS) if threads is None else thread_count(threads)
