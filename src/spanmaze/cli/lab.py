import json
from dataclasses import asdict

import click

from spanmaze.cli import options
from spanmaze.cli.terminal import emit, progress_bar, tell_seed
from spanmaze.lab import check_charts, measure, save_chart, table
from spanmaze.lab.measure import BUDGET


@click.command()
@click.option("--budget", type=float, default=BUDGET, show_default=True, metavar="SECONDS", help="For each variant.")
@options.seed
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A chart, .svg or .png; may be repeated.")
@options.as_json
def lab(budget: float, seed: int | None, paths: tuple[str, ...], as_json: bool) -> None:
    """Measure how the running times grow.

    Makes the same maze with five variants of Kruskal and two of Prim, on ever larger boards.

    \b
    Examples:
      spanmaze lab
      spanmaze lab --budget 5 --seed 7 -o chart.svg
    """
    check_charts(paths)
    with progress_bar():
        results = measure(seed=seed, budget=budget)
    emit(json.dumps(asdict(results)) + "\n" if as_json else table(results))
    if paths:  # last, so that no file has changed if the printing fails
        save_chart(results, paths)
    tell_seed(seed, results.seed)
