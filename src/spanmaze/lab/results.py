"""What the lab measured. `dataclasses.asdict(results)` is the JSON of `spanmaze lab --json`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import log
from statistics import linear_regression

FITTED = 5  # the largest boards that all the variants finished; on small ones, fixed costs bend the line
OWN = "own"  # the name and the algorithm of the series of a user's generator


@dataclass(frozen=True)
class Point:
    """One finished run."""

    cells: int
    operations: int | None  # those of a user's generator are not counted
    seconds: float


@dataclass(frozen=True)
class Series:
    """A variant's runs, smallest first. It is `stopped` if its budget ran out before the largest board was done."""

    name: str
    algorithm: str
    label: str
    stopped: bool
    operations_exponent: float | None
    seconds_exponent: float | None
    points: list[Point] = field(repr=False)

    @property
    def short_label(self) -> str:
        """The label, cut to the room that the table and the chart have for it."""
        return self.label if len(self.label) <= 20 else self.label[:17] + "..."


@dataclass(frozen=True)
class Results:
    seed: int
    budget: float
    variants: list[Series]

    @property
    def fitted_cells(self) -> list[int]:
        """The cells of each board on which the exponents are fitted; empty if there are no exponents."""
        return _shared_boards(self.variants)

    def __repr__(self) -> str:
        return f"<lab results of {', '.join(series.name for series in self.variants)}; seed {self.seed}>"


def fitted_alike(variants: Sequence[Series]) -> list[Series]:
    """The variants with their exponents, all fitted on the same boards.

    A line's slope changes along its length, so slopes from different boards cannot be compared.
    """
    boards = _shared_boards(variants)

    def fitted(series: Series) -> Series:
        points = [point for point in series.points if point.cells in boards]
        cells = [point.cells for point in points]
        counts = [point.operations for point in points if point.operations is not None]
        return replace(
            series,
            operations_exponent=exponent(cells, counts) if counts else None,
            seconds_exponent=exponent(cells, [point.seconds for point in points]),
        )

    return [fitted(series) for series in variants]


def _shared_boards(variants: Sequence[Series]) -> list[int]:
    """The cells of the largest boards that all finished. A variant with too few points for a fit has no say."""
    shortest = min((series.points for series in variants if len(series.points) >= FITTED), key=len, default=[])
    return [point.cells for point in shortest[-FITTED:]]


def exponent(cells: Sequence[int], costs: Sequence[float]) -> float | None:
    """The k for which cost = c * cells^k best fits the points on log-log axes; None with fewer than `FITTED`.

    >>> exponent([1, 2, 3, 4, 5], [3, 12, 27, 48, 75])
    2.0
    """
    if len(cells) < FITTED:
        return None
    return round(linear_regression(list(map(log, cells)), list(map(log, costs))).slope, 3)
