"""Take the first candidates that are long enough and new, or give up once that looks hopeless.

Patience is counted in tries and never in seconds, so an order that one machine fills, every machine fills.
"""

from collections.abc import Iterator

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.progress import report
from spanmaze.datasets.candidates import Batch, Candidates
from spanmaze.datasets.distinct import Seen
from spanmaze.datasets.order import Order
from spanmaze.kernels.threads import in_parallel

BATCH_CELLS = 1 << 19  # so little work that it never keeps Ctrl-C waiting
BATCHES_PER_THREAD = 8  # made ahead at most
TRIAL_CELLS, TRIAL_MAZES = 30_000_000, 300_000  # nothing is hopeless before one of these has been tried
ONE_BY_ONE = 20  # times slower than in bulk, so batches and the trial are that much smaller
TRIALS_AT_MOST = 50  # the work worth spending on a rare length
RARE = 1000  # tries for each maze that is long enough
STALE = 200  # mazes long enough for each that is new


def choose(order: Order, threads: int) -> Iterator[Batch]:
    """Batches that hold `order.count` mazes in all."""
    candidates, seen = Candidates(order), Seen(order.count, order.board.cell_count, order.up_to_symmetry)
    cost = 1 if candidates.in_bulk else ONE_BY_ONE
    largest = max(1, BATCH_CELLS // max(16, order.board.cell_count) // cost)
    trial = max(30, min(TRIAL_CELLS // order.board.cell_count, TRIAL_MAZES) // cost)
    tried = long_enough = 0
    report("Making mazes", 0)
    while True:
        likely = (order.count - seen.count) * (tried + 1) // (seen.count + 1)
        stretches = _stretches(tried, min(likely, largest * BATCHES_PER_THREAD * threads), order.count, largest)
        for numbers, batch in zip(stretches, in_parallel(candidates.make, stretches, threads), strict=True):
            new = seen.admit(batch.connections)
            if new.any():
                yield batch.only(new)
            report("Making mazes", seen.count / order.count)
            if seen.count == order.count:
                return
            tried, long_enough = numbers.stop, long_enough + len(batch.seeds)
            if tried >= trial:
                _check_hope(order, trial, tried, long_enough, seen.count)


def _stretches(first: int, wanted: int, count: int, largest: int) -> list[range]:
    """At least `wanted` candidates from `first` on. Batches double in size, so a small order stays small."""
    stretches, stop = [], first
    while stop < first + wanted:
        stretches.append(range(stop, stop + min(largest, max(count, stop))))
        stop = stretches[-1].stop
    return stretches


def _check_hope(order: Order, trial: int, tried: int, long_enough: int, found: int) -> None:
    mazes = f"{order.algorithm} mazes on a {order.board}"
    if long_enough > STALE * found:
        length = f" with at least {order.min_length:,} moves" if order.min_length else ""
        turned = ", counting rotations and mirror images as one" if order.up_to_symmetry else ""
        raise SpanmazeError(
            f"{tried:,} tries gave only {found:,} different {mazes}{length}{turned}; any others are too rare "
            f"to find. Ask for at most {found:,}, or choose a larger size."
        )
    is_rare = long_enough * RARE < tried
    if is_rare and (order.count - found) * tried > long_enough * trial * TRIALS_AT_MOST:
        raise SpanmazeError(
            f"a solution of at least {order.min_length:,} moves is too rare: {long_enough or 'none'} of {tried:,} "
            f"{mazes} had one. Choose a lower least length or a larger size."
        )
