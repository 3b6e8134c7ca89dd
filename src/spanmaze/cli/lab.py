import json
from dataclasses import asdict, replace
from functools import partial

import click

from spanmaze.cli import options, own_files
from spanmaze.cli.terminal import emit, note, progress_bar, tell_seed
from spanmaze.kernels.randomness import choose_seed
from spanmaze.lab import check_charts, measure, save_chart, table
from spanmaze.lab.measure import BUDGET, check_budget
from spanmaze.lab.results import Series, fitted_alike


@click.command()
@click.argument("code", metavar="[FILE.py:FUNCTION]", required=False)
@click.option("--budget", type=float, default=BUDGET, show_default=True, metavar="SECONDS", help="For each variant.")
@options.seed
@click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="A chart, .svg or .png; may be repeated.")
@options.as_json
def lab(code: str | None, budget: float, seed: str | None, paths: tuple[str, ...], as_json: bool) -> None:
    """Measure how the running times grow.

    Makes the same maze with five variants of Kruskal and two of Prim, on ever larger boards. A generator of
    your own is checked, and then timed beside them.

    \b
    Examples:
      spanmaze lab
      spanmaze lab --budget 5 --seed 7 -o chart.svg
      spanmaze lab mine.py:generate -o chart.svg
    """
    check_charts(paths)
    check_budget(budget)
    chosen = choose_seed(seed)
    own = [] if code is None else [_own_series(code, chosen, budget, as_json)]
    with progress_bar():
        results = measure(seed=chosen, budget=budget)
    results = replace(results, variants=fitted_alike(results.variants + own))
    emit(json.dumps(asdict(results)) + "\n" if as_json else table(results))
    if paths:  # last, so that no file has changed if the printing fails
        save_chart(results, paths)
    tell_seed(seed, results.seed)


def _own_series(code: str, seed: int, budget: float, as_json: bool) -> Series:
    """Wrong code ends the command as it would end `check`."""
    from spanmaze.classroom.growth import Growth, growth
    from spanmaze.cli.check import WRONG, show

    found = own_files.examined(code, partial(growth, seed=seed, budget=budget))
    if not isinstance(found, Growth):
        show(found, as_json)
        raise click.exceptions.Exit(WRONG)
    for line in found.notes:
        note(line)
    return found.series
