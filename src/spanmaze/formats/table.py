"""The formats that can be written. A format's module is imported when it is first used."""

from enum import Flag, auto
from importlib import import_module
from math import prod
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple, TypeAlias

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.tile_map import TileMap

FormatName: TypeAlias = Literal[
    "text", "ascii", "blocks", "micromouse", "svg", "png", "pdf", "html", "json", "tmx", "tmj", "csv", "npy", "movingai"
]


class Shows(Flag):
    """What a format can show besides the walls."""

    MARKS = auto()  # a start or a goal that is not at a gap in the border
    SOLUTION = auto()
    LOOKS = auto()  # heat, colours and sizes
    TUBES = auto()
    TITLE = auto()  # and the language of the words round the maze
    PAPER = auto()
    CORRIDOR = auto()
    TILESET = auto()
    ORIGINAL = auto()  # the picture that the maze was read from
    ROUTES = MARKS | SOLUTION
    PICTURE = ROUTES | LOOKS | TUBES | TITLE


class Format(NamedTuple):
    name: FormatName
    extension: str
    module: str  # in `writers`
    shows: Shows
    is_binary: bool = False
    bytes_per_tile: int = 0  # of memory while it is written, if it is a format of tiles
    checker: str = "check"  # otherwise, the module's function that checks a board

    @property
    def is_tiles(self) -> bool:
        return self.bytes_per_tile > 0

    def companions(self, style: Style) -> dict[str, bytes]:
        """The files that must lie beside one of this format, by name."""
        return dict(self._writers.companions(style)) if Shows.TILESET in self.shows else {}

    def memory_for(self, board: Board, style: Style, corridor: int = 1) -> float:
        """About how many bytes `render` needs; an error if the format cannot hold the board."""
        if self.is_tiles:
            return self.bytes_per_tile * prod(TileMap(board, corridor).shape)
        return float(getattr(self._writers, self.checker)(board, style))

    def render(self, maze: Maze, style: Style, folder: Path) -> bytes:
        """The file's content. A map names its tileset by the way to it from `folder`."""
        write = getattr(self._writers, f"as_{self.name}")
        return bytes(write(maze, style, folder) if Shows.TILESET in self.shows else write(maze, style))

    @property
    def _writers(self) -> ModuleType:
        return import_module(f"spanmaze.formats.writers.{self.module}")


# Of the formats that share an extension, the first is the default.
FORMATS = {
    format.name: format
    for format in (
        Format("text", ".txt", "text", Shows.ROUTES),
        Format("ascii", ".txt", "text", Shows.ROUTES),
        Format("blocks", ".txt", "tiles", Shows.ROUTES | Shows.CORRIDOR, bytes_per_tile=6),
        Format("micromouse", ".txt", "text", Shows.MARKS),
        Format("svg", ".svg", "web", Shows.PICTURE),
        Format("png", ".png", "png", Shows.PICTURE | Shows.ORIGINAL, is_binary=True),
        Format("pdf", ".pdf", "pdf", Shows.PICTURE | Shows.PAPER, is_binary=True),
        Format("html", ".html", "web", Shows.ROUTES | Shows.TUBES | Shows.TITLE, checker="check_game"),
        Format("json", ".json", "json", Shows.ROUTES | Shows.CORRIDOR),
        Format("tmx", ".tmx", "tiled", Shows.ROUTES | Shows.CORRIDOR | Shows.TILESET, bytes_per_tile=12),
        Format("tmj", ".tmj", "tiled", Shows.ROUTES | Shows.CORRIDOR | Shows.TILESET, bytes_per_tile=10),
        Format("csv", ".csv", "tiles", Shows.CORRIDOR, bytes_per_tile=6),
        Format("npy", ".npy", "tiles", Shows.CORRIDOR, is_binary=True, bytes_per_tile=3),
        Format("movingai", ".map", "tiles", Shows.CORRIDOR, bytes_per_tile=4),
    )
}


def format_named(name: str) -> Format:
    return look_up("format", name, FORMATS)


def names_a_store(path: FilePath) -> bool:
    """Whether `path` asks for a store: a folder that is filled as its maze is made, and so not a row of the table."""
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
    raise SpanmazeError(f"{path or 'an empty name'} has {cause}. Choose from {known}.")
