"""Where a command's maze goes: into files, or to standard output."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.cli.terminal import emit, note, progress_bar
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import ASCII, BOX, CELL_WIDTH, text
from spanmaze.formats import writing
from spanmaze.formats.table import Shows, format_for, format_named
from spanmaze.mazes.maze import Maze

_GLYPHS = {"text": BOX, "ascii": ASCII}


class Destination:
    """The files or the printout that a command was asked for. Making it refuses any that could not be written."""

    def __init__(
        self,
        board: Board,
        paths: Sequence[str],
        format: str | None,
        corridor: int = 1,
        marks: bool = False,
        **style: Any,
    ) -> None:
        """`corridor` is the width that the user asked for, and `marks` whether their ends need to be marked."""
        self.style = Style(**style)
        self.paths = [] if list(paths) == ["-"] else paths
        if "-" in self.paths:
            raise SpanmazeError("-o - prints the maze, so it goes with no other -o. Keep one or the other.")
        if self.paths:
            self.formats = writing.plan_files(paths, format, board, self.style, corridor)
        else:
            self.formats = [format_named(format or ("blocks" if corridor > 1 else "text"))]
            self._check_printing(board, corridor)
        if corridor > 1:
            writing.require(self.formats, Shows.CORRIDOR)
        if marks:
            writing.require(self.formats, Shows.MARKS)

    def lost_ends(self, maze: Maze) -> str | None:
        """The tiles of the start and the goals, if some file has neither marks nor gaps in the border to show them."""
        if not (maze.start and maze.goals) or all(Shows.MARKS in format.shows for format in self.formats):
            return None
        if maze.gaps and (maze.recipe is None or maze.recipe.endpoints == "corners"):
            return None
        start, *goals = ("{},{}".format(*maze.tile_of(end)) for end in (maze.start, *maze.goals))
        return f"start at tile {start}, goal at {' or '.join(goals)}"

    def _check_printing(self, board: Board, corridor: int) -> None:
        (printed,) = self.formats
        if printed.is_binary and sys.stdout.isatty():
            raise SpanmazeError(f"a terminal cannot show {printed.name}. Add -o maze{printed.extension}.")
        if printed.companions(self.style):
            raise SpanmazeError(f"{printed.name} needs a tileset beside it. Add -o maze{printed.extension}.")
        writing.check_style([printed], replace(self.style, heat=False) if printed.name in _GLYPHS else self.style)
        writing.check(printed, board, self.style, corridor)

    def send(self, maze: Maze) -> None:
        """Write the files or print the maze, and say where its ends are if that would otherwise be lost."""
        if self.paths:
            with progress_bar():
                writing.write(maze, self.paths, self.formats, self.style)
        else:
            emit(self._printout(maze))
        if ends := self.lost_ends(maze):
            note(f"the file has no marks: {ends}")

    def _printout(self, maze: Maze) -> bytes:
        with progress_bar():
            if glyphs := _GLYPHS.get(self.formats[0].name):
                return text(maze, self.style, glyphs, _cell_width(maze.board), colored=True).encode()
            return maze.render(self.formats[0].name, **vars(self.style))


def format_names(paths: Sequence[str], format: str | None) -> list[str]:
    """The formats that -o and --format ask for."""
    return [format_for(path, format).name for path in paths if path != "-"] or [str(format).lower()]


def _cell_width(board: Board) -> int:
    """Characters per cell: fewer than usual if the terminal would otherwise wrap the lines."""
    if not sys.stdout.isatty():
        return CELL_WIDTH
    return max(2, min(CELL_WIDTH, int((shutil.get_terminal_size().columns - 1) / board.extent[0])))
