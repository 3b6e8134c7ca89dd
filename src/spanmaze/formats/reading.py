"""The way from a file to a maze. The content decides what kind it is, never the extension."""

import os
import re
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, cast

from spanmaze.base.checks import checked
from spanmaze.base.content import HEAD, decoded, naming, read_whole
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, OpenFile, check_length
from spanmaze.base.memory import require_memory
from spanmaze.formats.readers.legend import Legend, Symbols, legend_of
from spanmaze.mazes.maze import Maze

if TYPE_CHECKING:
    from spanmaze.store import Store

MAX_BYTES = 200_000_000  # of anything but our own JSON

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP", re.DOTALL)
_MAZ = re.compile(rb"[\0-\x0f]{256}|[\0-\x0f]{1024}")  # four bits a cell, 16 or 32 cells a side
_FENCED = re.compile(r'\s*```\w*\s+(?=\{\s*"|<[?a-z]\w)')  # JSON or XML, copied with its Markdown fence
_JSON = re.compile(r'\s*\{\s*"')
_MARKUP = re.compile(r"\s*<(!--|[?!a-z]\w)")
_ROOT = re.compile(r"<(?:\w+:)?(map|svg|html)\b")


@checked
def load(path: FilePath | OpenFile, *, wall: Symbols | None = None, marks: Symbols | None = None) -> Maze:
    """The maze in a file, a store or an open binary file; on standard input if `path` is `-`.

    `wall` and `marks` are as in `read`.
    """
    found = maze_or_store(path, wall, marks)
    return found if isinstance(found, Maze) else found.load()


def maze_or_store(path: FilePath | OpenFile, wall: Symbols | None, marks: Symbols | None) -> "Maze | Store":
    """Like `load`, but a store stays on disk. Any folder is taken for a store."""
    legend = legend_of(wall, marks)
    if isinstance(path, str | os.PathLike) and path != "-" and os.path.isdir(path):
        from spanmaze.store import open_store

        legend.forbid("a store")
        return open_store(path)
    content = read_whole(path, _check_size)
    with naming(path):
        return _of_bytes(content, legend)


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
        return _by("picture.read", "a picture", content, legend)
    if _MAZ.fullmatch(content):
        return _by("sides.read_maz", "a .maz file", content, legend)
    if content.startswith(b"\x93NUMPY"):
        return _reader("grid.read_npy")(content, legend)
    if content.startswith(b"PK") and b"connections.npy" in content[:HEAD]:
        raise SpanmazeError(
            "it is a dataset of many mazes. Open it in Python with spanmaze.load_dataset.", code="file.kind"
        )
    if content.startswith(b"%PDF"):
        raise SpanmazeError("a PDF cannot be read. Save the maze in it as a PNG.", code="file.pdf")
    if (text := decoded(content)) is None:
        raise SpanmazeError(
            "it is not a picture, a .npy array or text in UTF-8 or UTF-16. Save it as one of those.", code="file.kind"
        )
    return _of_text(text.lstrip("\ufeff"), content, legend)


def _of_text(text: str, content: bytes, legend: Legend) -> Maze:
    if fenced := _FENCED.match(text):
        text = text[fenced.end() :].rstrip().removesuffix("```")
        content = text.encode()
    if _JSON.match(text):
        if '"layers"' in text:
            return _reader("tiled.read")(text, legend, is_json=True)
        return _by("json.read", "a saved maze", text, legend)
    if not _MARKUP.match(text):
        return _reader("text.read")(text, legend)
    root = _ROOT.search(text)
    if root and root[1] == "svg":
        return _by("svg.read", "an SVG", content, legend)
    if root and root[1] == "map":
        return _reader("tiled.read")(text, legend, is_json=False)
    raise SpanmazeError(
        "HTML and XML cannot be read, except SVG and Tiled maps. Save the maze as a PNG.", code="file.markup"
    )


def _reader(name: str) -> Callable[..., Maze]:
    """The function that `name` gives as "module.function". Its module in `readers` is imported only now."""
    module, function = name.split(".")
    return cast(Callable[..., Maze], getattr(import_module(f"spanmaze.formats.readers.{module}"), function))


def _by(reader: str, kind: str, content: bytes | str, legend: Legend) -> Maze:
    """The maze in a kind of file that has no symbols, so that --wall and --marks are refused."""
    legend.forbid(kind)
    return _reader(reader)(content)


def _check_size(head: bytes, size: int, name: str) -> None:
    if not _is_ours(head):
        check_length(name, size, MAX_BYTES)
    require_memory(4 * size, f"reading {name}", "Choose a smaller file.")


def _is_ours(head: bytes) -> bool:
    """Whether a file begins like our own JSON, in UTF-8 or UTF-16."""
    return re.match(rb'\W*\{\s*"format"\s*:\s*"spanmaze"', head.replace(b"\0", b"")) is not None
