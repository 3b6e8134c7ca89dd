from typing import Any

import click

from spanmaze.boards.board import Board, Position
from spanmaze.cli import options
from spanmaze.cli.destination import Destination
from spanmaze.cli.scheduler import executor_at
from spanmaze.cli.terminal import progress_bar, tell_seed
from spanmaze.formats.table import names_a_store
from spanmaze.kernels.randomness import choose_seed
from spanmaze.kernels.threads import thread_count
from spanmaze.mazes import generate
from spanmaze.mazes.recipe import Recipe


@click.command()
@options.board
@options.algorithm
@options.seed
@options.ends
@options.difficulty
@options.finishes
@options.solution
@options.output
@options.threads
@click.option("--scheduler", metavar="ADDRESS", help="Share the work on a Dask cluster, such as tcp://127.0.0.1:8786.")
def make(
    board: Board,
    algorithm: str,
    seed: int | None,
    start: Position | None,
    goal: Position | None,
    difficulty: str | None,
    loops: float,
    rooms: int,
    corridor: int,
    threads: int | None,
    scheduler: str | None,
    **output: Any,
) -> None:
    """Make a maze. SIZE is width x height (20x12), or a circle's rings. Without -o, the maze is printed.

    \b
    Examples:
      spanmaze make
      spanmaze make 30x15 -a prim --seed 7 --solution
      spanmaze make 40x30 --heat -o maze.svg -o maze.json
      spanmaze make 12 --shape circle --difficulty hard -o maze.pdf
      spanmaze make --word Emma -o emma.pdf
      spanmaze make 30x20 --rooms 5 --loops 0.3 --corridor 2 -o level.tmx
      spanmaze make 4000x4000 -o maze.png
      spanmaze make 100000x100000 -o maze.zarr
    """
    recipe = Recipe(board, algorithm, choose_seed(seed), start, goal, difficulty, loops, rooms, corridor)
    if any(map(names_a_store, output["paths"])):
        from spanmaze.cli.store import make_in_store

        make_in_store(recipe, seed, threads, scheduler, **output)
        return
    threads = thread_count(threads)
    generate.check(recipe)
    at_gaps = [gap.position for gap in board.gaps_for(*recipe.ends)]
    marks = any(end and end not in at_gaps for end in (start, goal))
    destination = Destination(board, corridor=corridor, marks=marks, **output)
    with progress_bar(), executor_at(scheduler, recipe) as executor:
        maze = generate.make(recipe, threads=threads, executor=executor)
    tell_seed(seed, recipe.seed)
    destination.send(maze)
