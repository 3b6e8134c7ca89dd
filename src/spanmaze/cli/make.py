from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import click

from spanmaze.boards import choose
from spanmaze.boards.board import Board
from spanmaze.boards.sizes import parse_size
from spanmaze.cli import options, own_files, series, storing
from spanmaze.cli.destination import Destination, format_names
from spanmaze.cli.terminal import emit, note, progress_bar, tell_seed
from spanmaze.cli.workers import Workers
from spanmaze.drawing.style import Style
from spanmaze.formats.table import names_a_store
from spanmaze.kernels.randomness import choose_seed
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
    size: str | None,
    algorithm: str,
    seed: str | None,
    count: int | None,
    threads: int | None,
    scheduler: str | None,
    paths: Sequence[str],
    **choices: Any,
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
    if count is None:
        series.refuse_fields(paths)
    outline = {name: choices.pop(name) for name in ("shape", "mask", "word", "font")}
    wanted = {name: choices.pop(name) for name in OPTIONS}
    output = choices  # what is left: the format and the style

    method, drawn, workers = own_files.name_or_function(algorithm), choose_seed(seed), Workers(threads, scheduler)
    board = usual = choose.board(size, **outline)
    if any(map(names_a_store, paths)):
        storing.make(Recipe(board, method, drawn, **wanted), seed, count, workers, paths, output)
        return
    if size is None and (outline["mask"] or outline["word"]) and "pdf" in format_names(paths, output["format"]):
        with_links = Recipe(usual, method, drawn, weave=wanted["weave"], floors=wanted["floors"])
        board = _fitted_to_page(with_links, outline, **output)

    recipe = Recipe(board, method, drawn, **wanted)
    generate.check(recipe)
    if count is None:
        _make_one(recipe, seed, algorithm, workers, paths, output)
    else:
        _make_many(recipe, seed, count, workers, paths, output)
    if board is not usual:
        fitted = max(parse_size(board.size))
        note(f"size {fitted} fits the page (pass {fitted} as the size to make this in another format)")


def _make_one(
    recipe: Recipe, seed: str | None, algorithm: str, workers: Workers, paths: Sequence[str], output: dict[str, Any]
) -> None:
    """Make a maze and send it on. `seed` and `algorithm` are as the user typed them."""
    destination = _destination(recipe, paths, output)
    with workers.making(recipe) as make_maze, progress_bar():
        maze = make_maze(recipe)
    tell_seed(seed, recipe.seed)
    destination.send(maze)
    if callable(recipe.algorithm) and not recipe.finishes and not maze.inspect().perfect:
        note(f"This maze is not perfect. To see why, run: spanmaze check {algorithm}")


def _make_many(
    recipe: Recipe, seed: str | None, count: int, workers: Workers, paths: Sequence[str], output: dict[str, Any]
) -> None:
    """Write a series, and list it. The first maze's files stand for all when the formats are checked."""
    destination = _destination(recipe, series.names(paths, 1, recipe.seed), output)
    listing = series.write(recipe, count, workers, paths, destination)
    tell_seed(seed, recipe.seed)
    emit(listing)


def _destination(recipe: Recipe, paths: Sequence[str], output: dict[str, Any]) -> Destination:
    """Where the maze will go. An end that the user placed needs a mark, unless a gap in the border shows it."""
    at_gaps = [gap.position for gap in recipe.board.gaps_for(*recipe.ends)]
    needs_marks = any(end and end not in at_gaps for end in (recipe.start, recipe.goal))
    return Destination(recipe.board, paths, corridor=recipe.corridor, marks=needs_marks, **output)


def _fitted_to_page(recipe: Recipe, outline: dict[str, Any], format: str | None, **style: Any) -> Board:
    """The recipe's board without its links, or a smaller one of the same outline if that is too fine for a PDF."""
    from spanmaze.formats.writers.pdf import printable

    def linked_at(size: int) -> Board:  # floors and tunnels need room on the page too
        return replace(recipe, board=choose.board(size, **outline)).board

    return printable(recipe.board, linked_at, Style(**style)).flat
