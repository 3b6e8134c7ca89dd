from typing import Any

import click

from spanmaze.base.files import check_distinct
from spanmaze.boards import choose
from spanmaze.cli import options
from spanmaze.cli.terminal import progress_bar, tell_seed
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.player import replay as replays


@click.command()
@options.board
@click.option(
    "-a",
    "--algorithm",
    "algorithms",
    metavar="NAME",
    multiple=True,
    default=replays.DEFAULT_ALGORITHMS,
    show_default=True,
    help=f"One of {', '.join(ALGORITHMS)}; repeat it for up to {replays.MAX_PANES} panes.",
)
@options.seed
@options.of_recipe(*replays.SHOWN)
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A .html or .gif file; may be repeated.")
def replay(algorithms: tuple[AlgorithmName, ...], seed: int | None, paths: tuple[str, ...], **choices: Any) -> None:
    """Save algorithms at work, as a web page or a GIF. SIZE is as for make.

    \b
    Examples:
      spanmaze replay -o race.html
      spanmaze replay 20x12 -a kruskal -a prim-weighted --seed 7 -o race.gif
    """
    check_distinct(paths, options.files_of_board(choices))
    wanted = {name: choices.pop(name) for name in replays.SHOWN}
    board = choose.board(**choices)
    with progress_bar():
        used = replays.replay(board, paths, algorithms, seed, **wanted)
    tell_seed(seed, used)
