"""The pages of a book, in order."""

from textwrap import wrap

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.progress import tracked
from spanmaze.boards.circle import Circle
from spanmaze.boards.square import Square
from spanmaze.book import figures
from spanmaze.book.figures import DARK, LEVELS
from spanmaze.book.layout import Pagination
from spanmaze.book.puzzles import puzzles
from spanmaze.drawing.paper import Box, Fit
from spanmaze.drawing.pdf import Document
from spanmaze.mazes.maze import Maze

SMALLEST_TEXT = 7
LEADING = 1.25  # from one line to the next, in text sizes
LONGEST_WORD = 24  # letters; a longer one may be broken

RULES = ("Go in at the arrow and find the way to the star.", "Never cross a wall. Only one way leads there.")


def front_pages(document: Document, layout: Pagination, title: str, seed: int) -> None:
    # These mazes are only pictures: no puzzle is as small as the example, or has the emblem's seed.
    (emblem,), (example,) = (puzzles([board], "backtracker", seed ^ 1) for board in (Circle(7), Square(6, 4)))
    _title_page(document, layout.live(1), title, layout.count, emblem)
    _how_to_play(document, layout.live(2), example)


def puzzle_pages(document: Document, layout: Pagination, mazes: list[Maze]) -> None:
    for index, maze in enumerate(tracked("Drawing puzzles", mazes, len(mazes))):
        page, place = layout.puzzle(index)
        if place == 0:
            _numbered_page(document, layout, page)
        level = 1 + LEVELS * (2 * index + 1) // (2 * len(mazes))
        figures.draw_puzzle(document, maze, layout.puzzle_boxes(page)[place], index + 1, level, layout.answer(index)[0])


def answer_pages(document: Document, layout: Pagination, mazes: list[Maze]) -> None:
    for index, maze in enumerate(tracked("Drawing answers", mazes, len(mazes))):
        page, place = layout.answer(index)
        if place == 0:
            _numbered_page(document, layout, page)
            live = layout.live(page)
            document.write("Answers", live.x, live.y + 8, 15)
            document.draw([figures.rule(live, live.y + 21)])
        figures.draw_answer(document, maze, layout.answer_boxes(page)[place], index + 1, layout.puzzle(index)[0])
    if layout.answer(len(mazes) - 1)[0] < layout.pages:
        document.new_page()


def _numbered_page(document: Document, layout: Pagination, page: int) -> None:
    document.new_page()
    live, on_right = layout.live(page), page % 2
    document.write(str(page), live.x + on_right * live.width, live.bottom - 6, 10, anchor=on_right)


def _title_page(document: Document, live: Box, title: str, count: int, emblem: Maze) -> None:
    document.new_page()
    box = live.less(8, 0.05 * live.height, 8, 0.65 * live.height)
    size, lines = _broken(document, title, box)
    for row, line in enumerate(reversed(lines)):
        y = box.bottom - (row + 0.5) * LEADING * size
        document.write(line, box.middle, y, size, anchor=0.5, font="title", part_of=title)
    unit = live.height / 100
    document.draw([figures.rule(live.less(left=0.3 * live.width, right=0.3 * live.width), box.bottom + 2 * unit)])
    subtitle = f"{count} puzzles from easy to hard" if count > 1 else "One puzzle"
    document.write(subtitle, box.middle, box.bottom + 6 * unit, live.width / 28, anchor=0.5, color=DARK)
    figures.draw_emblem(document, emblem, live.less(0.12 * live.width, 49 * unit, 0.12 * live.width, 6 * unit))


def _broken(document: Document, title: str, box: Box) -> tuple[float, list[str]]:
    """The size and the lines with which the title is largest in its box, on as few and as even lines as allow it."""

    def size_of(lines: list[str]) -> float:
        widest = max(document.width_of(line, 10, "title") / 10 for line in lines)
        return min(box.width / 9, box.width / max(widest, 1), box.height / (LEADING * len(lines)))

    shortest = min(LONGEST_WORD, max(map(len, title.split())))
    ways = {len(lines): lines for lines in (wrap(title, letters) for letters in range(len(title), shortest - 1, -1))}
    best = max(ways.values(), key=size_of)
    if size_of(best) < SMALLEST_TEXT:
        raise SpanmazeError(f"the title would be smaller than {SMALLEST_TEXT} pt on this page. Shorten it.")
    return size_of(best), best


def _how_to_play(document: Document, live: Box, example: Maze) -> None:
    document.new_page()
    unit = live.height / 100
    size = min(13, 10 * live.width / max(document.width_of(line, 10.5) for line in RULES))
    document.write("How to play", live.middle, live.y + 14 * unit, 2 * size, anchor=0.5)
    for row, line in enumerate(RULES):
        document.write(line, live.middle, live.y + 21 * unit + 1.7 * size * row, size, anchor=0.5, color=DARK)
    box = live.less(0.2 * live.width, 35 * unit, 0.2 * live.width, 35 * unit)
    figures.draw_maze(document, example, Fit.of(example.board, box, 0.09, thickest=3), 1.4 * size, solved=True)
    for row, (level, name) in enumerate(((1, "Easy"), (3, "Medium"), (LEVELS, "Hard"))):
        y = live.y + 76 * unit + 1.9 * size * row
        document.draw(figures.dots(level, live.middle - size / 2, y, size / 3))
        document.write(name, live.middle + size / 2, y, size, color=DARK)
