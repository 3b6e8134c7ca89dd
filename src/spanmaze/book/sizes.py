"""Which boards suit a box on the page."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import count, takewhile
from math import ceil
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.boards.board import Board
from spanmaze.boards.rows import Rows
from spanmaze.boards.shapes import SHAPES
from spanmaze.book.levels import Level
from spanmaze.drawing.corridors import pitch
from spanmaze.drawing.floors import room_for_captions
from spanmaze.drawing.paper import MM, SMALLEST_TEXT, Box, Fit
from spanmaze.drawing.pdf import CAPTION_SIZE
from spanmaze.drawing.signs import letter_size
from spanmaze.drawing.style import MAX_CELL, Scale, Style

PENCIL = 3.0  # mm between the walls of the narrowest door
WORTH_TURNING = 1.2  # a maze lies sideways only if that makes it so many times larger
WIDEST = 1500  # cells


class NoRoomError(SpanmazeError):
    """A puzzle is too fine for its box. The message lacks the way out, which is a larger page."""


class Room(NamedTuple):
    """The box for a maze, the style that it is drawn in, and the box that it may have if the page is turned."""

    box: Box
    style: Style
    sideways: Box | None = None

    def is_turned(self, board: Board) -> bool:
        if self.sideways is None:
            return False
        return _fit(board, self.sideways).cell > WORTH_TURNING * _fit(board, self.box).cell

    def fit(self, board: Board, level: Level | None = None) -> Fit:
        return _fit(board, self.sideways if self.sideways and self.is_turned(board) else self.box, level)

    def holds(self, board: Board, level: Level | None = None, least: float = PENCIL) -> bool:
        """Whether the corridors are as wide as the level asks, or without one, `least` mm wide."""
        fit, width = self.fit(board, level), (level.corridor if level else least) * MM
        if board.floors > 1 and fit.cell * letter_size(board) < SMALLEST_TEXT:
            return False
        if fit.cell < width or not self.style.has_tubes(board):
            return fit.leaves(width, board)
        floor, _ = Scale(MAX_CELL, ceil(MAX_CELL * fit.wall / fit.cell), 0).tube(board, pitch(board))
        return floor * fit.cell / MAX_CELL >= width

    def ladder(self, shape: str, cells: range, level: Level | None = None) -> list[Board]:
        """The boards of a shape that the box holds and whose number of cells is in `cells`, smallest first."""
        boards = takewhile(lambda board: board.cell_count < cells.stop, self._filling(shape))
        large_enough = (board for board in boards if board.cell_count in cells)
        return list(takewhile(lambda board: self.holds(board, level), large_enough))

    def _filling(self, shape: str) -> Iterator[Board]:
        """Boards with ever more rings, or with ever more rows and about the proportions of the box."""
        kind, widths = look_up("shape", shape, SHAPES), range(2, WIDEST)
        for step in count(2):
            if issubclass(kind, Rows):
                wanted = kind(2, step).extent[1] * self.box.width / self.box.height
                width = widths[bisect_left(widths, wanted, key=lambda width: kind(width, step).extent[0] + 0.4)]
                yield kind(width, step)
            else:
                yield kind(step)

    def __str__(self) -> str:
        return f"{self.box.width / MM:.0f} x {self.box.height / MM:.0f} mm"


def _fit(board: Board, box: Box, level: Level | None = None) -> Fit:
    """Walls have the level's thickness. Without a level, they grow with the corridors."""
    box = below_captions(board, box)
    return Fit.of(board, box, share=1, thickest=level.line) if level else Fit.of(board, box, share=0.09, thickest=3)


def below_captions(board: Board, box: Box) -> Box:
    """`box` without the room that the names of the floors need."""
    if board.floors == 1:
        return box
    cell = Fit.of(board, box, share=0).cell
    return box.less(top=cell * room_for_captions(board, CAPTION_SIZE / cell)[0])


def nearest(boards: list[Board], cells: float) -> Board:
    return min(boards, key=lambda board: abs(board.cell_count - cells))


def growing(ladders: list[list[Board]], first: float, last: float, number: int) -> list[Board]:
    """`number` boards, from each ladder in turn, of `first` to `last` cells. Their sides grow by even steps."""
    sides = (first**0.5 + (last**0.5 - first**0.5) * index / max(1, number - 1) for index in range(number))
    return [nearest(ladders[index % len(ladders)], side**2) for index, side in enumerate(sides)]
