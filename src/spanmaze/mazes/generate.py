"""From a recipe to its maze, or to the trace of its making."""

from spanmaze.base.arrays import Indices
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.boards.board import Board, Position
from spanmaze.graphs.trace import events_of
from spanmaze.kernels.randomness import choose_seed, key_of
from spanmaze.kernels.threads import thread_count
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe


def generate(
    board: Board,
    algorithm: str = "kruskal",
    seed: int | None = None,
    *,
    start: Position | None = None,
    goal: Position | None = None,
    threads: int | None = None,
) -> Maze:
    """Make a perfect maze. Without a seed one is drawn, and kept in `maze.recipe.seed`.

    >>> from spanmaze import Square
    >>> generate(Square(20, 12), "prim", seed=7).inspect().perfect
    True
    """
    return make(Recipe(board, algorithm, choose_seed(seed), start, goal), threads=threads)


def make(recipe: Recipe, *, threads: int | None = None) -> Maze:
    """The maze of a recipe."""
    board, (start, goal) = recipe.board, recipe.ends
    workers = thread_count(threads)
    check(recipe)
    report("Removing walls", 0)
    passages = ALGORITHMS[recipe.algorithm].run(board, board.cell_at(start), key_of(recipe.seed), workers)
    return Maze(board, passages, start, (goal,), board.gaps_for(start, goal), recipe)


def check(recipe: Recipe) -> None:
    """Refuse a recipe that this machine's memory cannot hold."""
    require_memory(ALGORITHMS[recipe.algorithm].memory(recipe.board), f"a maze on a {recipe.board}")


def trace(recipe: Recipe) -> Indices:
    """Every event in the making of a recipe's maze, as rows (kind, subject, detail); see `graphs.trace`."""
    board, plain = recipe.board, ALGORITHMS[recipe.algorithm].plain
    require_memory(200 * board.wall_count, f"a trace on a {board}")
    root, key = board.cell_at(recipe.ends[0]), key_of(recipe.seed)
    return events_of(lambda into: plain(board.graph, root, key, into), 8 * board.wall_count + 8)
