"""PDF: one maze on a `Sheet`, if it is not too fine to be solved with a pen."""

from collections.abc import Callable
from contextlib import suppress

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.boards.board import Board
from spanmaze.boards.shapes import whole_board
from spanmaze.drawing.corridors import pitch
from spanmaze.drawing.lettering import check_letters
from spanmaze.drawing.paper import MM, THINNEST_LINE, Fit, narrowest_door
from spanmaze.drawing.pdf import Document
from spanmaze.drawing.scene import BYTES_PER_CELL
from spanmaze.drawing.sheet import Sheet, paper_of, wall_share
from spanmaze.drawing.signs import LETTER, SIGN
from spanmaze.drawing.style import Style, tube_share
from spanmaze.mazes.maze import Maze

NARROWEST = 1.5 * MM  # between two walls: room for a fine pen
SMALLEST_TILE = 0.3 * MM  # a map's corridors may be many tiles wide, so its tiles need only print
SMALLEST_TILE_TUBE = 5 * THINNEST_LINE  # a tube has two walls and a floor to show
SMALLEST_LETTER = 5  # points, on a stair
STAIR_CELL = SMALLEST_LETTER / (LETTER * SIGN)
SPARE = 0.97  # of the largest size that should fit, since the edge of a mask moves with its size


def check(board: Board, style: Style) -> float:
    check_letters(style)
    fit = Sheet.of(board, style).fit
    if board.is_tiles:
        if fit.cell < (SMALLEST_TILE_TUBE if style.has_tubes(board) else SMALLEST_TILE):
            raise TooLargeError(
                "a {board} is too fine for {paper} paper. Write an .svg file.",
                code="pdf.fine",
                board=board,
                paper=paper_of(style).title(),
            )
    elif not _holds(board, style, fit):
        size = _size_that_fits(board, style, fit)
        ways = [f"size {size}"] * bool(size) + ["thinner walls"] * bool(style.wall_width)
        cause = f"its passages would be under {NARROWEST / MM:g} mm wide"
        if _stairs_too_small(board, fit):
            cause = f"the letters on its stairs would be under {SMALLEST_LETTER} pt"
        raise TooLargeError(
            "a {board} is too fine for {paper} paper: {cause}. {way_out}",
            code="pdf.fine",
            board=board,
            paper=paper_of(style).title(),
            cause=cause,
            way_out=_way_out(ways),
        )
    return BYTES_PER_CELL * board.cell_count


def as_pdf(maze: Maze, style: Style) -> bytes:
    sheet = Sheet.of(maze.board, style)
    document = Document((sheet.page.width, sheet.page.height), style.title or maze.title)
    for page in sheet.pages(maze, style):
        document.new_page()
        document.draw(page.drawing)
        document.draw(page.guides)
    return document.to_bytes()


def printable(board: Board, board_at: Callable[[int], Board], style: Style) -> Board:
    """A masked `board` if the page holds it; else its outline at a smaller size, as `board_at(size)` lays it."""
    fit = Sheet.of(board, style).fit
    if _holds(board, style, fit):
        return board
    safe = int(_size_that_fits(board, style, fit) or 1)
    for size in range(safe, int(safe / SPARE) + 2):
        with suppress(SpanmazeError):  # unless it is too small to show the outline
            smaller = board_at(size)
            if _holds(smaller, style, Sheet.of(smaller, style).fit):
                return smaller
    ways = ["square cells"] * (not board.flat.grid) + ["thinner walls"] * bool(style.wall_width)
    raise TooLargeError(
        "this outline needs more {shape} cells than {paper} paper holds. {way_out}",
        code="pdf.fine",
        shape=board.shape,
        paper=paper_of(style).title(),
        way_out=_way_out(ways),
    )


def _way_out(ways: list[str]) -> str:
    return f"Try {' or '.join(ways)}, or write an .svg file." if ways else "Write an .svg file."


def _holds(board: Board, style: Style, fit: Fit) -> bool:
    """Whether a pen has room in every passage, and the letters on the stairs can be read."""
    if _stairs_too_small(board, fit):
        return False
    if style.has_tubes(board):
        return tube_share(board) * pitch(board) * fit.cell >= NARROWEST + fit.wall
    return fit.leaves(NARROWEST, board)


def _stairs_too_small(board: Board, fit: Fit) -> bool:
    return board.floors > 1 and fit.cell * pitch(board) < STAIR_CELL


def _size_that_fits(board: Board, style: Style, fit: Fit) -> str | None:
    """A size of the same proportions that fits the page with a little to spare, or None if none does."""
    sample = whole_board(board.shape, 40)
    door = tube_share(board) * pitch(sample) if style.has_tubes(board) else narrowest_door(sample)
    fineness = min((door - wall_share(board, style)) / NARROWEST, door / (NARROWEST + THINNEST_LINE))
    if board.floors > 1:  # the space between floors does not shrink evenly with them
        fineness = SPARE * min(fineness, pitch(sample) / STAIR_CELL)
    sides = [int(SPARE * int(side) * fit.cell * fineness) for side in board.size.split("x")]
    if max(sides) < 2:
        return None
    return str(max(sides)) if board.flat.mask is not None else "x".join(str(max(2, side)) for side in sides)
