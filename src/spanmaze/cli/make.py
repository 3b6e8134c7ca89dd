from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import check_distinct
from spanmaze.boards import choose
from spanmaze.boards.board import Board
from spanmaze.boards.sizes import parse_size
from spanmaze.cli import options, own_files
from spanmaze.cli.destination import Destination, format_names
from spanmaze.cli.terminal import note, progress_bar, tell_seed
from spanmaze.drawing.style import Style
from spanmaze.formats.table import names_a_store
from spanmaze.kernels.randomness import choose_seed
from spanmaze.kernels.threads import Executor, thread_count
from spanmaze.mazes import generate
from spanmaze.mazes.recipe import OPTIONS, Recipe


@click.command()
@options.board
@options.any_algorithm
@options.seed
@options.of_recipe(*OPTIONS)
@options.solution
@options.output
@options.threads
@click.option("--scheduler", metavar="ADDRESS", help="Share the work on a Dask cluster, such as tcp://127.0.0.1:8786.")
def make(algorithm: str, seed: int | None, threads: int | None, scheduler: str | None, **output: Any) -> None:
    """Make a maze. SIZE is width x height (20x12), or a circle's rings. Without -o, the maze is printed.

    \b
    Examples:
      spanmaze make
      spanmaze make 30x15 -a prim --seed 7 --solution
      spanmaze make 40x30 --heat -o maze.svg -o maze.json
      spanmaze make 12 --shape circle --difficulty hard -o maze.pdf
      spanmaze make 8x5 -a mine.py:my_generator
      spanmaze make 20x15 --weave 0.5 --look tubes -o weave.png
      spanmaze make 10x10 --floors 3 --title "Climb the tower" -o tower.pdf
      spanmaze make --word Emma -o emma.pdf
      spanmaze make 15x15 -o play.html
      spanmaze make 30x20 --rooms 5 --loops 0.3 --corridor 2 -o level.tmx
      spanmaze make 4000x4000 -o maze.png
      spanmaze make 100000x100000 -o maze.zarr
    """
    wanted = {name: output.pop(name) for name in OPTIONS}
    check_distinct(output["paths"], options.files_of_board(output))
    size, shape, mask, word, font = map(output.pop, ("size", "shape", "mask", "word", "font"))
    board_at = partial(choose.board, shape=shape, mask=mask, word=word, font=font)
    board = usual = board_at(size)
    to_store = any(map(names_a_store, output["paths"]))
    if size is None and (mask or word) and not to_store:
        board = _suited_to_output(usual, board_at, **output)
    recipe = Recipe(board, own_files.name_or_function(algorithm), choose_seed(seed), **wanted)
    if to_store:
        _make_in_store(recipe, seed, threads, scheduler, **output)
        return
    threads, fitted, board = thread_count(threads), board is not usual and max(parse_size(board.size)), recipe.board
    generate.check(recipe)
    at_gaps = [gap.position for gap in board.gaps_for(*recipe.ends)]
    marks = any(end and end not in at_gaps for end in (recipe.start, recipe.goal))
    destination = Destination(board, corridor=recipe.corridor, marks=marks, **output)
    with progress_bar(), own_files.running(), _executor_at(scheduler, recipe) as executor:
        maze = generate.make(recipe, threads=threads, executor=executor)
    tell_seed(seed, recipe.seed)
    destination.send(maze)
    if callable(recipe.algorithm) and not recipe.finishes and not maze.inspect().perfect:
        note(f"This maze is not perfect. To see why, run: spanmaze check {algorithm}")
    if fitted:
        note(f"size {fitted} fits the page (pass {fitted} as the size to make this in another format)")


def _suited_to_output(
    board: Board, board_at: Callable[[int], Board], paths: Sequence[str], format: str | None, **style: Any
) -> Board:
    """`board`, or a smaller one of the same outline if it is too fine for the PDF that was asked for."""
    if "pdf" not in format_names(paths, format):
        return board
    from spanmaze.formats.writers.pdf import printable

    return printable(board, board_at, Style(**style))


def _make_in_store(
    recipe: Recipe, seed: int | None, threads: int | None, scheduler: str | None, paths: Sequence[str], **look: Any
) -> None:
    """Make the maze in a .zarr store. `seed` is the one that the user gave, if any."""
    from spanmaze.store import make_store
    from spanmaze.store.blueprint import check_recipe, is_finished

    check_recipe(recipe)
    if len(paths) > 1:
        raise SpanmazeError("a store is written alone. Give one -o, and get other files from it with convert.")
    for name, value in look.items():
        if value is not None and value is not False:
            option = name.replace("_", "-")
            raise SpanmazeError(f"a store holds only the walls, so --{option} does not apply. Give it to convert.")
    path = Path(paths[0])
    was_finished = is_finished(path)
    with progress_bar(), _executor_at(scheduler, recipe) as executor:
        store = make_store(
            path, recipe.board, seed, start=recipe.start, goal=recipe.goal, threads=threads, executor=executor
        )
    if was_finished:
        note(f"{path} is finished already ({store.recipe}).")
    else:
        tell_seed(seed, store.recipe.seed)


@contextmanager
def _executor_at(scheduler: str | None, recipe: Recipe) -> Iterator[Executor | None]:
    """The executor that --scheduler names, if it was given."""
    if scheduler is None:
        yield None
        return
    if not recipe.works_in_blocks:
        raise SpanmazeError("only kruskal on a whole square board can be shared among workers. Leave --scheduler out.")
    import logging

    from spanmaze.store import cluster

    logging.disable(logging.CRITICAL)  # Dask would tell each failure again, at length
    try:
        with cluster(scheduler) as executor:
            yield executor
    finally:
        logging.disable(logging.NOTSET)
