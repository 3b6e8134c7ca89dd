"""From the query of an address to recipes. The names are those of the command's options."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.datastructures import QueryParams

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.boards.board import Board
from spanmaze.boards.sizes import parse_position, parse_size
from spanmaze.boards.square import Square
from spanmaze.kernels.randomness import MAX_SEED, choose_seed
from spanmaze.mazes.recipe import Recipe

MAX_SIDE = 150
MAX_PANES = 4


class FieldError(SpanmazeError):
    """An error that the page can pin to one of its fields."""

    def __init__(self, field: str, cause: SpanmazeError) -> None:
        super().__init__(str(cause))
        self.field = field


def recipes_of(query: QueryParams) -> list[Recipe]:
    """One recipe for each algorithm named."""
    with _field("size"):
        board = _board(query)
    with _field("seed"):
        seed = _seed(query.get("seed", ""))
    with _field("algorithm"):
        algorithms = query.getlist("algorithm") or ["kruskal"]
        if len(algorithms) > MAX_PANES:
            raise TooLargeError(f"at most {MAX_PANES} algorithms can run side by side.")
    start, goal = (parse_position(query[name]) if name in query else None for name in ("start", "goal"))
    return [Recipe(board, algorithm, seed, start, goal) for algorithm in algorithms]


def _board(query: QueryParams) -> Board:
    width, height = parse_size(query.get("size", "20x12"))
    if max(width, height) > MAX_SIDE:
        raise TooLargeError(f"the page shows up to {MAX_SIDE} cells a side. For more, use spanmaze make.")
    return Square(width, height)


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
