import os
from pathlib import Path
from typing import Any

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import check_distinct
from spanmaze.boards import choose
from spanmaze.cli import options, own_files
from spanmaze.cli.terminal import progress_bar, tell_seed
from spanmaze.formats import load
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.generate import generate
from spanmaze.mazes.recipe import OPTIONS, Recipe
from spanmaze.mazes.solvers import SOLVERS
from spanmaze.player.replay import DEFAULT_ALGORITHMS, MAX_PANES, Replay, check_files

_OF_WALLS = [name for name, option in OPTIONS.items() if option.shapes_tree or option.finish]
_OF_MAZE = [*_OF_WALLS, "endpoints", "closed"]  # these two matter to solvers
_PANES = f"or FILE.py:FUNCTION; repeat it for up to {MAX_PANES} panes."


@click.command()
@options.board
@click.option(
    "-a",
    "--algorithm",
    "algorithms",
    metavar="NAME",
    multiple=True,
    help=f"One of {', '.join(ALGORITHMS)}, {_PANES}  [default: {', '.join(DEFAULT_ALGORITHMS)}]",
)
@click.option("--solve", "solvers", metavar="NAME", multiple=True, help=f"Race solvers: {', '.join(SOLVERS)}, {_PANES}")
@options.seed
@options.of_recipe(*_OF_MAZE)
@options.legend
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A .html or .gif file; may be repeated.")
def replay(
    algorithms: tuple[str, ...], solvers: tuple[str, ...], seed: str | None, paths: tuple[str, ...], **choices: Any
) -> None:
    """Save generators or solvers at work, as a web page or a GIF. SIZE is as for make, or a maze's file to solve.

    \b
    Examples:
      spanmaze replay -o race.html
      spanmaze replay 20x12 -a kruskal -a prim-weighted --seed 7 -o race.gif
      spanmaze replay 8x6 -a kruskal -a mine.py:my_generator -o race.html
      spanmaze replay --loops 0.5 --solve bfs --solve astar -o race.html
      spanmaze replay maze.json --solve wall-follower -o race.gif
    """
    wanted = {name: value for name in _OF_MAZE if (value := choices.pop(name)) != getattr(Recipe, name)}
    legend = {name: choices.pop(name) for name in ("wall", "marks")}
    size = choices["size"] or ""
    is_file = size == "-" or Path(size).suffix[1:2].isalpha() or (os.path.exists(size) and not size[0].isdigit())
    check_distinct(paths, [size] * is_file)
    makers, racers = ([own_files.name_or_function(name) for name in names] for names in (algorithms, solvers))
    if is_file and (choices["shape"] != "square" or choices["mask"] or choices["word"] or choices["font"]):
        raise SpanmazeError(f"{size} has its own board. Leave out --shape, --mask, --word and --font.")
    if not is_file and any(legend.values()):
        raise SpanmazeError("--wall and --marks are for reading a maze's file. Name one, or leave them out.")
    used = choose_seed(seed)
    with progress_bar(), own_files.running():
        if is_file:
            race = Replay(load(size, **legend), makers + racers or None, seed, **wanted)
        elif not racers:
            race = Replay(choose.board(**choices), makers or None, used, **wanted)
        elif len(makers) > 1:
            raise SpanmazeError("solvers race in one maze, so one algorithm makes it. Give one -a at most.")
        else:
            check_files(paths, board := choose.board(**choices))
            race = Replay(generate(board, makers[0] if makers else "kruskal", used, **wanted), racers)
        race.save(paths)
    if not is_file:
        tell_seed(seed, used)
