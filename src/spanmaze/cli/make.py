from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from spanmaze.base.files import check_distinct
from spanmaze.boards import choose
from spanmaze.boards.board import Board
from spanmaze.boards.shapes import ShapeName
from spanmaze.boards.sizes import parse_size
from spanmaze.cli import options
from spanmaze.cli.destination import Destination, format_names
from spanmaze.cli.scheduler import executor_at
from spanmaze.cli.terminal import note, progress_bar, tell_seed
from spanmaze.drawing.style import Style
from spanmaze.formats.table import names_a_store
from spanmaze.kernels.randomness import choose_seed
from spanmaze.kernels.threads import thread_count
from spanmaze.mazes import generate
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.recipe import OPTIONS, Recipe


@click.command()
@options.board
@options.algorithm
@options.seed
@options.of_recipe(*OPTIONS)
@options.solution
@options.output
@options.threads
@click.option("--scheduler", metavar="ADDRESS", help="Share the work on a Dask cluster, such as tcp://127.0.0.1:8786.")
def make(
    size: str | None,
    shape: ShapeName,
    mask: str | None,
    word: str | None,
    font: str | None,
    algorithm: AlgorithmName,
    seed: int | None,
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
      spanmaze make 15x15 -o play.html
      spanmaze make 30x20 --rooms 5 --loops 0.3 --corridor 2 -o level.tmx
      spanmaze make 4000x4000 -o maze.png
      spanmaze make 100000x100000 -o maze.zarr
    """
    wanted = {name: output.pop(name) for name in OPTIONS}
    check_distinct(output["paths"], [Path(file) for file in (mask, font) if file])
    board_at = partial(choose.board, shape=shape, mask=mask, word=word, font=font)
    board = usual = board_at(size)
    to_store = any(map(names_a_store, output["paths"]))
    if size is None and (mask or word) and not to_store:
        board = _suited_to_output(usual, board_at, **output)
    recipe = Recipe(board, algorithm, choose_seed(seed), **wanted)
    if to_store:
        from spanmaze.cli.store import make_in_store

        make_in_store(recipe, seed, threads, scheduler, **output)
        return
    threads = thread_count(threads)
    generate.check(recipe)
    at_gaps = [gap.position for gap in board.gaps_for(*recipe.ends)]
    marks = any(end and end not in at_gaps for end in (recipe.start, recipe.goal))
    destination = Destination(board, corridor=recipe.corridor, marks=marks, **output)
    with progress_bar(), executor_at(scheduler, recipe) as executor:
        maze = generate.make(recipe, threads=threads, executor=executor)
    tell_seed(seed, recipe.seed)
    destination.send(maze)
    if board is not usual:
        fitted = max(parse_size(board.size))
        note(f"size {fitted} fits the page (pass {fitted} as the size to make this in another format)")


def _suited_to_output(
    board: Board, board_at: Callable[[int], Board], paths: Sequence[str], format: str | None, **style: Any
) -> Board:
    if "pdf" not in format_names(paths, format):
        return board
    from spanmaze.formats.writers.pdf import printable

    return printable(board, board_at, Style(**style))
