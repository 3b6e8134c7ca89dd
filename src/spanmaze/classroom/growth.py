"""Time the user's generator on the lab's boards."""

from collections.abc import Iterable
from functools import partial, wraps
from random import Random
from typing import Any, NamedTuple

from spanmaze.boards.board import Board
from spanmaze.boards.square import Square
from spanmaze.classroom.carving import carve, require_perfect
from spanmaze.classroom.check import check_generator
from spanmaze.classroom.exam import Exam, home_of
from spanmaze.classroom.verdict import Verdict
from spanmaze.lab.measure import SIDES, needs_another_run, seconds_since, stopwatch
from spanmaze.lab.results import OWN, Point, Series
from spanmaze.mazes.own_code import OwnGenerator, name_of

MOST_GROWTH = 16  # times as long on twice the cells, before a run is taken to be endless


class Growth(NamedTuple):
    series: Series  # with no exponents yet, since `fitted_alike` fits them together with ours
    notes: list[str]


def growth(function: OwnGenerator, seed: int, budget: float) -> Growth | Verdict:
    """The function's seconds on ever larger boards until `budget` is spent, or the verdict if it is wrong."""
    if not (verdict := check_generator(function)).ok:
        return verdict
    name, times = name_of(function), list[float]()
    exam = Exam(name, home_of(function))

    @wraps(function)
    def timed(board: Board, rng: Random) -> Any:
        _ = board.cells, board.walls  # laid out before the clock starts, as for our variants
        started, pairs = stopwatch(), function(board, rng)
        pairs = list(pairs) if isinstance(pairs, Iterable) else pairs
        times.append(seconds_since(started))
        return pairs

    def trial(board: Board) -> None:
        times.clear()
        while needs_another_run(times):
            require_perfect(name, board, seed, carve(exam, timed, board, seed))

    def work() -> Growth:
        points: list[Point] = []
        left, stopped = budget, False
        for board in (Square(side, side) for side in SIDES):
            last = points[-1].seconds if points else 0
            exam.extra, stopped = MOST_GROWTH * last, 2 * last > left
            if stopped or not exam.within_depth(board, partial(trial, board)):
                break
            points.append(Point(board.cell_count, None, min(times)))
            left -= sum(times)
        return Growth(Series(OWN, OWN, name, stopped, None, None, points), exam.notes)

    return exam.hold(work)
