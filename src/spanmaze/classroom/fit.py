"""Whether counts fit probabilities: the G-test, with the starts mixed in whatever way fits best."""

import math
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Floats

ROUNDS = 1000


class Fit(NamedTuple):
    p_value: float  # the chance that right code strays at least this far, however it chooses its start
    shares: Floats  # of each start
    expected: Floats  # how often each maze should have come up


def fit(counts: Floats, odds: Floats) -> Fit:
    """How well the counts fit `odds`, which has a row of probabilities for each start."""
    possible = odds.any(axis=0)
    seen, shares = (counts > 0) & possible, np.full(len(odds), 1 / len(odds))
    found, chances = counts[seen], odds[:, seen]
    if seen.any():
        for _ in range(ROUNDS if len(odds) > 1 else 0):  # each round makes the counts likelier: the EM algorithm
            shares *= chances @ (found / (shares @ chances)) / found.sum()
    expected = counts.sum() * (shares @ odds)
    if counts[~possible].any():
        return Fit(0.0, shares, expected)
    distance = 2 * float(found @ np.log(found / expected[seen]))
    return Fit(chi_square_tail(distance, int(possible.sum()) - 1), shares, expected)


def chi_square_tail(value: float, freedom: int) -> float:
    """The chance that a chi-square variable is above `value`.

    >>> round(chi_square_tail(3.841, 1), 3), round(chi_square_tail(18.307, 10), 3)
    (0.05, 0.05)
    """
    if (half := value / 2) <= 0:
        return 1.0
    powers = (freedom / 2 - step for step in range(1, freedom // 2 + 1))
    terms = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, terms + math.erfc(math.sqrt(half)) * (freedom % 2))
