"""Run every variant on ever larger boards, until its time is spent."""

import math
import sys
import time

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.progress import report
from spanmaze.boards.square import Square
from spanmaze.kernels.randomness import choose_seed
from spanmaze.lab.bench import Meter, OutOfTime, Problem
from spanmaze.lab.results import Point, Results, Series, fitted_alike
from spanmaze.lab.variants import VARIANTS, Variant

SIDES = (4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181)  # each board has about twice the cells of the last
BUDGET = 1.0  # seconds for each variant
SHORT, REPEATS = 0.005, 3  # a run of fewer seconds is easily disturbed, so the best of several counts
INSTANT = 1e-7  # seconds; a coarse clock may say 0, which has no place on a logarithmic axis

# Processor time leaves out the turns of other programs and threads. It ticks too seldom on Windows; a browser has none.
stopwatch = time.perf_counter if sys.platform == "win32" else getattr(time, "thread_time", time.perf_counter)


@checked
def measure(*, seed: int | str | None = None, budget: float = BUDGET) -> Results:
    """Count and time every variant, giving each `budget` seconds for all its boards together.

    >>> [series.name for series in measure(seed=1, budget=0.01).variants if series.algorithm == "prim"]
    ['prim-scan', 'prim-frontier']
    """
    check_budget(budget)
    seed, budget = choose_seed(seed), float(budget)
    points: dict[str, list[Point]] = {name: [] for name in VARIANTS}
    left = dict.fromkeys(VARIANTS, budget)  # the seconds left to each variant that is still running
    for side in SIDES:
        if not left:
            break
        problem = Problem.of(Square(side, side), seed)
        for name in list(left):
            report(f"Measuring {side}x{side}", 1 - sum(left.values()) / budget / len(VARIANTS))
            deadline = time.perf_counter() + left.pop(name)
            try:
                points[name].append(_best_run(VARIANTS[name], problem, deadline))
            except OutOfTime:
                continue
            if side != SIDES[-1]:
                left[name] = max(0.0, deadline - time.perf_counter())
    variants = [
        Series(name, variant.algorithm, variant.label, len(points[name]) < len(SIDES), None, None, points[name])
        for name, variant in VARIANTS.items()
    ]
    return Results(seed, budget, fitted_alike(variants))


def check_budget(budget: float) -> None:
    if not 0 < budget < math.inf:
        raise SpanmazeError(f"budget must be a number of seconds above 0, such as 0.5, not {budget!r}.")


def seconds_since(started: float) -> float:
    return max(INSTANT, stopwatch() - started)


def needs_another_run(times: list[float]) -> bool:
    """Whether a board has yet to be timed, or was so quick that it is worth timing again."""
    return not times or (len(times) < REPEATS and times[0] < SHORT)


def _best_run(variant: Variant, problem: Problem, deadline: float) -> Point:
    times: list[float] = []
    while needs_another_run(times):
        meter = Meter(deadline)
        started = stopwatch()
        variant.run(problem, meter)
        times.append(seconds_since(started))
    return Point(problem.cells, meter.operations, min(times))
