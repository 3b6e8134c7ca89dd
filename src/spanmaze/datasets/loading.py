"""Open a dataset's file, trusting nothing in it: first the recipe, then the arrays' headers, then what they hold."""

import json
import lzma
import math
import zlib
from tokenize import TokenError
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import msgspec
import numpy as np
from numpy.lib import format as npy

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.base.files import FilePath, explained
from spanmaze.base.memory import require_memory
from spanmaze.datasets.archive import layout
from spanmaze.datasets.dataset import Dataset
from spanmaze.datasets.description import FORMAT, GROWN_FROM_START, MIXED, Description
from spanmaze.datasets.faults import first_fault

_MAX_RECIPE_BYTES = 4_000_000
# What the readers of zip, its compressions and NumPy's headers raise for bad bytes.
_BAD_BYTES = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, TokenError, SyntaxError, TypeError)


class _Unreadable(Exception):
    """The cause, in words that follow the name of the file."""


class _Header(NamedTuple):
    shape: tuple[int, ...]
    dtype: np.dtype[Any]

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


@checked
def load_dataset(path: FilePath) -> Dataset:
    """The dataset in an .npz file of any version. Nothing is unpickled, and every solution is checked."""
    with explained("read", path), open(path, "rb") as file:
        try:
            with ZipFile(file) as archive:
                return _read(archive, path)
        except SpanmazeError:
            raise
        except _Unreadable as error:
            cause = str(error)
        except (ValueError, OSError, *_BAD_BYTES):
            cause = "it is damaged, or is no .npz file"
    raise SpanmazeError(f"cannot read {path}: {cause}. Use a file that spanmaze dataset wrote.")


def _read(archive: ZipFile, path: FilePath) -> Dataset:
    recipe, about = _recipe(archive, path)
    shape = _header(archive, "solutions").shape
    if len(shape) != 3 or not 1 <= shape[1] <= about.width * about.height:
        raise _Unreadable(f"its solutions have the shape {shown(shape)}, which does not fit its mazes")
    expected, size = layout(about, *shape[:2]), 0
    for name, (dtype, shape) in expected.items():
        header = _header(archive, name)
        if header.shape != shape or header.dtype.type != np.dtype(dtype).type:
            raise _Unreadable(f"its array {name} is {header.dtype.name} {shown(header.shape)}, not {dtype} {shape}")
        size += header.size
    require_memory(size, f"the dataset {path}", "Open it on a larger machine, or make a smaller one.")
    dataset = Dataset(recipe=recipe, **{name: _array(archive, name) for name in expected})
    if fault := first_fault(dataset):
        raise _Unreadable(fault)
    return dataset


def _recipe(archive: ZipFile, path: FilePath) -> tuple[str, Description]:
    header = _header(archive, "recipe")
    is_text = header.shape == () and header.dtype.kind == "U" and header.size <= _MAX_RECIPE_BYTES
    recipe = str(_array(archive, "recipe")) if is_text else "{}"
    entries = json.loads(recipe)
    if not isinstance(entries, dict) or entries.get("format") != FORMAT:
        raise _Unreadable("its recipe is not that of a dataset")
    if (version := entries.get("version")) not in range(GROWN_FROM_START, MIXED + 1):
        raise SpanmazeError(
            f"cannot read {path}: its format has version {shown(version)}, and the newest known here is {MIXED}. "
            "Upgrade spanmaze."
        )
    try:
        about = msgspec.json.decode(recipe, type=Description)
    except msgspec.DecodeError as error:
        raise _Unreadable(f"its recipe is damaged ({error})") from None
    if isinstance(about.algorithm, list) != (version == MIXED):
        raise _Unreadable(f"its recipe's algorithm does not fit version {version}")
    return recipe, about


def _header(archive: ZipFile, name: str) -> _Header:
    """What an array says of itself, which is read without unpacking the array."""
    if f"{name}.npy" not in archive.namelist():
        raise _Unreadable(f"it has no array called {name}")
    with archive.open(f"{name}.npy") as member:
        read = npy.read_array_header_1_0 if npy.read_magic(member) == (1, 0) else npy.read_array_header_2_0
        shape, _, dtype = read(member)
        header = _Header(shape, dtype)
        if dtype.hasobject:
            raise _Unreadable(f"its array {name} holds pickled objects, which are never opened")
        if member.tell() + header.size != archive.getinfo(member.name).file_size:
            raise _Unreadable(f"its array {name} is not as long as its header says")
    return header


def _array(archive: ZipFile, name: str) -> Any:
    with archive.open(f"{name}.npy") as member:
        array = npy.read_array(member, allow_pickle=False)
    return array.astype(array.dtype.newbyteorder("="), order="C", copy=False)
