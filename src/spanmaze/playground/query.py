"""From the query of an address to recipes. The names are those of the command's options."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import sqrt

from starlette.datastructures import QueryParams

from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up, whole_number
from spanmaze.boards import choose
from spanmaze.boards.board import Board, Position
from spanmaze.boards.circle import Circle
from spanmaze.boards.masked import Masked, unmasked
from spanmaze.boards.shapes import SHAPES, whole_board
from spanmaze.boards.sizes import parse_position, parse_size
from spanmaze.formats.replay import MAX_PANES
from spanmaze.kernels.randomness import MAX_SEED, choose_seed
from spanmaze.mazes.generate import key_for, make
from spanmaze.mazes.recipe import Recipe
from spanmaze.player.data import MAX_REPLAY_CELLS as MAX_CELLS
from spanmaze.playground.masks import unpack

MAX_SIDE = 400  # room for a long word
MAX_RINGS = int((Circle(MAX_SIDE).counts.cumsum() <= MAX_CELLS).sum()) - 1
MAX_ROOMS = 50
MAX_CORRIDOR = 16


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
    recipes = [_finished(Recipe(board, algorithm, seed, *ends_of(query)), query) for algorithm in algorithms]
    with _field("difficulty"):
        recipes = [replace(recipe, difficulty=query.get("difficulty") or None) for recipe in recipes]
        key_for(recipes[0])  # refuses a board too small to have three difficulties
    return recipes


def ends_of(query: QueryParams) -> tuple[Position | None, Position | None]:
    start, goal = (parse_position(query[name]) if name in query else None for name in ("start", "goal"))
    return start, goal


def _finished(recipe: Recipe, query: QueryParams) -> Recipe:
    with _field("loops"):
        recipe = replace(recipe, loops=_number(query, "loops", 0))
    with _field("corridor"):
        recipe = replace(recipe, corridor=whole_number("the corridor", _number(query, "corridor", 1), 1, MAX_CORRIDOR))
    with _field("rooms"):
        recipe = replace(recipe, rooms=whole_number("rooms", _number(query, "rooms", 0), 0, MAX_ROOMS))
        if recipe.rooms:
            make(recipe, threads=1)  # refuses rooms that find no place
    return recipe


def _number(query: QueryParams, name: str, default: int) -> float:
    text = query.get(name) or default
    try:
        number = float(text)
    except ValueError:
        raise SpanmazeError(f"{name} must be a number, not {text!r}.") from None
    return int(number) if number.is_integer() else number


def board_of(query: QueryParams, picture: bytes | None = None) -> Board:
    """The board with its packed mask if it has one; else fitted to the picture or the word, if any."""
    shape, size, word = query.get("shape") or "square", query.get("size") or None, query.get("word") or None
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
        while (excess := _excess(unmasked(board))) > 1:  # the size that suits it may not suit a page
            board = choose.board(int(_longer_side(board) / excess), shape, mask=picture, word=word)
        return board


def _longer_side(board: Board) -> int:
    return max(parse_size(board.size))


def _excess(board: Board) -> float:
    """How many times too long the sides are."""
    sides = MAX_RINGS if isinstance(board, Circle) else MAX_SIDE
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
