"""The formats that can be written. A format's module is imported when it is first used."""

from enum import Flag, auto
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeAlias, cast

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze

FormatName: TypeAlias = Literal[
    "text", "ascii", "blocks", "micromouse", "svg", "png", "pdf", "html", "json", "tmx", "tmj", "csv", "npy", "movingai"
]


class Writer(Protocol):
    """What a format's module offers."""

    def check(self, board: Board, style: Style) -> float:
        """Refuse a board that the format cannot hold; else say about how many bytes `render` needs.

        A format of tiles answers for corridors one tile wide.
        """

    def render(self, maze: Maze, style: Style) -> bytes: ...


class Shows(Flag):
    """What a format can show besides the walls."""

    MARKS = auto()  # a start or a goal that is not at a gap in the border
    SOLUTION = auto()
    LOOKS = auto()  # heat, colours and sizes
    PAPER = auto()
    CORRIDOR = auto()
    ORIGINAL = auto()  # the picture that the maze was read from
    ROUTES = MARKS | SOLUTION
    PICTURE = ROUTES | LOOKS


class Format(NamedTuple):
    name: FormatName
    extension: str
    module: str
    shows: Shows
    is_binary: bool = False
    is_tiles: bool = False

    @property
    def writer(self) -> Writer:
        return cast(Writer, import_module(f"spanmaze.formats.{self.module}"))

    @property
    def companions(self) -> dict[str, bytes]:
        """The files that must lie beside one of this format, by name. A module offers them as `companions()`."""
        return getattr(self.writer, "companions", dict)()


# Of the formats that share an extension, the first is the default.
FORMATS = {
    format.name: format
    for format in (
        Format("text", ".txt", "box_text", Shows.ROUTES),
        Format("ascii", ".txt", "ascii_text", Shows.ROUTES),
        Format("blocks", ".txt", "block_text", Shows.ROUTES | Shows.CORRIDOR, is_tiles=True),
        Format("micromouse", ".txt", "micromouse", Shows.MARKS),
        Format("svg", ".svg", "svg", Shows.PICTURE),
        Format("png", ".png", "png", Shows.PICTURE | Shows.ORIGINAL, is_binary=True),
        Format("pdf", ".pdf", "pdf", Shows.PICTURE | Shows.PAPER, is_binary=True),
        Format("html", ".html", "html", Shows.ROUTES),
        Format("json", ".json", "json", Shows.ROUTES | Shows.CORRIDOR),
        Format("tmx", ".tmx", "tmx", Shows.ROUTES | Shows.CORRIDOR, is_tiles=True),
        Format("tmj", ".tmj", "tmj", Shows.ROUTES | Shows.CORRIDOR, is_tiles=True),
        Format("csv", ".csv", "csv", Shows.CORRIDOR, is_tiles=True),
        Format("npy", ".npy", "npy", Shows.CORRIDOR, is_binary=True, is_tiles=True),
        Format("movingai", ".map", "moving_ai", Shows.CORRIDOR, is_tiles=True),
    )
}


def format_named(name: str) -> Format:
    return look_up("format", name, FORMATS)


def names_a_store(path: FilePath) -> bool:
    """A store is a folder that is filled as its maze is made, so it is no row of the table."""
    return Path(path).suffix.lower() == ".zarr"


def format_for(path: FilePath, name: str | None = None) -> Format:
    """The format of a file. `name` chooses among those of its extension, or stands in for an unknown one."""
    if names_a_store(path):
        raise SpanmazeError(f"{path} would be a store, which only make and make_store fill. Write maze.json instead.")
    named = format_named(name) if name else None
    extension = Path(path).suffix.lower()
    fitting = [format for format in FORMATS.values() if format.extension == extension]
    if named and (named in fitting or not fitting):
        return named
    if fitting:
        return fitting[0]
    known = ", ".join(dict.fromkeys(format.extension for format in FORMATS.values()))
    cause = f"an unknown extension, {extension}" if extension else "no extension"
    raise SpanmazeError(f"{path} has {cause}. Choose from {known}.")
