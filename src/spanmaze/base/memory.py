"""Refuse a job that cannot fit in memory before it starts."""

import os

from spanmaze.base.errors import TooLargeError
from spanmaze.base.limits import free_address_space, free_memory, processors

_ALWAYS_FITS = 64_000_000  # below this, asking the system would cost more than the job

# The address space that loading takes. Each brings SciPy's BLAS, which asks again for ever if it is refused some.
_LIBRARIES = {"numba": 350e6, "scipy.linalg": 120e6, "scipy.spatial": 120e6, "scipy.special": 120e6}
_BYTES_PER_BLAS_THREAD = 45e6


def fits(needed: float) -> bool:
    """Whether `needed` bytes are free."""
    return needed <= _ALWAYS_FITS or needed <= free_memory()


def require_memory(needed: float, job: str, way_out: str = "Choose a smaller size.") -> None:
    """Raise `TooLargeError` unless `needed` bytes are free."""
    if not fits(needed):
        raise TooLargeError(
            "{job} needs about {needed} of memory, and {free} is free. {way_out}",
            code="memory",
            job=job,
            needed=_amount(needed),
            free=_amount(free_memory()),
            way_out=way_out,
        )


def require_room_to_load(module: str) -> None:
    """Raise `TooLargeError` if `ulimit` leaves too little room for `module` to start."""
    if module not in _LIBRARIES:
        return
    threads = 1 if os.environ.get("OPENBLAS_NUM_THREADS") == "1" else processors()
    needed = _LIBRARIES[module] + _BYTES_PER_BLAS_THREAD * (threads - 1)
    if needed > (free := free_address_space()):
        raise TooLargeError(
            f"loading {module} needs about {_amount(needed)} of memory, and ulimit leaves {_amount(free)}. "
            "Raise the limit, or choose a smaller job."
        )


def start_blas() -> None:
    """Let SciPy's BLAS take its working memory now, before a job that calls it can use the rest up."""
    from scipy.linalg.blas import dtrsv

    if free_address_space() < _BYTES_PER_BLAS_THREAD:
        raise TooLargeError("ulimit leaves too little memory for SciPy. Raise the limit, or choose a smaller job.")
    dtrsv([[1.0]], [1.0])


def _amount(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
