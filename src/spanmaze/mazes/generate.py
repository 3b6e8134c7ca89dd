"""From a recipe to its maze, or to the trace of its making."""

from dataclasses import replace
from functools import lru_cache
from itertools import count

import numpy as np

from spanmaze.base.arrays import Indices, sealed
from spanmaze.base.checks import checked
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report, tracked, watch_progress
from spanmaze.boards.board import Board, Position
from spanmaze.boards.square import Square
from spanmaze.graphs.trace import events_of
from spanmaze.kernels.randomness import MAX_SEED, branch, choose_seed, key_of
from spanmaze.kernels.threads import Executor, thread_count
from spanmaze.mazes import difficulty as hardness
from spanmaze.mazes import finishes
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

_ROOMS, _LOOPS = 2**62, 2**62 + 1  # labels of random streams; candidates count up from 0


@checked
def generate(
    board: Board,
    algorithm: str = "kruskal",
    seed: int | None = None,
    *,
    start: Position | None = None,
    goal: Position | None = None,
    difficulty: str | None = None,
    loops: float = 0,
    rooms: int = 0,
    corridor: int = 1,
    threads: int | None = None,
    executor: Executor | None = None,
) -> Maze:
    """Make a maze: a perfect one, unless it has `loops` or `rooms`.

    Without a seed one is drawn, and kept in `maze.recipe.seed`.

    >>> from spanmaze import Square
    >>> generate(Square(20, 12), "prim", seed=7).inspect().perfect
    True
    """
    recipe = Recipe(board, algorithm, choose_seed(seed), start, goal, difficulty, loops, rooms, corridor)
    return make(recipe, threads=threads, executor=executor)


@checked
def make(recipe: Recipe, *, threads: int | None = None, executor: Executor | None = None) -> Maze:
    """The maze of a recipe. Kruskal's blocks on a square board run on `executor`, if there is one."""
    workers = thread_count(threads)
    check(recipe)
    key = key_for(recipe)
    report("Removing walls", 0)
    return _carve(recipe, key, workers, executor)


def check(recipe: Recipe) -> None:
    """Refuse a recipe that this machine's memory cannot hold."""
    finishing = finishes.BYTES_A_CELL * recipe.board.cell_count if recipe.rooms or recipe.loops else 0
    storable = recipe.algorithm == "kruskal" and isinstance(recipe.board, Square) and not finishing
    way_out = f"Choose a smaller size{', or write a store: -o maze.zarr' * storable}."
    require_memory(
        finishing + ALGORITHMS[recipe.algorithm].memory(recipe.board), f"a maze on a {recipe.board}", way_out
    )


@checked
def trace(recipe: Recipe) -> Indices:
    """Every event in the making of a recipe's spanning tree, as rows (kind, subject, detail); see `graphs.trace`."""
    board, plain = recipe.board, ALGORITHMS[recipe.algorithm].plain
    root, key = board.cell_at(recipe.ends[0]), key_for(recipe)
    return events_of(lambda into: plain(board.graph, root, key, into), 8 * board.wall_count + 8)


def key_for(recipe: Recipe) -> np.uint64:
    """The key of the maze's random numbers: the seed's own, or that of its first candidate in the band."""
    key = key_of(recipe.seed)
    if recipe.difficulty is None:
        return key
    in_band = hardness.band(recipe.difficulty, _sample(replace(recipe, seed=0, difficulty=None)))
    candidates = (branch(key, number) for number in count())
    return next(candidate for candidate in candidates if in_band(_score(recipe, candidate)))


@lru_cache(maxsize=64)
def _sample(recipe: Recipe) -> list[float]:
    """The scores of some fixed mazes. They do not depend on the user's seed, so neither do the bands."""
    numbers = tracked("Weighing difficulty", range(hardness.SAMPLE), hardness.SAMPLE)
    return [_score(recipe, key_of(MAX_SEED + 1 + number)) for number in numbers]


def _score(recipe: Recipe, key: np.uint64) -> float:
    with watch_progress(lambda task, share: None):
        maze = _carve(recipe, key, 1)
        route = maze.route()
    assert route is not None
    return hardness.score(maze.board, maze.passages, route)


def _carve(recipe: Recipe, key: np.uint64, threads: int, executor: Executor | None = None) -> Maze:
    board, (start, goal) = recipe.board, recipe.ends
    passages = ALGORITHMS[recipe.algorithm].run(board, board.cell_at(start), key, threads, executor)
    if recipe.rooms:
        passages = finishes.with_rooms(board, passages, recipe.rooms, branch(key, _ROOMS))
    if recipe.loops:
        passages = finishes.with_loops(board, passages, recipe.loops, branch(key, _LOOPS))
    return Maze(board, sealed(passages), start, (goal,), board.gaps_for(start, goal), recipe, recipe.corridor)
