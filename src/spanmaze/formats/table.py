"""The formats that can be written. A format's module is imported when it is first used."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol, cast

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze


class Writer(Protocol):
    """What a format's module offers."""

    def check(self, board: Board, style: Style) -> float:
        """Refuse a board that the format cannot hold; else say about how many bytes `render` needs."""

    def render(self, maze: Maze, style: Style) -> bytes: ...


class Format(NamedTuple):
    name: str
    extension: str
    module: str
    is_picture: bool = False  # it shows colours and sizes
    is_binary: bool = False

    @property
    def writer(self) -> Writer:
        return cast(Writer, import_module(f"spanmaze.formats.{self.module}"))


# Of the formats that share an extension, the first is the default.
FORMATS = {
    format.name: format
    for format in (
        Format("text", ".txt", "box_text"),
        Format("ascii", ".txt", "ascii_text"),
        Format("svg", ".svg", "svg", is_picture=True),
        Format("png", ".png", "png", is_picture=True, is_binary=True),
        Format("pdf", ".pdf", "pdf", is_picture=True, is_binary=True),
        Format("html", ".html", "html"),
        Format("json", ".json", "json"),
    )
}


def format_named(name: str) -> Format:
    return look_up("format", name, FORMATS)


def format_for(path: FilePath, name: str | None = None) -> Format:
    """The format of a file. `name` chooses among those of its extension, or stands in for an unknown one."""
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
