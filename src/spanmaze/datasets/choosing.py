"""Take the first candidates that have a right length and are new, or give up once that looks hopeless.

Patience is counted in tries and never in seconds, so an order that one machine fills, every machine fills.
"""

from collections.abc import Iterator

from spanmaze.base.errors import SpanmazeError
from spanmaze.datasets.candidates import Batch, Candidates
from spanmaze.datasets.distinct import Seen
from spanmaze.datasets.order import Lot, Order
from spanmaze.kernels.threads import in_parallel

BATCH_CELLS = 1 << 19  # so little work that it never keeps Ctrl-C waiting
BATCHES_PER_THREAD = 8  # made ahead at most
TRIAL_CELLS, TRIAL_MAZES = 30_000_000, 300_000  # nothing is hopeless before one of these has been tried
ONE_BY_ONE = 20  # times slower than in bulk, so batches and the trial are that much smaller
TRIALS_AT_MOST = 50  # the work worth spending on a rare length
RARE = 1000  # tries for each maze of a right length
STALE = 200  # mazes of a right length for each that is new


def choose(order: Order, lot: Lot, seen: Seen, threads: int) -> Iterator[Batch]:
    """Batches that hold `lot.amount` mazes in all, none of which was in `seen`."""
    candidates, cells = Candidates(order, lot), lot.board.cell_count
    cost = 1 if candidates.in_bulk else ONE_BY_ONE
    largest = max(1, BATCH_CELLS // max(16, cells) // cost)
    trial = max(30, min(TRIAL_CELLS // cells, TRIAL_MAZES) // cost)
    tried = fitting = found = 0
    # Meeting an excluded maze for the first time shows that the supply has not run dry, so those are counted too.
    met = Seen(seen.count + lot.amount, cells, order.up_to_symmetry) if seen.count else seen
    while True:
        likely = (lot.amount - found) * (tried + 1) // (found + 1)
        stretches = _stretches(tried, min(likely, largest * BATCHES_PER_THREAD * threads), lot.amount, largest)
        for numbers, batch in zip(stretches, in_parallel(candidates.make, stretches, threads), strict=True):
            new = seen.admit(batch.connections, lot.amount - found)
            found += int(new.sum())
            yield batch.only(new)
            if found == lot.amount:
                return
            tried, fitting = numbers.stop, fitting + len(batch.seeds)
            if met is not seen:
                met.admit(batch.connections, len(batch.seeds))
            if tried >= trial:
                _check_hope(order, lot, trial, tried, fitting, found, met.count - found)


def _stretches(first: int, wanted: int, count: int, largest: int) -> list[range]:
    """At least `wanted` candidates from `first` on. Batches double in size, so a small order stays small."""
    stretches, stop = [], first
    while stop < first + wanted:
        stretches.append(range(stop, stop + min(largest, max(count, stop))))
        stop = stretches[-1].stop
    return stretches


def _check_hope(order: Order, lot: Lot, trial: int, tried: int, fitting: int, found: int, taken: int) -> None:
    """Of the candidates `tried`, `fitting` had a right length. Among those, `found` were new and `taken` ruled out."""
    mazes, lengths = f"{lot.algorithm} mazes on {lot.board:a}", order.lengths_in_words
    if fitting > STALE * (found + taken):
        length = f" with {lengths}" if lengths else ""
        turned = ", counting rotations and mirror images as one" if order.up_to_symmetry else ""
        beside = f", beside {taken:,} that are excluded or already taken" if taken else ""
        fewer = f"Ask for at most {found:,}{' of these' * (len(order.lots) > 1)}, or choose" if found else "Choose"
        raise SpanmazeError(
            f"{tried:,} tries gave only {found:,} different {mazes}{length}{turned}{beside}; any others are too rare "
            f"to find. {fewer} a larger size."
        )
    is_rare = fitting * RARE < tried
    if is_rare and (lot.amount - found) * tried > fitting * trial * TRIALS_AT_MOST:
        way_out = "a lower least length or a larger" if order.max_length is None else "a wider range or another"
        raise SpanmazeError(
            f"a solution of {lengths} is too rare: {fitting or 'none'} of {tried:,} {mazes} had one. "
            f"Choose {way_out} size."
        )
