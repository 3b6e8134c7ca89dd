"""Refuse a job that cannot fit in memory before it starts."""

from spanmaze.base.errors import TooLargeError

_ALWAYS_FITS = 64_000_000  # below this, asking the system would cost more than the job


def require_memory(needed: float, job: str, way_out: str = "Choose a smaller size.") -> None:
    """Raise `TooLargeError` unless `needed` bytes are free."""
    if needed <= _ALWAYS_FITS:
        return
    import psutil

    free = psutil.virtual_memory().available
    if needed > free:
        raise TooLargeError(
            f"{job} needs about {needed / 1e9:,.1f} GB of memory, and {free / 1e9:,.1f} GB is free. {way_out}"
        )
