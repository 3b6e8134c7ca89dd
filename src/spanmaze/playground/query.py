"""From the query of an address to recipes. The names are those of the command's options."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import sqrt
from typing import Any, cast

from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up
from spanmaze.boards import choose
from spanmaze.boards.board import Board
from spanmaze.boards.circle import Circle
from spanmaze.boards.shapes import SHAPES, ShapeName, whole_board
from spanmaze.boards.sizes import parse_size
from spanmaze.drawing.style import LOOKS, Look
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.generate import make
from spanmaze.mazes.recipe import OPTIONS, Recipe
from spanmaze.mazes.solvers import SOLVERS, SolverName
from spanmaze.player.data import MAX_REPLAY_CELLS, check_size
from spanmaze.player.races import Race, ReplayTooLongError, making, solving
from spanmaze.player.replay import MAX_PANES
from spanmaze.playground.masks import masked

MAX_SIDE = 400  # room for a long word
MAX_RINGS = int((Circle(MAX_SIDE).counts.cumsum() <= MAX_REPLAY_CELLS).sum()) - 1


class Query(dict[str, str]):
    """The values in an address, by name, and the file that was sent with it, if any."""

    def __init__(self, pairs: Iterable[tuple[str, str]], body: bytes | None = None) -> None:
        super().__init__(pairs := list(pairs))
        self.algorithms = [cast(AlgorithmName, value) for name, value in pairs if name == "algorithm"] or ["kruskal"]
        self.solvers = [cast(SolverName, value) for name, value in pairs if name == "solve" and value]
        self.body = body


class FieldError(SpanmazeError):
    """An error that the page can pin to one of its fields."""

    def __init__(self, field: str | None, cause: SpanmazeError) -> None:
        super().__init__(str(cause))
        self.field, self.code, self.values = field, cause.code, cause.values

    def __reduce__(self) -> tuple[Any, ...]:
        return FieldError, (self.field, SpanmazeError(str(self))), vars(self)


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """A block whose errors are pinned to `field`."""
    try:
        yield
    except SpanmazeError as error:
        raise FieldError(field, error) from None


@contextmanager
def recipes_of(query: Query) -> Iterator[list[Recipe]]:
    """One recipe for each algorithm named. An error in the block that makes them is pinned to the option at fault."""
    board = board_of(query)
    with blaming("seed"):
        seed = choose_seed(query.get("seed", ""))
    with blaming("algorithm"):
        _check_panes("algorithm", query.algorithms, ALGORITHMS)
    plain = [Recipe(board, algorithm, seed) for algorithm in query.algorithms]
    options = {name: _option(name, query[name]) for name in OPTIONS if query.get(name)}
    with blaming("floors"):
        _check_floors(board, options.get("floors", 1))
    try:
        yield [replace(recipe, **options) for recipe in plain]
    except SpanmazeError as error:
        field = "replay" if isinstance(error, ReplayTooLongError) else _at_fault(plain, options, error)
        if error.code == "option.whole" and field in OPTIONS:  # the page's own limit may be lower
            error.values["high"] = OPTIONS[field].most_on_page or error.values["high"]
        raise FieldError(field, error) from None


def race_of(query: Query) -> Race:
    """The query's solvers on the maze of its first algorithm; or, if it names none, its algorithms at work."""
    with blaming("solve"):
        _check_panes("solver", query.solvers, SOLVERS)
    with recipes_of(query) as recipes:
        check_size(recipes[0].board)
        return solving(make(recipes[0], threads=1), query.solvers) if query.solvers else making(recipes)


def look_of(query: Query) -> Look:
    with blaming("look"):
        return look_up("look", query.get("look") or "walls", LOOKS)


def _check_panes(kind: str, names: Sequence[str], table: Mapping[Any, object]) -> None:
    if len(names) > MAX_PANES:
        raise TooLargeError(f"at most {{most}} {kind}s can run side by side.", code="panes.many", most=MAX_PANES)
    for name in names:
        look_up(kind, name, table)


def _option(name: str, text: str) -> Any:
    with blaming(name):
        value, most = OPTIONS[name].kind.parse(text), OPTIONS[name].most_on_page
        if most and value > most:
            raise TooLargeError(
                "the page takes {name} up to {most}. For more, use make.", code="option.most", name=name, most=most
            )
        return value


def _check_floors(floor: Board, floors: int) -> None:
    if floors > 1 and floor.cell_count * floors > MAX_REPLAY_CELLS:
        raise TooLargeError(
            "the page shows up to {limit:,} cells on all floors together. Choose fewer floors or a smaller size.",
            code="floors.large",
            limit=MAX_REPLAY_CELLS,
        )


def _at_fault(recipes: list[Recipe], options: dict[str, Any], error: SpanmazeError) -> str | None:
    """The option that brings on `error` when the options are added one by one."""
    added = {}
    for name, value in options.items():
        added[name] = value
        try:
            for recipe in recipes:
                make(replace(recipe, **added), threads=1)
        except SpanmazeError as found:
            if str(found) == str(error):  # any other error is one that a later option mends
                return name
    return None


def board_of(query: Query, picture: bytes | None = None) -> Board:
    """The board with its packed mask if it has one; else fitted to the picture or the word, if any."""
    shape = cast(ShapeName, query.get("shape") or "square")
    size, word = query.get("size") or None, query.get("word") or None
    with blaming("shape"):
        look_up("shape", shape, SHAPES)
    with blaming("size"):
        whole = whole_board(shape, size)
        # A word or a picture only has to fit inside the size, so its board may have far fewer cells.
        is_bound = (word or picture is not None) and not query.get("mask")
        if _longer_side(whole) > MAX_SIDE or (_excess(whole) > 1 and not is_bound):
            raise TooLargeError(
                "the page shows up to 150x150 cells, or as many with at most {side} a side, or {rings} rings. "
                "For more, use spanmaze make.",
                code="size.large",
                side=MAX_SIDE,
                rings=MAX_RINGS,
            )
    if packed := query.get("mask"):
        with blaming("mask"):
            return masked(whole, packed)
    with blaming("word" if picture is None else "picture"):
        board = choose.board(size, shape, mask=picture, word=word)
        while (excess := _excess(board.base)) > 1:  # shrink it until a page can show it
            board = choose.board(int(_longer_side(board) / excess), shape, mask=picture, word=word)
        return board


def _longer_side(board: Board) -> int:
    return max(parse_size(board.size))


def _excess(board: Board) -> float:
    """The factor by which the sides must shrink for a page to show the board: at most 1 if it fits."""
    sides = MAX_RINGS if board.is_round else MAX_SIDE
    return max(sqrt(board.cell_count / MAX_REPLAY_CELLS), _longer_side(board) / sides)
