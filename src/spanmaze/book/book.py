"""From the options to the file."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath, check_distinct, check_writable, write_whole
from spanmaze.base.fonts import DEFAULT_FONT, open_font
from spanmaze.boards.shapes import SHAPES, ShapeName
from spanmaze.book import pages
from spanmaze.book.figures import maze_box
from spanmaze.book.layout import Pagination, parse_trim
from spanmaze.book.puzzles import growing_boards, puzzles
from spanmaze.drawing.pdf import Document
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.maze import Maze

COUNT, TITLE, TRIM = 50, "Mazes", "8.5x11"
MIX: tuple[ShapeName, ...] = ("square", "circle", "hex", "triangle")
LONGEST_TITLE = 200


@dataclass(frozen=True)
class Book:
    """What was written. `puzzles[0]` is maze 1."""

    seed: int
    pages: int
    puzzles: tuple[Maze, ...]

    def __repr__(self) -> str:
        return f"<book of {len(self.puzzles)} puzzles on {self.pages} pages, seed {self.seed}>"


@checked
def make_book(
    path: FilePath,
    count: int = COUNT,
    *,
    title: str = TITLE,
    trim: str = TRIM,
    per_page: int = 1,
    shape: ShapeName | Sequence[ShapeName] = MIX,
    algorithm: AlgorithmName = "kruskal",
    font: FilePath | None = None,
    seed: int | None = None,
) -> Book:
    """Write a puzzle book as PDF, whole or not at all. The same options and seed give the same bytes."""
    if Path(path).suffix.lower() != ".pdf":
        raise SpanmazeError(f"a book is a PDF, so it does not go in {path}. Name a .pdf file.")
    check_writable(path)
    check_distinct([path], [font and Path(font)])
    look_up("algorithm", algorithm, ALGORITHMS)
    seed, title = choose_seed(seed), _checked_title(title, font)
    layout = Pagination(parse_trim(trim), count, per_page)
    boards = growing_boards(_shapes(shape), maze_box(layout.puzzle_boxes(1)[0]), count)

    document = Document(layout.size, title, {"text": DEFAULT_FONT} | ({"title": Path(font)} if font else {}))
    pages.front_pages(document, layout, title, seed)
    mazes = puzzles(boards, algorithm, seed)
    pages.puzzle_pages(document, layout, mazes)
    pages.answer_pages(document, layout, mazes)
    write_whole(path, document.to_bytes())
    return Book(seed, layout.pages, tuple(mazes))


def _checked_title(typed: str, font: FilePath | None) -> str:
    title = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not title:
        raise SpanmazeError("the title is empty. Give one, such as --title 'Rainy Day Mazes'.")
    if len(title) > LONGEST_TITLE:
        raise SpanmazeError(f"the title has {len(title):,} letters. Shorten it to {LONGEST_TITLE}.")
    open_font(font, title)
    return title


def _shapes(mix: str | Sequence[str]) -> list[str]:
    names = (mix if isinstance(mix, str) else ",".join(mix)).replace(",", " ").split()
    return [look_up("shape", name, SHAPES).shape for name in names or [""]]
