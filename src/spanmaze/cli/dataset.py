from typing import Any

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.cli import options, own_files
from spanmaze.cli.terminal import progress_bar, tell_seed
from spanmaze.datasets.making import COUNT, make_dataset
from spanmaze.datasets.order import ENDPOINTS


@click.command(context_settings={"show_default": True})
@click.argument("size", nargs=-1, required=True)
@click.option("-o", "--output", "path", required=True, metavar="FILE", help="The arrays, an .npz file.")
@click.option("-n", "--count", type=int, default=COUNT, metavar="N", help="How many mazes.")
@options.algorithms
@click.option("--endpoints", default="corners", metavar="NAME", help=f"One of {', '.join(ENDPOINTS)}.")
@click.option("--min-length", default=0, metavar="MOVES", help="Leave out mazes with a shorter solution.")
@click.option("--max-length", type=int, metavar="MOVES", help="Leave out mazes with a longer solution.")
@click.option("--exclude", multiple=True, metavar="FILE", help="Leave out this dataset's mazes; may be repeated.")
@click.option("--split", default="100", metavar="SHARES", help="Percentages of disjoint parts, such as 80,10,10.")
@click.option("--up-to-symmetry", is_flag=True, help="Count rotations and mirror images as one maze.")
@options.of_recipe("loops")
@options.seed
@options.threads
def dataset(size: tuple[str, ...], seed: int | str | None, **choices: Any) -> None:
    """Make many different solved mazes, as NumPy arrays. SIZE is width x height.

    Several sizes or algorithms, repeated or with commas between them, get equal shares.

    \b
    Examples:
      spanmaze dataset 16x16 -n 100000 -o mazes.npz
      spanmaze dataset 8x8 --endpoints random --min-length 10 --split 80,10,10 --seed 7 -o mazes.npz
      spanmaze dataset 6,8 -a kruskal,prim --max-length 20 -o train.npz
      spanmaze dataset 8,12 -a kruskal,prim --min-length 21 --exclude train.npz -o test.npz
    """
    if any(map(own_files.names_a_file, choices["algorithm"])):
        raise SpanmazeError("a dataset is made again from its recipe, which cannot hold your own code. Use make -n.")
    with progress_bar():
        made = make_dataset(list(size), seed=seed, **choices)
    tell_seed(seed, made.seed)
