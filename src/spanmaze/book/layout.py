"""What goes on which page, and where. It follows from the options alone, before any maze is made."""

import re
from dataclasses import dataclass
from math import ceil

from spanmaze.base.errors import SpanmazeError, TooLargeError, whole_number
from spanmaze.drawing.paper import INCH, PAPERS, Box

FEWEST_PAGES, MOST_PAGES, MOST_WIDE_PAGES = 24, 828, 590  # of a print-on-demand paperback
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}  # up to so many pages: the least inside margin
COMFORT = 0.25  # inches more, so that a pencil need not follow a corridor into the binding
MARGIN = 0.5 * INCH
FOOTER = 24.0
HEADER = 34.0  # of a page of answers

TRIMS = ("5x8", "6x9", "7x10", "8x10", "8.5x11", "a4")  # the common ones

FRONT_PAGES = 2  # the title, and how to play
# For each number of puzzles on a page: their columns and rows, and then those of a page of answers.
GRIDS = {1: ((1, 1), (2, 2)), 2: ((1, 2), (2, 3)), 4: ((2, 2), (3, 3)), 6: ((2, 3), (3, 4))}


def parse_trim(text: str) -> tuple[float, float]:
    """A page's width and height in points.

    >>> parse_trim("6x9"), parse_trim("8.5 × 11 in") == parse_trim("Letter")
    ((432.0, 648.0), True)
    """
    typed = str(text).strip().lower()
    if typed in PAPERS:
        return PAPERS[typed]
    match = re.fullmatch(r'(\d+(?:\.\d+)?)"?\s*[x×*]\s*(\d+(?:\.\d+)?)\s*(?:in|")?', typed)
    if not match:
        raise SpanmazeError(f"{text!r} is not a trim. Write width x height in inches, such as 6x9 or 8.5x11, or a4.")
    width, height = float(match[1]), float(match[2])
    if not (4 <= width <= 8.5 and 6 <= height <= 11.7):
        raise SpanmazeError(f"trim {typed} is out of range. A page is 4 to 8.5 inches wide and 6 to 11.7 high.")
    return width * INCH, height * INCH


@dataclass(frozen=True)
class Pagination:
    """The page and place of each puzzle and answer. Puzzles count from 0, and pages from 1.

    Page 1 is a right-hand page, unless the book is read from right to left. Then the whole layout is mirrored.
    """

    size: tuple[float, float]
    count: int
    per_page: int
    right_to_left: bool = False

    def __post_init__(self) -> None:
        whole_number("the number of puzzles", self.count, 1, 10**9)
        if whole_number("the number of puzzles a page", self.per_page, 1) not in GRIDS:
            choices = ", ".join(map(str, GRIDS))
            raise SpanmazeError(f"a page cannot hold {self.per_page} puzzles. Choose from {choices}.")
        most = MOST_WIDE_PAGES if self.size[0] >= 8.5 * INCH else MOST_PAGES
        if self.pages > most:
            raise TooLargeError(
                f"{self.count:,} puzzles need {self.pages:,} pages, and printers bind at most {most} at this trim. "
                "Ask for fewer puzzles, or more a page."
            )

    @property
    def pages(self) -> int:
        """The number of pages. It is even, since a leaf has two sides, so the last may be blank."""
        return 2 * ceil(self.answer(self.count - 1)[0] / 2)

    def puzzle(self, index: int) -> tuple[int, int]:
        """The page of a puzzle, and its place there."""
        page, place = divmod(index, self.per_page)
        return FRONT_PAGES + 1 + page, place

    def answer(self, index: int) -> tuple[int, int]:
        """The page of a puzzle's answer, and its place there."""
        columns, rows = GRIDS[self.per_page][1]
        page, place = divmod(index, columns * rows)
        return self.puzzle(self.count - 1)[0] + 1 + page, place

    def live(self, page: int) -> Box:
        """The part of a page within its margins."""
        inside = (COMFORT + next(gutter for most, gutter in GUTTERS.items() if self.pages <= most)) * INCH
        left, right = (inside, MARGIN) if page % 2 != self.right_to_left else (MARGIN, inside)
        return Box(0, 0, *self.size).less(left, MARGIN, right, MARGIN)

    def puzzle_boxes(self, page: int) -> list[Box]:
        return self._split(self.live(page).less(bottom=FOOTER), GRIDS[self.per_page][0], space=20)

    def answer_boxes(self, page: int) -> list[Box]:
        return self._split(self.live(page).less(top=HEADER, bottom=FOOTER), GRIDS[self.per_page][1], space=14)

    def _split(self, box: Box, grid: tuple[int, int], space: float) -> list[Box]:
        """Equal boxes, in the order in which they are read."""
        boxes = box.split(*grid, space)
        return sorted(boxes, key=lambda each: (each.y, -each.x)) if self.right_to_left else boxes
