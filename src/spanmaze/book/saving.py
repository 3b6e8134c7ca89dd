"""The files of a book: its PDF and, if the user asks, a folder with each puzzle as JSON."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, check_distinct, check_writable, explained, write_together
from spanmaze.mazes.maze import Maze


def check_outputs(path: FilePath, folder: FilePath | None, count: int, inputs: Sequence[FilePath | None]) -> None:
    """Refuse what cannot be written, or would replace an input, before any work is spent on it."""
    if Path(path).suffix.lower() != ".pdf":
        raise SpanmazeError(f"a book is a PDF, so it does not go in {path}. Name a .pdf file.")
    if folder is not None and (folder == "" or (os.path.lexists(folder) and not os.path.isdir(folder))):
        raise SpanmazeError(f"cannot save the puzzles in '{folder}': it is not a folder. Name a folder, old or new.")
    outputs = [path, *([Path(folder)] if folder and not os.path.isdir(folder) else _files_in(folder, count))]
    for output in outputs:
        check_writable(output)
    check_distinct(outputs, inputs)


def write_book(path: FilePath, pdf: bytes, folder: FilePath | None, mazes: Sequence[Maze]) -> None:
    """Write all the files or none."""
    saved = {file: maze.render("json") for file, maze in zip(_files_in(folder, len(mazes)), mazes, strict=False)}
    with ExitStack() as undo:
        if folder and not os.path.isdir(folder):
            with explained("make the folder", folder):
                os.mkdir(folder)
            undo.callback(os.rmdir, folder)
        write_together({Path(path): pdf, **saved})
        undo.pop_all()


def _files_in(folder: FilePath | None, count: int) -> list[Path]:
    return [Path(folder, f"maze-{number:03}.json") for number in range(1, count + 1)] if folder else []
