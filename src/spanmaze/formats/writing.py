"""Check, render and save: the way from a maze to a file of any format."""

from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Unpack

from spanmaze.base import files
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, OpenFile, check_distinct, check_writable, real, write_together
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style, StyleOptions
from spanmaze.formats.companions import missing
from spanmaze.formats.table import FORMATS, Format, Shows, format_for, format_named
from spanmaze.kernels.threads import interruptibly
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import memory_to_search

_LACKS = {
    Shows.ORIGINAL: "cannot draw on the original picture. Write a PNG, or leave out original=True.",
    Shows.PAPER: "has no paper size. Write a PDF, such as maze.pdf.",
    Shows.LOOKS: "cannot show heat, colours or sizes. Write a picture, such as maze.png.",
    Shows.TUBES: "cannot show tubes. Write a picture, such as maze.png.",
    Shows.TITLE: "cannot show a title or its language. Write a picture or a game, such as maze.pdf.",
    Shows.SOLUTION: "has no way to show a solution. Write a picture, a .tmx map or --format blocks.",
    Shows.CORRIDOR: "has no tiles, so it cannot show a corridor's width. Write .tmx, .csv or --format blocks.",
    Shows.TILESET: "has no tileset. Write a Tiled map, such as maze.tmx.",
    Shows.MARKS: "has no way to mark a start or a goal. Write a .tmx map or --format blocks.",
}


@checked
def render(maze: Maze, format: str, **style: Unpack[StyleOptions]) -> bytes:
    """The maze in the named format."""
    chosen, look = format_named(format), Style(**style)
    check_style([chosen], look)
    return _render(maze, chosen, look)


@checked
def save(maze: Maze, path: FilePath | OpenFile, format: str | None = None, **style: Unpack[StyleOptions]) -> None:
    """Write the maze to a path, whole or not at all, or into an open binary file, which stays open."""
    if isinstance(path, str | PathLike):
        look = Style(**style)
        write(maze, [path], plan_files([path], format, maze.board, look, maze.corridor), look)
        return
    files.check_open(path, "write")
    name = files.name_of(path)
    if format is None and Path(name).suffix.lower() not in (each.extension for each in FORMATS.values()):
        raise SpanmazeError(f"{name} has no extension that names a format. Pass one, such as format='svg'.")
    chosen = format_for(name) if format is None else format_named(format)
    if chosen.companions(Style(**style)):
        raise SpanmazeError(f"{chosen.name} needs a tileset beside it. Give a path, such as maze{chosen.extension}.")
    rest = render(maze, chosen.name, **style)
    with files.explained("write", name):
        while rest:  # a file with no buffer may take only a part
            rest = rest[path.write(rest) or len(rest) :]


def plan_files(
    paths: Sequence[FilePath], name: str | None, board: Board, style: Style, corridor: int = 1
) -> list[Format]:
    """The format of each file. Whatever would stop one being written is refused now, before any work."""
    formats = [format_for(path, name) for path in paths]
    if name and (named := format_named(name)) not in formats:
        raise SpanmazeError(f"format {named.name} does not go in {paths[0]}. Name a {named.extension} file.")
    check_style(formats, style)
    check_distinct(paths, [style.tileset])
    for path, format in zip(paths, formats, strict=True):
        check_writable(path)
        check(format, board, style, corridor)
        missing(path, beside := format.companions(style))
        if taken := [other for other in paths if Path(other).name in beside]:
            raise SpanmazeError(f"{taken[0]} is the name of a file that {path} needs. Choose another name.")
    return formats


def check_style(formats: Sequence[Format], style: Style) -> None:
    """Refuse options that would show in none of the formats."""
    if style.original:
        require(formats, Shows.ORIGINAL)
    if style.tile_size or style.tileset:
        require(formats, Shows.TILESET)
    if style.paper:
        require(formats, Shows.PAPER)
    if style.title or style.language:
        require(formats, Shows.TITLE)
    if style.look == "tubes":
        require(formats, Shows.TUBES)
    if style.heat or style.wall_color or style.wall_width or style.cell_size:
        require(formats, Shows.LOOKS)
    if style.solution:
        require(formats, Shows.SOLUTION)


def require(formats: Sequence[Format], wanted: Shows) -> None:
    """Refuse unless one of the formats shows what is wanted."""
    if not any(wanted in format.shows for format in formats):
        raise SpanmazeError("{format} {lack}", code="format.lacks", format=formats[0].name, lack=_LACKS[wanted])


def check(format: Format, board: Board, style: Style, corridor: int = 1) -> None:
    """Refuse a board that the format, or this machine's memory, cannot hold."""
    if style.wall_width and board.is_tiles:
        raise SpanmazeError(f"the walls of {board:a} are whole tiles, so they have no width. Set the cell size.")
    searching = memory_to_search(board) if style.solution or style.heat else 0
    drawing = format.memory_for(board, style, corridor)
    also = " or cell size" if style.cell_size else " or corridor" if format.is_tiles and corridor > 1 else ""
    needed = board.wall_count + max(searching, drawing)
    require_memory(needed, f"{board:a} as {format.name}", f"Choose a smaller size{also}.")


def write(maze: Maze, paths: Sequence[FilePath], formats: Sequence[Format], style: Style) -> None:
    """Write all the files and their companions, or none."""
    write_together(dict(contents([(maze, paths)], formats, style)))


def contents(
    mazes: Iterable[tuple[Maze, Sequence[FilePath]]], formats: Sequence[Format], style: Style
) -> Iterator[tuple[FilePath, bytes]]:
    """Each file of each maze, and the companions that are not there yet, made as they are asked for."""
    companions, folders = [format.companions(style) for format in formats], set()
    for maze, paths in mazes:
        for path, format, beside in zip(paths, formats, companions, strict=True):
            folder = real(path).parent
            if beside and folder not in folders:
                folders.add(folder)
                yield from missing(path, beside).items()
            yield path, _render(maze, format, style, folder)


def _render(maze: Maze, format: Format, style: Style, folder: Path = Path()) -> bytes:
    check(format, maze.board, style, maze.corridor)
    report(f"Drawing {format.name}", 0)
    return interruptibly(lambda: format.render(maze, style, folder))
