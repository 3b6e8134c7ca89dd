"""The numbered pages of a book: the puzzles, and then the answers."""

from spanmaze.base.progress import tracked
from spanmaze.book import figures
from spanmaze.book.layout import Pagination
from spanmaze.book.press import BEGINNING, END, Press
from spanmaze.book.puzzle import Puzzle


def puzzle_pages(press: Press, layout: Pagination, puzzles: list[Puzzle]) -> None:
    for index, puzzle in enumerate(tracked("Drawing puzzles", puzzles, len(puzzles))):
        page, place = layout.puzzle(index)
        if place == 0:
            _numbered_page(press, layout, page)
        figures.draw_puzzle(press, puzzle, layout.puzzle_boxes(page)[place], index + 1, layout.answer(index)[0])


def answer_pages(press: Press, layout: Pagination, puzzles: list[Puzzle]) -> None:
    for index, puzzle in enumerate(tracked("Drawing answers", puzzles, len(puzzles))):
        page, place = layout.answer(index)
        if place == 0:
            _numbered_page(press, layout, page)
            live = layout.live(page)
            press.write(press.words.say("answers"), live, BEGINNING, live.y + 8, 15)
            press.document.draw([figures.rule(live, live.y + 21)])
        box, puzzle_page = layout.answer_boxes(page)[place], layout.puzzle(index)[0]
        room = figures.room_in(layout.puzzle_boxes(puzzle_page)[0], press.style, puzzle.is_guest)
        figures.draw_answer(press, puzzle, box, index + 1, puzzle_page, is_turned=room.is_turned(puzzle.maze.board))
    if layout.answer(len(puzzles) - 1)[0] < layout.pages:
        press.document.new_page()


def _numbered_page(press: Press, layout: Pagination, page: int) -> None:
    """Begin a page, with its number at the outer edge. On an odd page, that is where a line ends."""
    press.document.new_page()
    live = layout.live(page)
    press.write(str(page), live, END if page % 2 else BEGINNING, live.bottom - 6, 10)
