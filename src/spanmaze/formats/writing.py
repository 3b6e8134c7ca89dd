"""Check, render and save: the way from a maze to a file of any format."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_writable, write_whole
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Style
from spanmaze.formats.table import Format, format_for, format_named
from spanmaze.kernels.threads import interruptibly
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import memory_to_search


def render(maze: Maze, format: str, **style: Any) -> bytes:
    """The maze in the named format."""
    return _render(maze, format_named(format), _style(style))


def save(maze: Maze, path: FilePath, format: str | None = None, **style: Any) -> None:
    """Write the maze to `path`, whole or not at all."""
    look = _style(style)
    (chosen,) = plan_files([path], format, maze.board, look)
    write(maze, path, chosen, look)


def plan_files(paths: Sequence[FilePath], name: str | None, board: Board, style: Style) -> list[Format]:
    """The format of each file. Whatever would stop one being written is refused now, before any work."""
    formats = [format_for(path, name) for path in paths]
    if name and (named := format_named(name)) not in formats:
        raise SpanmazeError(f"format {named.name} does not go in {paths[0]}. Name a {named.extension} file.")
    check_style(formats, style)
    for path, format in zip(paths, formats, strict=True):
        check_writable(path)
        check(format, board, style)
    return formats


def check_style(formats: Sequence[Format], style: Style) -> None:
    """Refuse options that would show in none of the formats."""
    if style.paper and all(format.name != "pdf" for format in formats):
        raise SpanmazeError(f"{formats[0].name} has no paper size. Write a PDF, such as maze.pdf.")
    if style != Style(solution=style.solution) and not any(format.is_picture for format in formats):
        raise SpanmazeError(f"{formats[0].name} cannot show heat, colours or sizes. Write a picture, such as maze.png.")


def check(format: Format, board: Board, style: Style) -> None:
    """Refuse a board that the format, or this machine's memory, cannot hold."""
    searching = memory_to_search(board) if style.solution or style.heat else 0
    needed = board.wall_count + max(searching, format.writer.check(board, style))
    smaller = "Choose a smaller size or cell size." if style.cell_size else "Choose a smaller size."
    require_memory(needed, f"a {board} as {format.name}", smaller)


def write(maze: Maze, path: FilePath, format: Format, style: Style) -> None:
    write_whole(path, _render(maze, format, style))


def _render(maze: Maze, format: Format, style: Style) -> bytes:
    check(format, maze.board, style)
    report(f"Drawing {format.name}", 0)
    return interruptibly(lambda: format.writer.render(maze, style))


def _style(options: dict[str, Any]) -> Style:
    known = [field.name for field in fields(Style)]
    if unknown := [name for name in options if name not in known]:
        raise SpanmazeError(f"unknown option {unknown[0]!r}. Choose from {', '.join(known)}.")
    return Style(**options)
