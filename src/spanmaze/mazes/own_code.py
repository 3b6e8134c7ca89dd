"""Run a generator or a solver that the user wrote in plain Python, and turn what it does into arrays and events.

Only a function is ever run, never a name: so no saved maze and no address can cause code to be loaded.
"""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import replace
from inspect import signature
from linecache import getline
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.boards.board import Board, Position
from spanmaze.graphs.trace import CUT_OFF, LOOK, LOOP, OPEN, VISIT, Trace, record
from spanmaze.graphs.union_find import find, singletons, union
from spanmaze.mazes.walks import fault_in_route

if TYPE_CHECKING:
    from spanmaze.mazes.maze import Maze

OwnGenerator: TypeAlias = Callable[[Board, Random], Iterable[tuple[Position, Position]]]
OwnSolver: TypeAlias = Callable[[Any], Any]

UNRECORDED_YIELDS = 3_000_000  # more for a solver that nobody watches, as they take no memory


class Place(NamedTuple):
    """A line of the user's code."""

    file: str
    line: int
    code: str

    @classmethod
    def at(cls, file: str, line: int) -> "Place":
        return cls(file, line, getline(file, line).strip())

    def __str__(self) -> str:
        is_cell = "ipykernel_" in self.file or self.file.startswith("<ipython")  # a notebook makes up a file's name
        where = f"line {self.line} of its cell" if is_cell else f"{Path(self.file).name}, line {self.line}"
        return where + (f" ({self.code})" if self.code else "")


class Mistake(SpanmazeError):
    """The user's function gave something that makes no sense. `cells` are those that it concerns."""

    def __init__(self, function: Callable[..., Any], what: str, cells: Iterable[Position] = ()) -> None:
        super().__init__(f"{name_of(function)} {what}")
        self.cells = list(cells)


class Endless(Mistake):
    """The user's function goes on yielding. `place` is its last yield."""

    def __init__(self, function: Callable[..., Any], steps: Any, count: int, board: Board) -> None:
        while getattr(getattr(steps, "gi_yieldfrom", None), "gi_frame", None):
            steps = steps.gi_yieldfrom
        frame = getattr(steps, "gi_frame", None)
        self.place = Place.at(frame.f_code.co_filename, frame.f_lineno) if frame else None
        where = f", last at {self.place}" if self.place else ""
        super().__init__(function, f"does not end: it has yielded {count:,} times on {board:a}{where}.")


def name_of(algorithm: str | Callable[..., Any]) -> str:
    """What to call a built-in algorithm or a function in a title or a message."""
    return algorithm if isinstance(algorithm, str) else getattr(algorithm, "__name__", "your function").strip("<>")


def takes(function: Callable[..., Any], count: int) -> bool:
    """Whether it can be called with so many arguments, as far as can be told."""
    try:
        signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # it is written in C
        pass
    return True


def _called(function: Callable[..., Any], parameters: str, *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except TypeError:
        if takes(function, len(arguments)):
            raise
        raise Mistake(function, f"takes the wrong arguments. Write: def {name_of(function)}({parameters})") from None


def most_yields(board: Board) -> int:
    """How often a function may yield before it is taken to be endless: enough for a random walk to get everywhere."""
    return 10_000 + 1000 * board.cell_count


def walls_removed(function: OwnGenerator, board: Board, rng: Random) -> Iterator[int]:
    """The number of each wall, as the generator yields it."""
    wall_of: dict[Any, int] = board.wall_numbers
    pairs = _called(function, "board, rng", board.fresh(), rng)
    if pairs is None and not wall_of:
        return
    if not isinstance(pairs, Iterable):
        raise Mistake(function, f"returned {shown(pairs)}. To remove the wall between two cells, write: yield a, b")
    most = most_yields(board)
    for count, pair in enumerate(pairs):
        try:
            a, b = map(tuple, pair)
            wall = wall_of[a, b] if (a, b) in wall_of else wall_of.get((b, a))
        except (TypeError, ValueError):
            raise Mistake(function, f"yielded {shown(pair)}, which is not two cells. Write: yield a, b") from None
        if wall is None:
            cells = [_cell(function, board, end, "yielded") for end in (a, b)]
            raise Mistake(function, f"yielded {cells[0]} and {cells[1]}, which have no wall between them.", cells)
        if count == most:
            raise Endless(function, pairs, count, board)
        yield wall


def carve(function: OwnGenerator, board: Board, rng: Random, trace: Trace | None) -> Flags:
    """For each wall, whether the generator removes it. Its maze need not be perfect: the trace says where not."""
    passages, walls = np.zeros(board.wall_count, np.bool_), list(dict.fromkeys(walls_removed(function, board, rng)))
    passages[walls] = True
    if trace is not None:
        regions = singletons(board.cell_count)
        for wall in walls:
            record(trace, LOOK, wall)
            joins = union(regions, board.graph.ends[wall, 0], board.graph.ends[wall, 1], trace)
            record(trace, OPEN, wall)
            if not joins:
                record(trace, LOOP, wall)
        roots = np.array([find(regions, cell, None) for cell in range(board.cell_count)])
        for cell in np.flatnonzero(roots != np.bincount(roots).argmax()).tolist():
            record(trace, CUT_OFF, cell)
    return passages


def solve(function: OwnSolver, maze: "Maze", trace: Trace | None) -> Indices:
    """The cells of the route that the solver returns, or none. They are on the board, but may be no route."""
    return cells_of(function, maze.board, answer(function, maze, trace))


def answer(function: OwnSolver, maze: "Maze", trace: Trace | None) -> Any:
    """Whatever the solver returns."""
    board, _ = maze.board, (maze.start_cell(), maze.goal_cells())
    route = _called(function, "maze", replace(maze, board=board.fresh()))
    return _followed(function, route, board, trace) if isinstance(route, Generator) else route


def cells_of(function: OwnSolver, board: Board, route: Any) -> Indices:
    """The numbers of the cells in a solver's answer."""
    if route is None:
        return np.empty(0, np.int64)
    if not isinstance(route, Iterable) or isinstance(route, str | AbstractSet | Mapping):
        raise Mistake(function, f"returned {shown(route)}. Return a list of cells, or None if there is no route.")
    number = _numbering(function, board, "returned a route with")
    return np.array([number(cell) for cell in route], np.int64)


def checked_route(function: OwnSolver, maze: "Maze") -> Indices:
    """Like `solve`, but what is no route is refused."""
    cells = solve(function, maze, None)
    if len(cells) and (fault := fault_in_route(maze, cells)):
        raise Mistake(function, f"returned a route that {fault.what}.", fault.cells)
    return cells


def _followed(function: OwnSolver, steps: Generator[Any, None, Any], board: Board, trace: Trace | None) -> Any:
    """What the solver returns, once each cell that it yields has been noted."""
    number, most = _numbering(function, board, "yielded"), most_yields(board) + UNRECORDED_YIELDS * (trace is None)
    for _ in range(most):
        try:
            looked_at = next(steps)
        except StopIteration as end:
            return end.value
        record(trace, VISIT, number(looked_at))
    raise Endless(function, steps, most, board)


def _numbering(function: OwnSolver, board: Board, how: str) -> Callable[[Any], int]:
    """A function from a cell to its number. It checks each cell once, as a random walk comes back many times."""
    known: dict[Position, int] = {}

    def number(cell: Any) -> int:
        try:
            return known[cell]
        except (KeyError, TypeError):
            position = _cell(function, board, cell, how)
            return known.setdefault(position, board.number_of(*position))

    return number


def _cell(function: Callable[..., Any], board: Board, cell: Any, how: str) -> Position:
    try:
        return board.checked(cell)
    except ValueError:
        raise Mistake(function, f"{how} {shown(cell)}, which is no cell of the {board}.") from None


def blame(error: BaseException, files: Collection[str]) -> str | None:
    """The error in one sentence, with the last line of the user's `files` that it came through, if there is one."""
    places = [place for place in places_of(error) if place.file in files]
    return f"{places[-1]}: {told(error)}" if places else None


def places_of(error: BaseException) -> list[Place]:
    """The lines that an error came through, outermost first."""
    places = [Place(frame.filename, frame.lineno or 0, frame.line or "") for frame in extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append(Place(error.filename or "", error.lineno or 0, (error.text or "").strip()))
    return places


def told(error: BaseException) -> str:
    """An error's kind and its message."""
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {said}" if said else type(error).__name__
