"""The command as a process that may start with a standard stream closed, or with little memory."""

import ctypes
import math
import os
import sys
from contextlib import suppress
from typing import NoReturn

from spanmaze.base.limits import free_address_space
from spanmaze.base.memory import require_room_to_load

_MOST_HEAPS = -8  # M_ARENA_MAX in malloc.h


def fill_closed_streams() -> None:
    """Give each closed standard stream a stand-in, or the next file to be opened would take its number.

    The stand-ins for input and output are opened the wrong way round, so that using one is an ordinary error.
    """
    for name, access, mode in ("stdin", os.O_WRONLY, "r"), ("stdout", os.O_RDONLY, "w"), ("stderr", os.O_WRONLY, "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode, encoding="utf-8"))


def is_cramped() -> bool:
    """Whether `ulimit` bounds the memory."""
    return free_address_space() < math.inf


def fit_within_ulimit() -> None:
    """Under `ulimit`, spare the memory, and refuse any import of a library that has no room to start."""
    if is_cramped():
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread reserves memory, and we have no work for them
        with suppress(AttributeError):  # only the GNU C library reserves a heap for each thread
            ctypes.CDLL(None).mallopt(_MOST_HEAPS, 1)
        sys.meta_path.insert(0, _RoomCheck())


class _RoomCheck:
    """Python asks it about each new import. It finds nothing, so the usual search goes on."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        require_room_to_load(name)


def end(status: int) -> NoReturn:
    """Exit with `status`, even if a standard stream holds text that cannot be written."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except OSError:
        os._exit(status)  # an ordinary exit would try again, and complain
    sys.exit(status)
