"""Run the algorithms of a replay, each once. A page and a GIF only draw the race that results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices, Weights
from spanmaze.base.errors import TooLargeError
from spanmaze.boards.board import Board
from spanmaze.graphs.search import distances
from spanmaze.graphs.trace import CUT_OFF, ISLAND, LOOP, ROUTE, Trace, events_of
from spanmaze.kernels.choice import repeated
from spanmaze.kernels.randomness import weights
from spanmaze.mazes.algorithms import Story
from spanmaze.mazes.generate import key_for, make
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import OwnSolver, name_of
from spanmaze.mazes.recipe import Recipe
from spanmaze.mazes.solvers import SolverName, solver_for
from spanmaze.mazes.walks import fault_in_route

MAX_EVENTS = 1_500_000  # of one run


class ReplayTooLongError(TooLargeError):
    """A run with more events than a replay can hold."""


class Ending(NamedTuple):
    """How a run came out.

    A generator's kind is "perfect" or "flawed". A solver's is "shortest" or "longer" for a route; "none" or "island"
    if it gave none; and the kind of the `Fault` if what it gave is no route.
    """

    kind: str
    sound: int | None = None  # of a faulty route: how many of its cells come before the fault
    cells: Sequence[int] = ()  # where the fault is


class Run(NamedTuple):
    name: str
    is_own: bool  # whether it is a user's function, whose name may be any text
    story: Story
    events: Indices
    ending: Ending

    def subjects(self, kind: int) -> Indices:
        """The wall or the cell of each event of one kind."""
        return np.asarray(self.events[self.events[:, 0] == kind, 1])


class Race(NamedTuple):
    title: str
    maze: Maze  # as it is before the runs: for generators, with every wall standing
    runs: list[Run]
    is_solving: bool = False
    shortest: int | None = None  # the moves of a shortest route, if solvers race and there is one
    weights: Weights | None = None  # of the walls, if a generator compares them as it goes
    finishes: bool = False  # whether rooms or loops are added afterwards
    seed: int | None = None  # of generators

    @property
    def widest(self) -> Maze:
        """The maze with every wall removed that a run may go through."""
        return self.maze if self.is_solving else replace(self.maze, passages=~self.maze.passages)


def making(recipes: Sequence[Recipe]) -> Race:
    """Generators at work on one board. The recipes differ only in algorithm."""
    first = recipes[0]
    board, (start, goal) = first.board, first.ends
    if first.finishes:
        make(first, threads=1)  # refuses rooms that do not fit
    keys = [key_for(recipe) for recipe in recipes]
    runs = [_making(recipe, key) for recipe, key in zip(recipes, keys, strict=True)]
    weighing = [key for run, key in zip(runs, keys, strict=True) if run.story.compares_weights]
    return Race(
        f"{board}, seed {first.seed}".replace(" board", " maze"),
        Maze(board, np.zeros(board.wall_count, np.bool_), start, (goal,), board.gaps_for(start, goal)),
        runs,
        weights=weights(weighing[0], board.wall_count) if weighing else None,
        finishes=bool(first.finishes),
        seed=first.seed,
    )


def solving(maze: Maze, solvers: Sequence[SolverName | OwnSolver]) -> Race:
    """Solvers at work on one maze."""
    route = maze.route()
    shortest = len(route.cells) - 1 if route else None
    return Race(maze.title, maze, [_solving(maze, solver, shortest) for solver in solvers], True, shortest)


def _making(recipe: Recipe, key: np.uint64) -> Run:
    board, method, name = recipe.board, recipe.method, name_of(recipe.algorithm)
    root = board.cell_at(recipe.ends[0])
    slowness = 1.0
    if method.wanders:
        farthest = int(distances(board.graph, np.ones(board.wall_count, np.bool_), root).max())
        if farthest**2 > MAX_EVENTS:
            raise _too_long(name, board)
        slowness += 2 * farthest**2 / board.cell_count  # a walk passes each cell many times
    with repeated(slowness):
        events = _bounded(partial(method.plain, board.graph, root, key), name, board)
    ending = Ending("flawed" if np.isin(events[:, 0], (LOOP, CUT_OFF)).any() else "perfect")
    return Run(name, callable(recipe.algorithm), method.story, events, ending)


def _solving(maze: Maze, solver: SolverName | OwnSolver, shortest: int | None) -> Run:
    row, is_own = solver_for(solver), callable(solver)
    name = name_of(solver) if is_own else name_of(solver).lower()
    events = _bounded(partial(row.tell, maze), name, maze.board)
    route = events[events[:, 0] == ROUTE, 1].astype(np.int64)
    if not len(route):
        ending = Ending("island" if ISLAND in events[:, 0] else "none")
    elif fault := fault_in_route(maze, route):
        ending = Ending(fault.kind, fault.step, [maze.board.cell_at(position) for position in fault.cells])
    else:
        ending = Ending("shortest" if len(route) - 1 == shortest else "longer")
    return Run(name, is_own, row.story, events, ending)


def _bounded(run: Callable[[Trace], object], name: str, board: Board) -> Indices:
    """The events of a run, if a replay can hold them. Its trace has that size from the start, so it runs once."""

    def checked(trace: Trace) -> None:
        run(trace)
        if trace.length[0] > MAX_EVENTS:
            raise _too_long(name, board)

    return events_of(checked, MAX_EVENTS).copy()


def _too_long(name: str, board: Board) -> ReplayTooLongError:
    return ReplayTooLongError(
        "{name} takes too many steps on {board:a} for a replay, which holds {limit:,} events. "
        "Choose a smaller or wider board, or another algorithm.",
        code="replay.long",
        name=name,
        board=board,
        limit=MAX_EVENTS,
    )
