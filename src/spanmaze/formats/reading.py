"""The way from a file to a maze. The content decides what kind it is, never the extension."""

import os
import re
from importlib import import_module

from spanmaze.base.content import HEAD, naming, read_whole
from spanmaze.base.errors import TooLargeError
from spanmaze.base.files import FilePath
from spanmaze.base.memory import require_memory
from spanmaze.mazes.maze import Maze

MAX_BYTES = 200_000_000  # of anything but our own JSON

_BINARY_READERS = {
    "picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP", re.DOTALL),
    "npy": re.compile(rb"\x93NUMPY"),
}


def load(path: FilePath) -> Maze:
    """Read a maze from a file or a store, or from standard input if `path` is `-`."""
    if is_store(path):
        from spanmaze.store import open_store

        return open_store(path).load()
    content = read_whole(path, _check_size)
    with naming(path):
        return read(content)


def is_store(path: FilePath) -> bool:
    """Whether `path` could only be read as a store: no other maze is a folder."""
    return path != "-" and os.path.isdir(path)


def read(content: bytes) -> Maze:
    """The maze in the bytes of a file."""
    _check_size(content[:HEAD], len(content), "the file")
    kind = next((name for name, signature in _BINARY_READERS.items() if signature.match(content)), "text")
    module = "json" if _is_ours(content[:HEAD]) else f"readers.{kind}"
    maze: Maze = import_module(f"spanmaze.formats.{module}").read(content)
    return maze


def _check_size(head: bytes, size: int, name: str) -> None:
    if size > MAX_BYTES and not _is_ours(head):
        raise TooLargeError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB. Use a smaller file.")
    require_memory(4 * size, f"reading {name}", "Choose a smaller file.")


def _is_ours(head: bytes) -> bool:
    return re.match(rb'\W*\{\s*"format"\s*:\s*"spanmaze"', head.replace(b"\0", b"")) is not None
