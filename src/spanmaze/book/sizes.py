"""Boards that fill a box on the page, from a few large cells to the finest that a pencil can follow."""

from bisect import bisect_left
from functools import lru_cache
from itertools import count, takewhile

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.boards.board import Board
from spanmaze.boards.rows import Rows
from spanmaze.boards.shapes import SHAPES
from spanmaze.drawing.paper import MM, Box, Fit

PENCIL = 3 * MM  # between the walls of the narrowest door
FEWEST_CELLS, EASY_CELLS, MOST_CELLS = 30, 100, 1500


def puzzle_fit(board: Board, box: Box) -> Fit:
    return Fit.of(board, box, share=0.09, thickest=3)


def growing_boards(shapes: list[str], box: Box, number: int) -> list[Board]:
    """`number` boards, of each shape in turn. Their sides grow by even steps, and at one pace for all shapes."""
    ladders = [_ladder(shape, box) for shape in shapes]
    for shape, ladder in zip(shapes, ladders, strict=True):
        if len(ladder) < 2:
            raise SpanmazeError(
                f"{shape} puzzles would be too fine for a pencil in {box.width / MM:.0f} x {box.height / MM:.0f} mm. "
                "Choose a larger trim, fewer a page or other shapes."
            )
    most = min(ladder[-1].cell_count for ladder in ladders)
    first, last = min(EASY_CELLS, most / 3) ** 0.5, most**0.5
    boards = []
    for index in range(number):
        cells = (first + (last - first) * index / max(1, number - 1)) ** 2
        boards.append(min(ladders[index % len(shapes)], key=lambda board: abs(board.cell_count - cells)))
    return boards


@lru_cache(maxsize=len(SHAPES))
def _ladder(shape: str, box: Box) -> list[Board]:
    """Every board of a shape that suits the box, smallest first."""
    boards = (_filling(shape, box, step) for step in count(2))
    fitting = takewhile(lambda b: b.cell_count <= MOST_CELLS and puzzle_fit(b, box).leaves(PENCIL, b), boards)
    return [board for board in fitting if board.cell_count >= FEWEST_CELLS]


def _filling(shape: str, box: Box, step: int) -> Board:
    """The board with `step` rings, or with `step` rows and about the proportions of the box."""
    kind = look_up("shape", shape, SHAPES)
    if not issubclass(kind, Rows):
        return kind(step)
    wanted = kind(2, step).extent[1] * box.width / box.height
    widths = range(2, MOST_CELLS)
    return kind(widths[bisect_left(widths, wanted, key=lambda width: kind(width, step).extent[0] + 0.4)], step)
