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
from spanmaze.cli import options, own_files, series
from spanmaze.cli.destination import Destination, format_names
from spanmaze.cli.terminal import emit, note, progress_bar, tell_seed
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
@click.option("-n", "--count", type=int, metavar="N", help="Write this many mazes. {n} in a file's name is the number.")
@options.solution
@options.output
@options.threads
@click.option("--scheduler", metavar="ADDRESS", help="Share the work on a Dask cluster, such as tcp://127.0.0.1:8786.")
def make(
    algorithm: str, seed: str | None, count: int | None, threads: int | None, scheduler: str | None, **output: Any
) -> None:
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
      spanmaze make -n 20 --seed "Middle Earth" --closed -o level-{n}.tmx
      spanmaze make 4000x4000 -o maze.png
      spanmaze make 100000x100000 -o maze.zarr
    """
    wanted = {name: output.pop(name) for name in OPTIONS}
    check_distinct(output["paths"], options.files_of_board(output))
    size, shape, mask, word, font = map(output.pop, ("size", "shape", "mask", "word", "font"))
    method, drawn = own_files.name_or_function(algorithm), choose_seed(seed)
    board = usual = choose.board(size, shape, mask=mask, word=word, font=font)
    to_store = any(map(names_a_store, output["paths"]))
    if size is None and (mask or word) and not to_store:
        links = {name: wanted[name] for name in ("weave", "floors")}

        def board_at(size: int | None) -> Board:
            flat = usual if size is None else choose.board(size, shape, mask=mask, word=word, font=font)
            return Recipe(flat, method, drawn, **links).board

        board = _suited_to_output(board_at, **output).flat
    recipe = Recipe(board, method, drawn, **wanted)
    if to_store:
        _make_in_store(recipe, seed, threads, scheduler, count=count, **output)
        return
    threads = thread_count(threads)
    generate.check(recipe)
    at_gaps = [gap.position for gap in recipe.board.gaps_for(*recipe.ends)]
    marks = any(end and end not in at_gaps for end in (recipe.start, recipe.goal))
    patterns = output.pop("paths")
    paths = patterns if count is None else series.names(patterns, 1, drawn)
    destination = Destination(recipe.board, paths, corridor=recipe.corridor, marks=marks, **output)
    with own_files.running(), _executor_at(scheduler, recipe) as executor:
        make_one = partial(generate.make, threads=threads, executor=executor)
        if count is None:
            with progress_bar():
                maze = make_one(recipe)
        else:
            listing = series.write(recipe, count, make_one, patterns, destination)
    tell_seed(seed, drawn)
    if count is None:
        destination.send(maze)
        if (recipe.closed or recipe.endpoints != "corners") and not destination.shows_marks:
            note(f"the file has no marks: {series.ends_of(maze)}")
        if callable(recipe.algorithm) and not recipe.finishes and not maze.inspect().perfect:
            note(f"This maze is not perfect. To see why, run: spanmaze check {algorithm}")
    else:
        emit(listing)
    if board is not usual:
        fitted = max(parse_size(board.size))
        note(f"size {fitted} fits the page (pass {fitted} as the size to make this in another format)")


def _suited_to_output(
    board_at: Callable[[int | None], Board], paths: Sequence[str], format: str | None, **style: Any
) -> Board:
    """The board of the usual size, or a smaller one of the same outline if that is too fine for a PDF."""
    if "pdf" not in format_names(paths, format):
        return board_at(None)
    from spanmaze.formats.writers.pdf import printable

    return printable(board_at(None), board_at, Style(**style))


def _make_in_store(
    recipe: Recipe, seed: str | None, threads: int | None, scheduler: str | None, paths: Sequence[str], **look: Any
) -> None:
    """Make the maze in a .zarr store. `seed` is the one that the user gave, if any."""
    from spanmaze.store import make_store
    from spanmaze.store.blueprint import check_recipe, is_finished

    check_recipe(recipe)
    if look.pop("count") is not None or len(paths) > 1:
        raise SpanmazeError(
            "a store is written alone. Give one -o and no -n, and get other files from it with convert."
        )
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
