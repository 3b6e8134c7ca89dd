"""From the options to the file."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath
from spanmaze.base.fonts import DEFAULT_FONT, open_font
from spanmaze.base.phrases import Phrases, file_of
from spanmaze.boards.shapes import SHAPES, ShapeName
from spanmaze.book import pages
from spanmaze.book.contents import Contents
from spanmaze.book.front import Front, front_pages
from spanmaze.book.layout import Pagination, parse_trim
from spanmaze.book.levels import parse_levels
from spanmaze.book.outlined import silhouettes
from spanmaze.book.own import own_mazes
from spanmaze.book.press import Press
from spanmaze.book.saving import check_outputs, write_book
from spanmaze.drawing.pdf import Document
from spanmaze.drawing.style import Look, Style
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.maze import Maze

COUNT, TRIM = 50, "8.5x11"
LONGEST_TITLE = 200


@dataclass(frozen=True)
class Book:
    """What was written. `puzzles[0]` is maze 1. `notes` names each silhouette or word that misses its level."""

    seed: int
    pages: int
    puzzles: tuple[Maze, ...]
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<book of {len(self.puzzles)} puzzles on {self.pages} pages, seed {self.seed}>"


@checked
def make_book(
    path: FilePath,
    count: int | None = None,
    *,
    title: str | None = None,
    author: str | None = None,
    language: FilePath = "en",
    trim: str = TRIM,
    per_page: int = 1,
    level: str | None = None,
    shape: ShapeName | Sequence[ShapeName] | None = None,
    mask: FilePath | Sequence[FilePath] = (),
    word: str | Sequence[str] = (),
    mazes: Sequence[Maze | FilePath] = (),
    look: Look = "walls",
    algorithm: AlgorithmName | None = None,
    font: FilePath | None = None,
    seed: int | str | None = None,
    save: FilePath | None = None,
) -> Book:
    """Write a puzzle book as PDF, whole or not at all. The same options and seed give the same bytes.

    Each of `mask`, `word` and `mazes` is one of the `count` puzzles. `save` is a folder for every puzzle as JSON.
    """
    masks = [mask] if isinstance(mask, str | os.PathLike) else list(mask)
    names = [word] if isinstance(word, str) else list(word)
    style = Style(look=look, language=str(file_of(language)))
    words, seed = style.words, choose_seed(seed)
    count = _count(count, len(masks) + len(names), len(mazes))
    layout = Pagination(parse_trim(trim), count, per_page, words.right_to_left)
    inputs = [font and Path(font), file_of(language), *map(Path, masks)]
    check_outputs(path, save, count, [*inputs, *(each for each in mazes if not isinstance(each, Maze))])
    if algorithm is not None:
        look_up("algorithm", algorithm, ALGORITHMS)
    title = _checked_text("title", words.say("title") if title is None else title, font)
    author = None if author is None else _checked_text("author", author, font)
    fonts = {"text": _font_for(words, font)} | ({"title": Path(font)} if font else {})

    levels = None if level is None else parse_levels(level)
    contents = Contents(style, levels, _shapes(shape), algorithm, silhouettes(masks, names, font), own_mazes(mazes))
    puzzles, notes = contents.puzzles(layout, seed)

    press = Press(Document(layout.size, title, fonts), words, style)
    press.document.describe_book(author, words.language, words.right_to_left)
    front_pages(press, layout, Front(title, author, levels, puzzles), seed)
    pages.puzzle_pages(press, layout, puzzles)
    pages.answer_pages(press, layout, puzzles)
    made = tuple(puzzle.maze for puzzle in puzzles)
    write_book(path, press.document.to_bytes(), save, made)
    return Book(seed, layout.pages, made, tuple(notes))


def _count(count: int | None, outlines: int, own: int) -> int:
    """The number of puzzles. By default, a book with the user's own mazes has only the puzzles that they named."""
    named = outlines + own
    if count is None:
        return named if own else max(COUNT, named)
    if 0 < count < named:
        raise SpanmazeError(f"the mazes, masks and words are {named} puzzles, and the count is only {count}. Raise it.")
    return count


def _checked_text(role: str, typed: str, font: FilePath | None) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not text:
        raise SpanmazeError(f"the {role} is empty. Give one, or leave --{role} out.")
    if len(text) > LONGEST_TITLE:
        raise SpanmazeError(f"the {role} has {len(text):,} letters. Shorten it to {LONGEST_TITLE}.")
    open_font(font, text)
    return text


def _font_for(words: Phrases, font: FilePath | None) -> Path:
    """Our font, or the user's for a language whose letters ours lacks."""
    letters = "".join(words.texts.values()).replace("{", "").replace("}", "") + "0123456789"
    try:
        open_font(None, letters)
    except SpanmazeError:
        open_font(font, letters)
        return Path(font or DEFAULT_FONT)
    return DEFAULT_FONT


def _shapes(mix: str | Sequence[str] | None) -> list[str] | None:
    if mix is None:
        return None
    names = (mix if isinstance(mix, str) else ",".join(mix)).replace(",", " ").split()
    return [look_up("shape", name, SHAPES).shape for name in names or [""]]
