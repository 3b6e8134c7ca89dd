"""Which puzzles a book has, and in what order."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.masks.silhouette import Silhouette
from spanmaze.book import graded, outlined, own, rising
from spanmaze.book.figures import room_in
from spanmaze.book.layout import GRIDS, TRIMS, Pagination, parse_trim
from spanmaze.book.levels import MIX, Level
from spanmaze.book.puzzle import Puzzle
from spanmaze.book.sizes import PENCIL, NoRoomError
from spanmaze.drawing.style import Style
from spanmaze.kernels.choice import repeated
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.maze import Maze

TRIES_PER_PUZZLE = 15  # roughly; it only helps to decide whether compiling will pay


@dataclass(frozen=True)
class Contents:
    """What the user asked for. Plain boards fill the places that the outlines and the user's own mazes leave."""

    style: Style
    levels: list[Level] | None
    shapes: Sequence[str] | None
    algorithm: AlgorithmName | None
    outlines: list[Silhouette]
    own: dict[Maze, str]

    def puzzles(self, layout: Pagination, seed: int) -> tuple[list[Puzzle], list[str]]:
        """The puzzles, and a note on each that misses its level. An outline goes among boards of its size."""
        try:
            plain, shaped = self._plan(layout)
        except NoRoomError as error:
            raise SpanmazeError(f"{error} {self._larger_page(layout)}") from None
        with repeated(TRIES_PER_PUZZLE * (layout.count - len(self.own))):
            puzzles, guests = plain(seed), list(outlined.puzzles(shaped, self.algorithm, seed))
        for puzzle, _ in guests:
            sizes = sorted(each.maze.board.cell_count for each in puzzles)
            place = bisect_right(sizes, puzzle.maze.board.cell_count)
            puzzles.insert(place, puzzle if self.levels else puzzle._replace(level=None, dots=0))
        mazes = [puzzle.maze for puzzle in puzzles]
        notes = [
            f"maze {mazes.index(puzzle.maze) + 1}, {name}, {fault}."
            for (name, order, _), (puzzle, missed) in zip(shaped, guests, strict=True)
            if (fault := self._fault(order, missed, layout))
        ]
        return puzzles + [Puzzle(maze, is_guest=True) for maze in self.own], notes

    def _fault(self, order: graded.Order, missed: list[str], layout: Pagination) -> str | None:
        """The words of a note on an outline's puzzle that is too fine or misses its level; None if it needs no note."""
        if not room_in(layout.puzzle_boxes(1)[0], self.style, is_guest=True).holds(order.board):
            return f"has corridors under {PENCIL:g} mm, which need a sharp pencil. A shorter word gives wider ones"
        if missed and self.levels:
            measures = ", ".join(missed)
            return f"cannot keep its shape and meet level {order.level.name} ({measures}), so it shows no level"
        return None

    def _plan(self, layout: Pagination) -> tuple[Callable[[int], list[Puzzle]], list[outlined.Outlined]]:
        """A maker of the plain puzzles, and the boards of the outlines; a `NoRoomError` if anything does not fit."""
        box, number = layout.puzzle_boxes(1)[0], layout.count - len(self.outlines) - len(self.own)
        room, for_guests = room_in(box, self.style), room_in(box, self.style, is_guest=True)
        own.check_room(self.own, for_guests)
        if self.levels or not number:
            orders = graded.orders_for(self.levels or [], self.shapes, room, number)
            plain = partial(graded.puzzles, orders, self.algorithm)
        else:
            boards = rising.boards_for(self.shapes or MIX, room, number)
            plain = partial(rising.puzzles, boards, self.algorithm or "kruskal")
        return plain, outlined.boards_for(self.outlines, self.levels, for_guests)

    def _larger_page(self, layout: Pagination) -> str:
        """Advice that names the smallest common trim that will do, with as many puzzles a page as it can."""
        for per_page in sorted((each for each in GRIDS if each <= layout.per_page), reverse=True):
            for trim in TRIMS:
                with suppress(SpanmazeError):
                    self._plan(replace(layout, size=parse_trim(trim), per_page=per_page))
                    return f"Use --trim {trim}{f' --per-page {per_page}' * (layout.per_page > 1)}."
        return f"No trim is large enough. Leave it out{', or use --look walls' * (self.style.look == 'tubes')}."
