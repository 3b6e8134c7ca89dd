"""One maze on a sheet of paper, as large as it can be. With a title, the sheet is a worksheet."""

from dataclasses import replace
from typing import NamedTuple

from spanmaze.boards.board import Board
from spanmaze.drawing import guides
from spanmaze.drawing.floors import room_for_captions
from spanmaze.drawing.layers import Fill, Label, Layer, moved
from spanmaze.drawing.lettering import box_of, heading
from spanmaze.drawing.paper import INCH, PAPERS, Box, Fit
from spanmaze.drawing.pdf import CAPTION_SIZE, legible, on_page
from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import GOAL, START, Color, Style
from spanmaze.mazes.maze import Maze

MARGIN = 0.5 * INCH
TINT: Color = (255, 238, 190)

# Points, on a worksheet:
TITLE, NOTE = 28, 14  # the sizes of the title, and of the word under it on the page with the answer
ROUND_MAZE, BESIDE_MAZE = 28, 36  # for the arrows and their words: above or below the maze, and at its sides


class Page(NamedTuple):
    drawing: list[Layer]
    guides: list[Layer]


class Sheet(NamedTuple):
    """The page, the board's place on it, the lines of the title, and the y of the note under the title."""

    page: Box
    fit: Fit
    title: list[Label]
    note: float

    @classmethod
    def of(cls, board: Board, style: Style) -> "Sheet":
        """The page is turned if the board is wider than it is high."""
        short, long = PAPERS[paper_of(style)]
        size = (long, short) if board.extent[0] > board.extent[1] else (short, long)
        page, share = Box(0, 0, *size), wall_share(board, style)
        # A solution sticks out of the gaps by up to 3/8 of a cell, which is more than the margin if cells are few.
        cell = min(side / (cells + 3 / 4) for side, cells in zip(size, board.extent, strict=True))
        margin = max(MARGIN, MARGIN / 2 + 3 / 8 * cell)
        box, title, note = page.grown(-margin), [], 0.0
        if style.title:
            title = heading(style.title, Box(MARGIN, MARGIN, page.width - 2 * MARGIN, TITLE), style.ink)
            note = box_of(title[-1]).bottom + NOTE
            box = box.less(BESIDE_MAZE, note + NOTE / 2 + ROUND_MAZE - MARGIN, BESIDE_MAZE, ROUND_MAZE / 2)
        cell = Fit.of(board, box, share).cell
        if board.floors > 1 and cell > 0:
            above, below = room_for_captions(board, CAPTION_SIZE / cell)
            box = box.less(top=above * cell, bottom=below * cell + ROUND_MAZE)
        return cls(page, Fit.of(board, box, share), title, note)

    def pages(self, maze: Maze, style: Style) -> list[Page]:
        """One page, but a worksheet keeps its solution for a second."""
        if not (style.title and style.solution):
            return [self._page(maze, style)]
        answer = Label(style.words.say("answer"), self.page.middle, self.note, NOTE, style.ink)
        return [self._page(maze, replace(style, solution=False)), self._page(maze, style)._replace(guides=[answer])]

    def _page(self, maze: Maze, style: Style) -> Page:
        layers = [*self.title, *_tint(maze.board, style, self.fit), *legible(on_page(maze, style, self.fit))]
        if maze.board.floors > 1:  # the last layer is the key, which makes way for an arrow under the maze
            layers[-1] = moved(layers[-1], 0, ROUND_MAZE)
        return Page(layers, [] if style.solution else self._guides(maze, style, layers))

    def _guides(self, maze: Maze, style: Style, layers: list[Layer]) -> list[Layer]:
        """The arrows. A worksheet names them, and if that leaves an end without a name, it has a legend."""
        taken = [box_of(layer) for layer in layers if isinstance(layer, Label)]
        arrows = [each for each in guides.arrows(maze, style, self.fit) if not any(map(each.box.meets, taken))]
        drawn: list[Layer] = [arrow.layer for arrow in arrows]
        if not style.title:
            return drawn
        below_title = self.page.less(MARGIN / 2, self.note + NOTE / 2, MARGIN / 2, MARGIN / 2)
        names = guides.named(arrows, maze, style, self.fit, below_title, taken)
        colors = [color for _, color in ends(maze)]
        if len(names) < len(colors):
            kinds = [color for color in (START, GOAL) if color in colors]
            drawn += guides.legend(kinds, style, self.page.middle, self.note)
        return [*drawn, *names]


def paper_of(style: Style) -> str:
    return (style.paper or "a4").lower()


def wall_share(board: Board, style: Style) -> float:
    """A wall's thickness on paper, as a share of a cell."""
    scale = style.scale(board)
    return scale.wall / scale.cell if style.wall_width else style.wall_share(board)


def _tint(board: Board, style: Style, fit: Fit) -> list[Layer]:
    """A pale fill under a masked board. Without it, the hole in a letter would look like a room."""
    if board.flat.mask is None or board.is_tiles or style.has_tubes(board):  # tubes bring a ground of their own
        return []
    return [moved(Fill(board.plan.segments, TINT, outlined=False), fit.x, fit.y, fit.cell)]
