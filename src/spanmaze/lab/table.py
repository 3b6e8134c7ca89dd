"""The lab's results as text."""

from spanmaze.base.checks import checked
from spanmaze.lab.results import FITTED, OWN, Results, Series
from spanmaze.lab.variants import ABOUT_PLAIN

ROW = "{:<22}{:>11}{:>9}{:>13}{:>9}   {}"
HEAD = "{:<22}{:>20}{:>22}   {}"


@checked
def table(results: Results) -> str:
    """A row for each variant: its cost on the largest board that all finished, and how that cost grows."""
    shared = min(len(series.points) for series in results.variants)
    common = f"at {results.variants[0].points[shared - 1].cells:,} cells" if shared else "no common board"
    lines = [HEAD.format("", common, "exponent of growth", "largest board")]
    for algorithm in dict.fromkeys(series.algorithm for series in results.variants):
        heads = ("operations", "ms", "operations", "time", "cells") if len(lines) == 1 else ("",) * 5
        lines.append(ROW.format("Yours" if algorithm == OWN else algorithm.title(), *heads))
        lines += [_row(series, shared) for series in results.variants if series.algorithm == algorithm]
    lines += [
        "",
        "Cost grows as cells^exponent: twice the cells cost 2 times as much at 1,",
        "and 4 times at 2.",
        about_fit(results),
        ABOUT_PLAIN,
    ]
    if any(series.name == OWN for series in results.variants):
        lines += [
            "Your operations are not counted. Your time includes your shuffle; ours leaves",
            "it out, but includes the counting. So compare exponents rather than ms.",
        ]
    if any(series.stopped for series in results.variants):
        lines.append(f"* Stopped after {results.budget:g} s. A larger --budget goes further.")
    return "".join(line.rstrip() + "\n" for line in lines)


def about_fit(results: Results) -> str:
    """A sentence that names the boards on which the exponents are fitted."""
    if not (cells := results.fitted_cells):
        return f"An exponent needs {FITTED} finished boards."
    return f"All exponents are fitted on the same {FITTED} boards, of {cells[0]:,} to {cells[-1]:,} cells."


def _row(series: Series, shared: int) -> str:
    points = series.points
    cost = ("-", "-")
    if shared:
        operations, seconds = points[shared - 1].operations, points[shared - 1].seconds
        cost = ("-" if operations is None else f"{operations:,}", f"{seconds * 1000:.2f}")
    growth = ("-" if k is None else f"{k:.2f}" for k in (series.operations_exponent, series.seconds_exponent))
    largest = f"{points[-1].cells:,}" if len(points) >= FITTED else "too few"
    return ROW.format(f"  {series.short_label}", *cost, *growth, largest + " *" * series.stopped)
