import click

from spanmaze.boards.board import Position
from spanmaze.boards.sizes import parse_size
from spanmaze.boards.square import Square
from spanmaze.cli import options
from spanmaze.cli.terminal import progress_bar, tell_seed
from spanmaze.formats import replay as replays
from spanmaze.mazes.algorithms import ALGORITHMS


@click.command()
@click.argument("size", default="15x15")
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
@options.ends
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A .html or .gif file; may be repeated.")
def replay(
    size: str,
    algorithms: tuple[str, ...],
    seed: int | None,
    start: Position | None,
    goal: Position | None,
    paths: tuple[str, ...],
) -> None:
    """Save algorithms at work, as a web page or a GIF. SIZE is width x height.

    \b
    Examples:
      spanmaze replay -o race.html
      spanmaze replay 20x12 -a kruskal -a prim-weighted --seed 7 -o race.gif
    """
    with progress_bar():
        used = replays.replay(Square(*parse_size(size)), paths, algorithms, seed, start=start, goal=goal)
    tell_seed(seed, used)
