"""What a dataset is to hold, checked before any maze is made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Literal, TypeAlias, get_args

from spanmaze.base.errors import SpanmazeError, TooLargeError, whole_number
from spanmaze.boards.square import Square
from spanmaze.mazes import counting
from spanmaze.mazes.algorithms import AlgorithmName

Endpoints: TypeAlias = Literal["corners", "random", "farthest"]
ENDPOINTS = get_args(Endpoints)
MAX_SIDE = 1000
MAX_COUNT = 10**9
MAX_PARTS = 100


@dataclass(frozen=True)
class Order:
    """Everything that decides a dataset."""

    board: Square
    count: int
    algorithm: AlgorithmName
    seed: int
    endpoints: str
    min_length: int
    split: tuple[Fraction, ...]  # the shares of the parts, which add up to 1
    up_to_symmetry: bool
    loops: float

    def __post_init__(self) -> None:
        board = self.board
        if max(board.width, board.height) > MAX_SIDE:
            raise TooLargeError(f"a {board} is too large for a dataset. The limit is {MAX_SIDE:,} cells a side.")
        if self.endpoints not in ENDPOINTS:
            raise SpanmazeError(f"unknown endpoints {self.endpoints!r}. Choose from {', '.join(ENDPOINTS)}.")
        object.__setattr__(self, "count", whole_number("the count", self.count, 1, MAX_COUNT))
        object.__setattr__(self, "min_length", whole_number("the least length", self.min_length, 0))
        if not self.loops and self.count > (existing := counting.count(board).exact or math.inf):
            noun = "maze" if existing == 1 else "mazes"
            turned = ", with rotations and mirror images counted apart" if self.up_to_symmetry else ""
            raise SpanmazeError(
                f"a {board} has only {existing:,} perfect {noun}{turned}, so {self.count:,} cannot all differ. "
                "Ask for fewer, or choose a larger size."
            )
        if self.min_length > self.longest_route:
            between = " between opposite corners" if self.endpoints == "corners" else ""
            raise SpanmazeError(
                f"no route{between} of a {board} has {self.min_length:,} moves. "
                f"Choose a least length of at most {self.longest_route:,}, or a larger size."
            )
        if 0 in self.part_sizes:
            raise SpanmazeError(
                f"part {self.part_sizes.index(0)} of the split would get none of the {self.count:,} mazes. "
                "Ask for more mazes, or give it a larger share."
            )

    @property
    def longest_route(self) -> int:
        """A route may visit every cell, unless its ends share a colour on a chessboard that has as many of each."""
        cells, (width, height) = self.board.cell_count, (self.board.width, self.board.height)
        return cells - 1 - (self.endpoints == "corners" and width % 2 == height % 2 == 0)

    @property
    def part_sizes(self) -> list[int]:
        """Rounding the running total, and not each share, makes the sizes add up."""
        bounds = (round(self.count * share) for share in accumulate(self.split))
        return [high - low for low, high in pairwise((0, *bounds))]


def parse_split(split: str | Sequence[float]) -> tuple[Fraction, ...]:
    """The shares of the parts, from percentages or from fractions of one.

    >>> parse_split("75,25") == parse_split([0.75, 0.25]) == (Fraction(3, 4), Fraction(1, 4))
    True
    """
    try:
        parts = [float(part) for part in (split.replace("%", "").split(",") if isinstance(split, str) else split)]
    except (TypeError, ValueError):
        parts = []
    if not (math.isclose(sum(parts), 100) or math.isclose(sum(parts), 1)) or min(parts) <= 0:
        raise SpanmazeError(f"{split!r} is not a split. Write percentages above 0 that add up to 100, as in 80,10,10.")
    if len(parts) > MAX_PARTS:
        raise TooLargeError(f"the split has {len(parts)} parts. The limit is {MAX_PARTS}.")
    exact = [Fraction(str(part)) for part in parts]
    return tuple(part / sum(exact) for part in exact)
