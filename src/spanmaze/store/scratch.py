"""Arrays of walls that wait on disk between the passes."""

import io
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.fast.area import Area
from spanmaze.store import folder


def keep(path: Path, square: Area, side: int, walls: Indices) -> None:
    """Each square of each level has one array: a block its deferred walls, a larger square its winners."""
    content = io.BytesIO()
    np.savez(content, walls=walls)  # a zip file, for its checksum
    folder.put(path, _name(square, side), content.getvalue())


def fetch(path: Path, square: Area, side: int) -> Indices:
    name = _name(square, side)
    try:
        with (path / name).open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            return np.asarray(archive["walls"])
    except (OSError, BadZipFile, ValueError, KeyError, EOFError):
        raise SpanmazeError(f"{path / name} is missing or damaged. Run the same command again.") from None


def _name(square: Area, side: int) -> str:
    return f"{folder.SCRATCH}/{side}/{square.top // side}-{square.left // side}.npz"
