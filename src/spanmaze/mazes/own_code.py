"""Run a generator or a solver that the user wrote in plain Python, and turn what it does into arrays and events.

Only a function is ever run, never a name: so no saved maze and no address can cause code to be loaded.
"""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import replace
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import TYPE_CHECKING, Any, TypeAlias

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


class Mistake(SpanmazeError):
    """The user's function gave something that makes no sense. `cells` are those that it concerns."""

    def __init__(self, function: Callable[..., Any], what: str, cells: Iterable[Position] = ()) -> None:
        super().__init__(f"{name_of(function)} {what}")
        self.cells = list(cells)


def name_of(algorithm: str | Callable[..., Any]) -> str:
    """What to call a built-in algorithm or a function in a title or a message."""
    return algorithm if isinstance(algorithm, str) else getattr(algorithm, "__name__", "your function").strip("<>")


def most_yields(board: Board) -> int:
    """How often a function may yield before it is taken to be endless: enough for a random walk to get everywhere."""
    return 10_000 + 1000 * board.cell_count


def walls_removed(function: OwnGenerator, board: Board, rng: Random) -> Iterator[int]:
    """The number of each wall, as the generator yields it."""
    wall_of: dict[Any, int] = board.wall_numbers
    pairs = function(board.fresh(), rng)
    if pairs is None and not wall_of:
        return
    if not isinstance(pairs, Iterable):
        raise Mistake(function, f"returned {shown(pairs)}. To remove the wall between two cells, write: yield a, b")
    for count, pair in enumerate(pairs):
        try:
            a, b = map(tuple, pair)
            wall = wall_of.get((a, b), wall_of.get((b, a)))
        except (TypeError, ValueError):
            raise Mistake(function, f"yielded {shown(pair)}, which is not two cells. Write: yield a, b") from None
        if wall is None:
            cells = [_cell(function, board, end, "yielded") for end in (a, b)]
            raise Mistake(function, f"yielded {cells[0]} and {cells[1]}, which have no wall between them.", cells)
        if count == most_yields(board):
            raise Mistake(function, f"does not end: it has yielded {count:,} times on a {board}.")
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
    board, _ = maze.board, (maze.start_cell(), maze.goal_cells())
    route = function(replace(maze, board=board.fresh()))
    if isinstance(route, Generator):
        route = _followed(function, route, board, trace)
    if route is None:
        return np.empty(0, np.int64)
    if not isinstance(route, Iterable) or isinstance(route, str | AbstractSet | Mapping):
        raise Mistake(function, f"returned {shown(route)}. Return a list of cells, or None if there is no route.")
    return np.array(
        [board.number_of(*_cell(function, board, cell, "returned a route with")) for cell in route], np.int64
    )


def checked_route(function: OwnSolver, maze: "Maze") -> Indices:
    """Like `solve`, but what is no route is refused."""
    cells = solve(function, maze, None)
    if len(cells) and (fault := fault_in_route(maze, cells)):
        raise Mistake(function, f"returned a route that {fault.what}.", fault.cells)
    return cells


def _followed(function: OwnSolver, steps: Generator[Any, None, Any], board: Board, trace: Trace | None) -> Any:
    """What the solver returns, once each cell that it yields has been noted."""
    for _ in range(most_yields(board)):
        try:
            looked_at = next(steps)
        except StopIteration as end:
            return end.value
        record(trace, VISIT, board.number_of(*_cell(function, board, looked_at, "yielded")))
    raise Mistake(function, f"does not end: it has yielded {most_yields(board):,} times on a {board}.")


def _cell(function: Callable[..., Any], board: Board, cell: Any, how: str) -> Position:
    try:
        return board.checked(cell)
    except ValueError:
        raise Mistake(function, f"{how} {shown(cell)}, which is no cell of the {board}.") from None


def blame(error: BaseException, files: Collection[str]) -> str | None:
    """The error in one sentence, with the last line of the user's `files` that it came through, if there is one."""
    places = [(frame.filename, frame.lineno, frame.line) for frame in extract_tb(error.__traceback__)]
    said = str(error)
    if isinstance(error, SyntaxError):
        places, said = [*places, (error.filename or "", error.lineno, error.text)], error.msg
    for file, number, line in reversed(places):
        if file in files:
            where = f"{Path(file).name}, line {number}" + (f" ({line.strip()})" if line else "")
            return f"{where}: {type(error).__name__}{': ' * bool(said)}{said}"
    return None
