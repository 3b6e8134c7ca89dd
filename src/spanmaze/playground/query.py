"""From the query of an address to recipes. The names are those of the command's options."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import sqrt
from typing import cast

from starlette.datastructures import QueryParams

from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up
from spanmaze.boards import choose
from spanmaze.boards.board import Board, Position
from spanmaze.boards.circle import Circle
from spanmaze.boards.masked import Masked
from spanmaze.boards.shapes import SHAPES, ShapeName, whole_board
from spanmaze.boards.sizes import parse_position, parse_size
from spanmaze.kernels.randomness import MAX_SEED, choose_seed
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.generate import make
from spanmaze.mazes.recipe import OPTIONS, Recipe
from spanmaze.player.data import MAX_REPLAY_CELLS as MAX_CELLS
from spanmaze.player.replay import MAX_PANES
from spanmaze.playground.masks import unpack

MAX_SIDE = 400  # room for a long word
MAX_RINGS = int((Circle(MAX_SIDE).counts.cumsum() <= MAX_CELLS).sum()) - 1


class FieldError(SpanmazeError):
    """An error that the page can pin to one of its fields."""

    def __init__(self, field: str, cause: SpanmazeError) -> None:
        super().__init__(str(cause))
        self.field = field


def recipes_of(query: QueryParams) -> list[Recipe]:
    """One recipe for each algorithm named."""
    board = board_of(query)
    with _field("seed"):
        seed = _seed(query.get("seed", ""))
    with _field("algorithm"):
        algorithms = query.getlist("algorithm") or ["kruskal"]
        if len(algorithms) > MAX_PANES:
            raise TooLargeError(f"at most {MAX_PANES} algorithms can run side by side.")
    return [_with_options(Recipe(board, cast(AlgorithmName, algorithm), seed), query) for algorithm in algorithms]


def ends_of(query: QueryParams) -> tuple[Position | None, Position | None]:
    start, goal = (parse_position(query[name]) if name in query else None for name in ("start", "goal"))
    return start, goal


def _with_options(recipe: Recipe, query: QueryParams) -> Recipe:
    """The options go on one by one, so that a refusal can be pinned to its field. Finishes come before the tree's."""
    for name, option in sorted(OPTIONS.items(), key=lambda pair: pair[1].shapes_tree):
        if text := query.get(name):
            with _field(name):
                recipe = replace(recipe, **{name: (value := option.kind.parse(text))})
                if option.most_on_page and value > option.most_on_page:
                    raise TooLargeError(f"the page takes {name} up to {option.most_on_page}. For more, use make.")
                make(recipe, threads=1)  # refuses, for one, rooms that find no place
    return recipe


def board_of(query: QueryParams, picture: bytes | None = None) -> Board:
    """The board with its packed mask if it has one; else fitted to the picture or the word, if any."""
    shape, size, word = (
        cast(ShapeName, query.get("shape") or "square"),
        query.get("size") or None,
        query.get("word") or None,
    )
    with _field("shape"):
        look_up("shape", shape, SHAPES)
    with _field("size"):
        whole = whole_board(shape, size)
        # For a word or a picture the size is only a bound, and a flat one needs few of those cells.
        is_bound = (word or picture is not None) and not query.get("mask")
        if _longer_side(whole) > MAX_SIDE or (_excess(whole) > 1 and not is_bound):
            raise TooLargeError(
                f"the page shows up to 150x150 cells, or as many with at most {MAX_SIDE} a side, "
                f"or {MAX_RINGS} rings. For more, use spanmaze make."
            )
    if packed := query.get("mask"):
        with _field("mask"):
            return Masked(whole, unpack(packed, whole.cell_count))
    with _field("word" if picture is None else "picture"):
        board = choose.board(size, shape, mask=picture, word=word)
        while (excess := _excess(board.base)) > 1:  # the size that suits it may not suit a page
            board = choose.board(int(_longer_side(board) / excess), shape, mask=picture, word=word)
        return board


def _longer_side(board: Board) -> int:
    return max(parse_size(board.size))


def _excess(board: Board) -> float:
    """How many times too long the sides are."""
    sides = MAX_RINGS if board.is_round else MAX_SIDE
    return max(sqrt(board.cell_count / MAX_CELLS), _longer_side(board) / sides)


def _seed(text: str) -> int:
    if not re.fullmatch(r"\s*\d{1,30}\s*", text):
        raise SpanmazeError(f"the seed must be a whole number from 0 to {MAX_SEED}.")
    return choose_seed(int(text))


@contextmanager
def _field(name: str) -> Iterator[None]:
    try:
        yield
    except SpanmazeError as error:
        raise FieldError(name, error) from None
