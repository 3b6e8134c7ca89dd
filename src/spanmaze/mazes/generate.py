"""From a recipe to its maze, or to the trace of its making."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import Unpack

import numpy as np

from spanmaze.base.arrays import Flags, sealed
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report, tracked, unwatched
from spanmaze.boards.board import Board, Position
from spanmaze.graphs.trace import Trace, events_of
from spanmaze.kernels.choice import repeated
from spanmaze.kernels.randomness import MAX_SEED, branch, choose_seed, key_of, seeds_from
from spanmaze.kernels.threads import Executor, thread_count
from spanmaze.mazes import difficulty as hardness
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.endpoints import ends_for
from spanmaze.mazes.events import Events
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import OwnGenerator, OwnSolver, name_of
from spanmaze.mazes.recipe import ROOMS, Recipe, RecipeOptions
from spanmaze.mazes.rooms import place_rooms
from spanmaze.mazes.search import Search
from spanmaze.mazes.solvers import SolverName, solver_for
from spanmaze.mazes.twins import Job

MAX_SERIES = 100_000  # mazes
_ENDS = 2**61 + 1  # the label of the random stream that places the ends
_BYTES_TO_FINISH = 120  # a cell
_SURELY_FITS = 10_000  # cells: too few to ask the system about its memory and processors


@checked
def generate(
    board: Board,
    algorithm: AlgorithmName | OwnGenerator = "kruskal",
    seed: int | str | None = None,
    *,
    threads: int | None = None,
    executor: Executor | None = None,
    **options: Unpack[RecipeOptions],
) -> Maze:
    """A new maze. `options` are those of `Recipe`; without any that add loops, the maze is perfect.

    A seed may be text, such as a world's name. Without one, one is drawn. Its number is kept in `maze.recipe.seed`.

    >>> from spanmaze import Square
    >>> generate(Square(20, 12), "prim", seed=7).inspect().perfect
    True
    """
    return _make(Recipe._of_right_types(board=board, algorithm=algorithm, seed=seed, **options), threads, executor)


@checked
def generate_many(
    board: Board,
    count: int,
    algorithm: AlgorithmName | OwnGenerator = "kruskal",
    seed: int | str | None = None,
    *,
    threads: int | None = None,
    **options: Unpack[RecipeOptions],
) -> Iterator[Maze]:
    """`count` mazes, made as they are asked for. Each has a seed of its own, which follows from `seed`."""
    recipe = Recipe(board, algorithm, choose_seed(seed), **options)
    return (_make(replace(recipe, seed=own), threads, None) for own in series_seeds(recipe, count))


def series_seeds(recipe: Recipe, count: int) -> list[int]:
    """The seed of each maze in a series, from the recipe's."""
    return seeds_from(recipe.seed, whole_number("the number of mazes", count, 1, MAX_SERIES))


@checked
def make(recipe: Recipe, *, threads: int | None = None, executor: Executor | None = None) -> Maze:
    """The maze of a recipe. Kruskal's blocks on a square board run on `executor`, if there is one."""
    return _make(recipe, threads, executor)


def _make(recipe: Recipe, threads: int | None, executor: Executor | None) -> Maze:
    is_large = recipe.board.cell_count > _SURELY_FITS
    workers = thread_count(threads) if is_large or threads is not None else 1
    if is_large:
        check(recipe)
    key = key_for(recipe)
    report("Removing walls", 0)
    passages, (start, *goals) = _carve(recipe, key, workers, executor), recipe.ends
    report("Removing walls", 1)
    if recipe.endpoints != "corners":
        start, *goals = ends_for(recipe.endpoints, recipe.board, passages, branch(key, _ENDS))
    gaps = () if recipe.closed or recipe.endpoints == "micromouse" else recipe.board.gaps_for(start, goals[0])
    return Maze._of_recipe(recipe, sealed(passages), start, tuple(goals), gaps, _room_cells(recipe, key))


def _room_cells(recipe: Recipe, key: np.uint64) -> tuple[tuple[Position, ...], ...]:
    """The cells of each room that a recipe clears."""
    if not recipe.rooms:
        return ()
    rooms = place_rooms(recipe.board, recipe.rooms, ROOMS.key(key))
    place_rooms.cache_clear()  # or it would keep the board alive
    return tuple([tuple(recipe.board.positions(np.sort(cells))) for cells in rooms])


def check(recipe: Recipe) -> None:
    """Refuse a recipe that this machine's memory cannot hold."""
    job, finishing = Job(recipe.board), _BYTES_TO_FINISH * recipe.board.cell_count * bool(recipe.finishes)
    way_out = f"Choose a smaller size{', or write a store: -o maze.zarr' * (recipe.works_in_blocks and not finishing)}."
    carving = recipe.method.way_to(job).memory(job)
    require_memory(carving + finishing, f"a maze on {recipe.board:a}", way_out)


@checked
def trace(recipe: Recipe | Maze, algorithm: SolverName | OwnSolver | None = None) -> Events:
    """Every event in the making of a recipe's spanning tree, or in the solving of a maze by `algorithm`.

    >>> from spanmaze import Square
    >>> trace(Recipe(Square(2, 1), "prim", seed=1))
    reach (0, 1)
    frontier (0, 0) | (0, 1)
    look (0, 0) | (0, 1)
    open (0, 0) | (0, 1)
    reach (0, 0)
    """
    board = recipe.board
    run: Callable[[Trace], object]
    if isinstance(recipe, Maze):
        run = partial(solver_for(algorithm or "bfs").tell, recipe)
    elif algorithm is None:
        run = partial(recipe.method.plain, board.graph, board.cell_at(recipe.ends[0]), key_for(recipe))
    else:
        raise SpanmazeError("a recipe names its own algorithm. To trace a solver, pass a maze.")
    return Events.of(events_of(run, 8 * board.wall_count + 8), board)


def key_for(recipe: Recipe) -> np.uint64:
    """The key of the maze's random numbers: the seed's own, or that of its first candidate in the band."""
    key: np.uint64 = key_of(recipe.seed)
    if recipe.difficulty is None:
        return key
    start, goal = recipe.ends
    like_it = replace(recipe, seed=0, start=start, goal=goal, difficulty=None, weave=0, floors=1)
    sample = _sample.__wrapped__ if callable(recipe.algorithm) else _sample  # a user's function may have changed since
    in_band = hardness.band(recipe.difficulty, sample(like_it))
    candidates = (branch(key, number) for number in itertools.count())
    return next(candidate for candidate in candidates if in_band(_score(recipe, candidate)))


@lru_cache(maxsize=64)
def _sample(recipe: Recipe) -> list[float]:
    """The scores of some fixed mazes. They do not depend on the user's seed, so neither do the bands."""
    numbers = tracked("Weighing difficulty", range(hardness.SAMPLE), hardness.SAMPLE)
    with repeated(hardness.SAMPLE):
        return [_score(recipe, key_of(MAX_SEED + 1 + number)) for number in numbers]


def _score(recipe: Recipe, key: np.uint64) -> float:
    with unwatched():
        search = Search(recipe.board, _carve(recipe, key, 1))
    start, goal = map(recipe.board.cell_at, recipe.ends)
    route = search.route(start, [goal])
    if route is None:
        raise SpanmazeError(f"{name_of(recipe.algorithm)} made a maze with no route, which has no difficulty.")
    return hardness.score(search, route)


def _carve(recipe: Recipe, key: np.uint64, threads: int, executor: Executor | None = None) -> Flags:
    board = recipe.board
    job = Job(board, board.number_of(*recipe.ends[0]), key, threads, executor)
    passages = recipe.method.carve(job)
    for name, finish in recipe.finishes:
        passages = finish.apply(board, passages, getattr(recipe, name), finish.key(key))
    return passages
