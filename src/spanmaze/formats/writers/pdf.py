"""PDF: one maze, as large as its page holds, with a tint and arrows to guide someone with a pencil."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.boards.board import Board
from spanmaze.boards.shapes import whole_board
from spanmaze.drawing.paper import INCH, MM, PAPERS, THINNEST_LINE, Box, Fit, narrowest_door
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.pdf import Document, on_page
from spanmaze.drawing.scene import BYTES_PER_CELL, Fill, Layer, gap_middle
from spanmaze.drawing.style import GOAL, START, Color, Style
from spanmaze.mazes.maze import Maze

MARGIN = 0.5 * INCH
NARROWEST = 1.5 * MM  # between two walls: room for a fine pen
SMALLEST_TILE = 0.3 * MM  # a map's corridors may be many tiles wide, so its tiles need only print
SPARE = 0.97  # of the largest size that should fit, since the edge of a mask moves with its size

TINT: Color = (255, 238, 190)
ARROW = np.array([0, -0.5 - 0.45j, -0.5 - 0.15j, -1 - 0.15j, -1 + 0.15j, -0.5 + 0.15j, -0.5 + 0.45j, 0])  # x + yj
LENGTH, CLEARANCE = 15, 3  # points: of an arrow, and between it and its gap


def check(board: Board, style: Style) -> float:
    fit = _page(board, style)[1]
    if board.is_tiles:
        if fit.cell < SMALLEST_TILE:
            raise TooLargeError(
                "a {board} is too fine for {paper} paper. Write an .svg file.",
                code="pdf.fine",
                board=board,
                paper=_paper(style).title(),
            )
    elif not fit.leaves(NARROWEST, board):
        size = _size_that_fits(board, style, fit)
        ways = [f"size {size}"] * bool(size) + ["thinner walls"] * bool(style.wall_width)
        raise TooLargeError(
            "a {board} is too fine for {paper} paper: its passages would be under {narrowest:g} mm wide. {way_out}",
            code="pdf.fine",
            board=board,
            paper=_paper(style).title(),
            narrowest=NARROWEST / MM,
            way_out=_way_out(ways),
        )
    return BYTES_PER_CELL * board.cell_count


def as_pdf(maze: Maze, style: Style) -> bytes:
    size, fit = _page(maze.board, style)
    document = Document(size, maze.title)
    document.new_page()
    document.draw([*_tint(maze, fit), *on_page(maze, style, fit)])
    if not style.solution:
        document.draw(_arrows(maze, fit))
    return document.to_bytes()


def printable(board: Board, board_at: Callable[[int], Board], style: Style) -> Board:
    """A masked `board` if the page holds it; else its outline at a smaller size, as `board_at(size)` lays it."""
    fit = _page(board, style)[1]
    if fit.leaves(NARROWEST, board):
        return board
    safe = int(_size_that_fits(board, style, fit) or 1)
    for size in range(safe, int(safe / SPARE) + 2):
        with suppress(SpanmazeError):  # unless it is too small to show the outline
            if _page(smaller := board_at(size), style)[1].leaves(NARROWEST, smaller):
                return smaller
    ways = ["square cells"] * (not board.grid) + ["thinner walls"] * bool(style.wall_width)
    raise TooLargeError(
        "this outline needs more {shape} cells than {paper} paper holds. {way_out}",
        code="pdf.fine",
        shape=board.shape,
        paper=_paper(style).title(),
        way_out=_way_out(ways),
    )


def _way_out(ways: list[str]) -> str:
    return f"Try {' or '.join(ways)}, or write an .svg file." if ways else "Write an .svg file."


def _paper(style: Style) -> str:
    return (style.paper or "a4").lower()


def _page(board: Board, style: Style) -> tuple[tuple[float, float], Fit]:
    """The page, turned if the board is wider than it is high, and the board's place on it."""
    short, long = PAPERS[_paper(style)]
    size = (long, short) if board.extent[0] > board.extent[1] else (short, long)
    page = Box(0, 0, *size)
    # A solution sticks out of the gaps by up to 3/8 of a cell, which is more than the margin if cells are few.
    cell = min(side / (cells + 3 / 4) for side, cells in zip(size, board.extent, strict=True))
    margin = max(MARGIN, MARGIN / 2 + 3 / 8 * cell)
    return size, Fit.of(board, page.less(margin, margin, margin, margin), _wall_share(board, style))


def _wall_share(board: Board, style: Style) -> float:
    scale = style.scale(board)
    return scale.wall / scale.cell if style.wall_width else 1 / 8


def _size_that_fits(board: Board, style: Style, fit: Fit) -> str | None:
    """A size of the same proportions that fits the page with a little to spare, or None if none does."""
    door = narrowest_door(whole_board(board.shape, 40))
    fineness = min((door - _wall_share(board, style)) / NARROWEST, door / (NARROWEST + THINNEST_LINE))
    sides = [int(SPARE * int(side) * fit.cell * fineness) for side in board.size.split("x")]
    if max(sides) < 2:
        return None
    return str(max(sides)) if board.mask is not None else "x".join(str(max(2, side)) for side in sides)


def _tint(maze: Maze, fit: Fit) -> list[Layer]:
    """A pale fill under a masked board. Without it, the hole in a letter would look like a room."""
    if maze.board.mask is None or maze.board.is_tiles:
        return []
    return [Fill(maze.board.plan.segments * fit.cell + (fit.x, fit.y, fit.x, fit.y, 0), TINT, outlined=False)]


def _arrows(maze: Maze, fit: Fit) -> list[Layer]:
    """An arrow into the start's gap and one out of each goal's, but none that would lie on other cells."""
    layers: list[Layer] = []
    for gap in maze.gaps:
        if gap.position not in (maze.start, *maze.goals):
            continue
        plan, side = maze.board.plan, maze.board.side_of(gap)
        centres = plan.centres @ (1, 1j) * fit.cell
        door = gap_middle(maze.board, gap) @ (1, 1j) * fit.cell
        outwards = np.exp(1j * np.angle(door - centres[plan.cell[side]]))
        enters = gap.position == maze.start
        corners = door + outwards * (CLEARANCE + LENGTH * (-ARROW if enters else ARROW + 1))
        others = np.delete(centres, plan.cell[side])
        if np.all(np.abs(others - corners[:, None]) > fit.cell / 2):
            points = np.column_stack((corners.real + fit.x, corners.imag + fit.y))
            layers.append(Fill(polyline(points), START if enters else GOAL, outlined=False))
    return layers
