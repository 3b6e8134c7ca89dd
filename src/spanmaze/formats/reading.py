"""The way from a file to a maze. The content decides what kind it is, never the extension."""

import os
import re
from importlib import import_module

from spanmaze.base.checks import checked
from spanmaze.base.content import HEAD, decoded, naming, read_whole
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.files import FilePath
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers.legend import Legend, Symbols, legend_of
from spanmaze.mazes.maze import Maze

MAX_BYTES = 200_000_000  # of anything but our own JSON

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP", re.DOTALL)
_FENCED = re.compile(r'\s*```\w*\s+(?=\{\s*"|<[?a-z]\w)')  # JSON or XML, copied with its Markdown fence
_MAZ = re.compile(rb"[\0-\x0f]{256}|[\0-\x0f]{1024}")


@checked
def load(path: FilePath, *, wall: Symbols | None = None, marks: Symbols | None = None) -> Maze:
    """The maze in a file or a store, or on standard input if `path` is `-`. `wall` and `marks` are as in `read`."""
    legend = legend_of(wall, marks)
    if is_store(path):
        from spanmaze.store import open_store

        legend.forbid("a store")
        return open_store(path).load()
    content = read_whole(path, _check_size)
    with naming(path):
        return _of_bytes(content, legend)


def is_store(path: FilePath) -> bool:
    """Whether `path` could only be read as a store: no other maze is a folder."""
    return path != "-" and os.path.isdir(path)


@checked
def read(content: bytes, *, wall: Symbols | None = None, marks: Symbols | None = None) -> Maze:
    """The maze in the bytes of a file.

    In a grid of symbols, `wall` names those that are walls, and `marks` the start's and the goal's.

    >>> read(b"00000\\n02130\\n00000", wall=0, marks=(2, 3)).solve()
    [(1, 1), (1, 2), (1, 3)]
    """
    _check_size(content[:HEAD], len(content), "the file")
    return _of_bytes(bytes(content), legend_of(wall, marks))


def _of_bytes(content: bytes, legend: Legend) -> Maze:
    if _PICTURE.match(content):
        return _by("picture", "a picture", content, legend)
    if _MAZ.fullmatch(content):
        return _by("maz", "a .maz file", content, legend)
    if _is_ours(content[:HEAD]):
        return _by("json", "a saved maze", content, legend)
    if content.startswith(b"\x93NUMPY"):
        from spanmaze.formats.readers import npy

        return npy.read(content, legend)
    if content.startswith(b"%PDF"):
        raise SpanmazeError("a PDF cannot be read. Save the maze in it as a PNG.")
    if (text := decoded(content)) is None:
        raise SpanmazeError("it is not a picture, a .npy array or text in UTF-8 or UTF-16. Save it as one of those.")
    return _of_text(text.lstrip("\ufeff"), content, legend)


def _of_text(text: str, content: bytes, legend: Legend) -> Maze:
    if fenced := _FENCED.match(text):
        text = text[fenced.end() :].rstrip().removesuffix("```")
        content = text.encode()
    is_json = re.match(r'\s*\{\s*"', text)
    if is_json and '"layers"' not in text:
        return _by("json", "a saved maze", content, legend)
    if not is_json and not re.match(r"\s*<(!--|[?!a-z]\w)", text):
        from spanmaze.formats.readers import text as plain_text

        return plain_text.read(text, legend)
    root = None if is_json else re.search(r"<(?:\w+:)?(map|svg|html)\b", text)
    if root and root[1] == "svg":
        return _by("svg", "an SVG", content, legend)
    if not is_json and not (root and root[1] == "map"):
        raise SpanmazeError("HTML and XML cannot be read, except SVG and Tiled maps. Save the maze as a PNG.")
    from spanmaze.formats.readers import tiled, tiled_file

    return tiled.read(text, tiled_file.of_json if is_json else tiled_file.of_xml, legend)


def _by(module: str, kind: str, content: bytes, legend: Legend) -> Maze:
    """The maze that a module reads from a kind of file with no symbols to name."""
    legend.forbid(kind)
    maze: Maze = import_module(f"spanmaze.formats.readers.{module}").read(content)
    return maze


def _check_size(head: bytes, size: int, name: str) -> None:
    if size > MAX_BYTES and not _is_ours(head):
        raise TooLargeError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB. Use a smaller file.")
    require_memory(4 * size, f"reading {name}", "Choose a smaller file.")


def _is_ours(head: bytes) -> bool:
    return re.match(rb'\W*\{\s*"format"\s*:\s*"spanmaze"', head.replace(b"\0", b"")) is not None
