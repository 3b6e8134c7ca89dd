"""Where a command's maze goes: into files, or to standard output."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.cli.terminal import emit, progress_bar
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import ASCII, BOX, CELL_WIDTH, text
from spanmaze.formats import writing
from spanmaze.formats.table import format_named
from spanmaze.mazes.maze import Maze

_GLYPHS = {"text": BOX, "ascii": ASCII}


class Destination:
    """Made before the work, since making it refuses whatever could not be written afterwards."""

    def __init__(self, board: Board, paths: Sequence[str], format: str | None, **style: Any) -> None:
        self.style = Style(**style)
        self.paths = [] if list(paths) == ["-"] else paths
        if self.paths:
            self.formats = writing.plan_files(paths, format, board, self.style)
            return
        self.printed = format_named(format or "text")
        if self.printed.is_binary and sys.stdout.isatty():
            raise SpanmazeError(f"a terminal cannot show {format}. Add -o maze{self.printed.extension}.")
        painted = replace(self.style, heat=False) if self.printed.name in _GLYPHS else self.style
        writing.check_style([self.printed], painted)
        writing.check(self.printed, board, self.style)

    def send(self, maze: Maze) -> None:
        with progress_bar():
            if self.paths:
                for path, format in zip(self.paths, self.formats, strict=True):
                    writing.write(maze, path, format, self.style)
                return
            if glyphs := _GLYPHS.get(self.printed.name):
                content = text(maze, self.style, glyphs, _cell_width(maze.board), colored=True).encode()
            else:
                content = maze.render(self.printed.name, **asdict(self.style))
        emit(content)


def _cell_width(board: Board) -> int:
    """Narrower cells are better than lines that a terminal wraps."""
    if not sys.stdout.isatty():
        return CELL_WIDTH
    return max(2, min(CELL_WIDTH, int((shutil.get_terminal_size().columns - 1) / board.extent[0])))
