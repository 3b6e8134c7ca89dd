"""PDF: one maze on a `Sheet`, if it is not too fine to be solved with a pen."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from math import ceil

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.boards.board import Board
from spanmaze.boards.linking import linked
from spanmaze.boards.shapes import whole_board
from spanmaze.drawing.corridors import pitch
from spanmaze.drawing.lettering import check_letters
from spanmaze.drawing.paper import MM, SMALLEST_TEXT, THINNEST_LINE, Fit, narrowest_door
from spanmaze.drawing.pdf import Document
from spanmaze.drawing.scene import BYTES_PER_CELL, name_of
from spanmaze.drawing.sheet import Sheet, paper_of, wall_share
from spanmaze.drawing.signs import letter_size
from spanmaze.drawing.style import Style, tube_share
from spanmaze.kernels.randomness import key_of
from spanmaze.mazes.maze import Maze

NARROWEST = 1.5 * MM  # between two walls: room for a fine pen
SMALLEST_TILE = 0.3 * MM  # a map's corridors may be many tiles wide, so its tiles need only print
SMALLEST_TILE_TUBE = 5 * THINNEST_LINE  # a tube has two walls and a floor to show
SPARE = 0.97  # of the largest size that should fit, since the edge of a mask moves with its size


def check(board: Board, style: Style) -> float:
    check_letters(style)
    fit = Sheet.of(board, style).fit
    if board.is_tiles:
        if fit.cell < (SMALLEST_TILE_TUBE if style.has_tubes(board) else SMALLEST_TILE):
            raise TooLargeError(
                "{board:a} is too fine for {paper} paper. Write an .svg file.",
                code="pdf.fine",
                board=board,
                paper=paper_of(style).title(),
            )
    elif not _holds(board, style, fit):
        size = _size_that_fits(board, style, fit)
        cause = f"its passages would be under {NARROWEST / MM:g} mm wide"
        if _stairs_too_small(board, fit):
            cause = f"the letters on its stairs would be under {SMALLEST_TEXT} pt"
        raise TooLargeError(
            "{board:a} is too fine for {paper} paper: {cause}. {way_out}",
            code="pdf.fine",
            board=board,
            paper=paper_of(style).title(),
            cause=cause,
            way_out=_way_out(board, style, size),
        )
    return BYTES_PER_CELL * board.cell_count


def as_pdf(maze: Maze, style: Style) -> bytes:
    sheet = Sheet.of(maze.board, style)
    document = Document((sheet.page.width, sheet.page.height), name_of(maze, style))
    for page in sheet.pages(maze, style):
        document.new_page()
        document.draw(page.drawing)
        document.draw(page.guides)
    return document.to_bytes()


def printable(board: Board, board_at: Callable[[int], Board], style: Style) -> Board:
    """The masked `board` if it fits the page, and otherwise a smaller one that does.

    `board_at(size)` makes a board of the same outline at another size.
    """
    fit = Sheet.of(board, style).fit
    if _holds(board, style, fit):
        return board
    safe = int(_size_that_fits(board, style, fit) or board.flat.least_size)
    for size in range(safe, int(safe / SPARE) + 2):
        with suppress(SpanmazeError):  # this size may be too small to show the outline
            smaller = board_at(size)
            if _holds(smaller, style, Sheet.of(smaller, style).fit):
                return smaller
    raise TooLargeError(
        "this outline needs more {shape} cells than {paper} paper holds. {way_out}",
        code="pdf.fine",
        shape=board.shape,
        paper=paper_of(style).title(),
        way_out=_way_out(board, style, None),
    )


def _way_out(board: Board, style: Style, size: str | None) -> str:
    """What to try: a size that fits, or without one, whatever else would make room."""
    helps = {
        "square cells": not size and not board.flat.grid,
        "fewer floors": not size and board.floors > 1,
        "thinner walls": bool(style.wall_width),
    }
    ways = [f"size {size}"] * bool(size) + [way for way in helps if helps[way]]
    return f"Try {' or '.join(ways)}, or write an .svg file." if ways else "Write an .svg file."


def _holds(board: Board, style: Style, fit: Fit) -> bool:
    """Whether a pen has room in every passage, and the letters on the stairs can be read."""
    if _stairs_too_small(board, fit):
        return False
    if style.has_tubes(board):
        return tube_share(board) * pitch(board) * fit.cell >= NARROWEST + fit.wall
    return fit.leaves(NARROWEST, board)


def _stairs_too_small(board: Board, fit: Fit) -> bool:
    return board.floors > 1 and fit.cell * letter_size(board) < SMALLEST_TEXT


def _size_that_fits(board: Board, style: Style, fit: Fit) -> str | None:
    """A size of the same proportions that fits the page and still shows any outline, or None if there is none."""
    sides = _sides_of_floors(board, style) if board.floors > 1 else _sides_scaled(board, style, fit)
    if max(sides) < board.flat.least_size:
        return None
    return str(max(sides)) if board.flat.mask is not None else "x".join(str(max(2, side)) for side in sides)


def _sides_scaled(board: Board, style: Style, fit: Fit) -> list[int]:
    """The board's sides, shrunk by as much as its cells must grow, with a little to spare."""
    sample = whole_board(board.shape, 40)
    door = tube_share(board) * pitch(sample) if style.has_tubes(board) else narrowest_door(sample)
    fineness = min((door - wall_share(board, style)) / NARROWEST, door / (NARROWEST + THINNEST_LINE))
    return [int(SPARE * int(side) * fit.cell * fineness) for side in board.size.split("x")]


def _sides_of_floors(board: Board, style: Style) -> list[int]:
    """The largest sides that fit. Each size is tried, since the floors' layout and labels change with it."""
    sides = [int(side) for side in board.size.split("x")]
    style = replace(style, look="tubes") if style.has_tubes(board) else style
    best = [0]
    for longest in range(2, max(sides)):
        smaller = [max(2, ceil(side * longest / max(sides))) for side in sides]
        floors = linked(whole_board(board.shape, "x".join(map(str, smaller))), 0, board.floors, key_of(0))
        if not _holds(floors, style, Sheet.of(floors, style).fit):
            break
        best = smaller
    return best if board.flat.mask is None else [int(SPARE * side) for side in best]
