"""A dataset's .npz file: a zip archive of NumPy arrays."""

import zipfile
from pathlib import Path

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, replacing
from spanmaze.base.progress import tracked
from spanmaze.datasets.arrays import Arrays
from spanmaze.datasets.description import MIXED, Description

Layout = dict[str, tuple[str, tuple[int, ...]]]


def layout(about: Description, count: int, route_cells: int) -> Layout:
    """The type and shape of each array that a file holds beside its recipe."""
    arrays: Layout = {
        "connections": ("bool", (count, 2, about.height, about.width)),
        "starts": ("int16", (count, 2)),
        "goals": ("int16", (count, 2)),
        "solutions": ("int16", (count, route_cells, 2)),
        "lengths": ("int32", (count,)),
        "seeds": ("int64", (count,)),
        "split": ("uint8", (count,)),
    }
    if about.version == MIXED:
        arrays |= {"widths": ("int16", (count,)), "heights": ("int16", (count,)), "algorithms": ("str", (count,))}
    return arrays


def check_path(path: FilePath) -> None:
    """Refuse a path that a dataset cannot be written to."""
    if Path(path).suffix.lower() != ".npz":
        raise SpanmazeError(f"cannot write {path}: a dataset is a NumPy archive. End its name with .npz.")
    check_writable(path)


def write(mazes: Arrays, path: FilePath) -> None:
    """Write the file, whole or not at all. NumPy's own writer compresses many times more slowly."""
    check_path(path)
    names = [*layout(mazes._about, *mazes.solutions.shape[:2]), "recipe"]
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in tracked("Writing", names, len(names)):
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, getattr(mazes, name), allow_pickle=False)
