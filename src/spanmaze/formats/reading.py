"""The way from a file to a maze. The content decides what kind it is, never the extension."""

import re
import sys
from importlib import import_module
from typing import BinaryIO

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.files import FilePath, explained
from spanmaze.base.memory import require_memory
from spanmaze.mazes.maze import Maze

MAX_BYTES = 200_000_000  # of anything but our own JSON
_HEAD = 4096

_BINARY_READERS = {
    "picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP", re.DOTALL),
    "npy": re.compile(rb"\x93NUMPY"),
}


def load(path: FilePath) -> Maze:
    """Read a maze from a file, or from standard input if `path` is `-`."""
    content = content_of(path)
    try:
        return read(content)
    except SpanmazeError as error:
        raise type(error)(f"{_name(path)}: {error}") from None


def read(content: bytes) -> Maze:
    """The maze in the bytes of a file."""
    _check_size(content[:_HEAD], len(content), "the file")
    kind = next((name for name, signature in _BINARY_READERS.items() if signature.match(content)), "text")
    module = "json" if _is_ours(content[:_HEAD]) else f"readers.{kind}"
    maze: Maze = import_module(f"spanmaze.formats.{module}").read(content)
    return maze


def content_of(path: FilePath) -> bytes:
    """The bytes that `load` would read."""
    with explained("read", _name(path)):
        if path == "-":
            return _within_limit(sys.stdin.buffer, _name(path))
        with open(path, "rb") as file:
            return _within_limit(file, _name(path))


def _within_limit(file: BinaryIO, name: str) -> bytes:
    """A file's size is known at once; a pipe is stopped as soon as it has given too much."""
    parts = [file.read(_HEAD)]
    if file.seekable():
        here, end = file.tell(), file.seek(0, 2)
        file.seek(here)
        _check_size(parts[0], end, name)
    while part := file.read(2**24):
        parts.append(part)
        _check_size(parts[0], sum(map(len, parts)), name)
    return b"".join(parts)


def _check_size(head: bytes, size: int, name: str) -> None:
    if size > MAX_BYTES and not _is_ours(head):
        raise TooLargeError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB. Use a smaller file.")
    require_memory(4 * size, f"reading {name}", "Choose a smaller file.")


def _is_ours(head: bytes) -> bool:
    return re.match(rb'\W*\{\s*"format"\s*:\s*"spanmaze"', head.replace(b"\0", b"")) is not None


def _name(path: FilePath) -> str:
    return "standard input" if path == "-" else str(path)
