"""The store's folder while it is made: whose it is, room on its disk, its lock, its writes and its scratch files."""

import io
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.files import explained
from spanmaze.fast.area import Area
from spanmaze.store.blueprint import Blueprint, is_finished, read_blueprint

SCRATCH = "spanmaze-scratch"

_DISK_BLOCK = 4096  # bytes that the smallest file takes


def begun_at(path: Path) -> Blueprint | None:
    """The store at `path`, or None if one may be begun there. Anything else is refused."""
    with explained("write", path):
        if not path.parent.is_dir():
            raise SpanmazeError(f"cannot write {path}: there is no folder {path.parent}. Create it first.")
        if not os.path.lexists(path) or (path.is_dir() and set(os.listdir(path)) <= {SCRATCH}):
            return None
    if blueprint := read_blueprint(path):
        return blueprint
    raise SpanmazeError(f"{path} exists and is not a maze store, so it is left as it is. Choose another name.")


def require_disk(path: Path, blueprint: Blueprint) -> None:
    """Refuse unless the disk has room for the store and its scratch data, less what is there already."""
    _, rows, row_bytes = blueprint.chunk_shape
    waiting = 3 * (rows + 8 * row_bytes)  # at most a wall for each cell of the rim, and two seams
    needed = blueprint.block_count * (2 * rows * row_bytes + 32 * waiting + 4 * _DISK_BLOCK)
    with explained("write", path):
        needed -= sum(file.stat().st_size for file in path.rglob("*") if file.is_file() and file.name != "draft")
        free = shutil.disk_usage(path if path.exists() else path.parent).free
    if needed > free:
        raise TooLargeError(
            f"{path} needs about {needed / 1e9:,.2f} GB of disk while it is made, and {free / 1e9:,.2f} GB is free. "
            "Make room, or choose another disk or a smaller size."
        )


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Lock the store against other writers. The scratch folder goes when the store is finished.

    The lock is SQLite's: it works on every system, dies with its process, and is not passed on to forked workers.
    Its file may go with the scratch folder, since nobody writes to a finished store.
    """
    with explained("write", path):
        (path / SCRATCH).mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path.absolute() / SCRATCH / "lock", timeout=0)) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise SpanmazeError(f"another run is making {path} now. Wait for it, or end it first.") from None
        raise SpanmazeError(f"cannot lock {path}: {error}. Choose another place.") from None
    finally:
        tidy(path)


def tidy(path: Path) -> None:
    if is_finished(path):
        shutil.rmtree(path / SCRATCH, ignore_errors=True)  # another run may be removing it too


def put(path: Path, name: str, content: bytes) -> None:
    """Write one file of the store, whole or not at all. A kill leaves its draft only in the scratch folder."""
    draft = path / SCRATCH / "draft"
    with explained("write", path):
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path / name)


def keep_walls(path: Path, square: Area, side: int, walls: Indices) -> None:
    """Leave walls on disk for a later pass: those that a block deferred, or those that won in a larger square."""
    content = io.BytesIO()
    np.savez(content, walls=walls)  # a zip file, for its checksum
    put(path, _scratch_name(square, side), content.getvalue())


def fetch_walls(path: Path, square: Area, side: int) -> Indices:
    name = _scratch_name(square, side)
    try:
        with (path / name).open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            return np.asarray(archive["walls"])
    except (OSError, BadZipFile, ValueError, KeyError, EOFError):
        raise SpanmazeError(f"{path / name} is missing or damaged. Run the same command again.") from None


def _scratch_name(square: Area, side: int) -> str:
    return f"{SCRATCH}/{side}/{square.top // side}-{square.left // side}.npz"
