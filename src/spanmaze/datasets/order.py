"""What a dataset is to hold, checked before any maze is made."""

import math
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise, product
from numbers import Integral
from typing import Literal, NamedTuple, TypeAlias, cast, get_args

from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up, whole_number
from spanmaze.boards.sizes import parse_size
from spanmaze.boards.square import Square
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of
from spanmaze.mazes import counting
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.recipe import Recipe

Size: TypeAlias = Square | str | int
Endpoints: TypeAlias = Literal["corners", "random", "farthest"]
ENDPOINTS = get_args(Endpoints)
MAX_SIDE = 1000
MAX_SIZES = 100
MAX_COUNT = 10**9
MAX_PARTS = 100


class Lot(NamedTuple):
    """The mazes of one size and one algorithm."""

    board: Square
    algorithm: AlgorithmName
    seed: int
    amount: int


@dataclass(frozen=True)
class Order:
    """Everything that decides a dataset, apart from the mazes that it must leave out."""

    boards: tuple[Square, ...]
    count: int
    algorithms: tuple[AlgorithmName, ...]
    seed: int
    endpoints: str
    min_length: int
    max_length: int | None
    split: tuple[Fraction, ...]  # the shares of the parts, which add up to 1
    up_to_symmetry: bool
    loops: float

    def __post_init__(self) -> None:
        if self.endpoints == "micromouse":
            raise SpanmazeError("a dataset holds one goal a maze, and a micromouse maze may have four. Use make -n.")
        look_up("endpoints", self.endpoints, dict.fromkeys(ENDPOINTS))
        vars(self)["count"] = whole_number("the count", self.count, 1, MAX_COUNT)
        vars(self)["min_length"] = whole_number("the least length", self.min_length, 0)
        if self.max_length is not None:
            vars(self)["max_length"] = whole_number("the greatest length", self.max_length, self.min_length)
        vars(self)["loops"] = Recipe(self.boards[0], self.algorithms[0], self.seed, loops=self.loops).loops
        if self.count < len(self.lots):
            raise SpanmazeError(
                f"the sizes and algorithms make {len(self.lots)} pairs, and each needs a maze. "
                f"Ask for at least {len(self.lots)} mazes."
            )
        for board in self.boards:
            self._check_supply(board)
            self._check_lengths(board)
        if 0 in self.part_sizes:
            raise SpanmazeError(
                f"part {self.part_sizes.index(0)} of the split would get none of the {self.count:,} mazes. "
                "Ask for more mazes, or give it a larger share."
            )

    def _check_supply(self, board: Square) -> None:
        wanted = sum(lot.amount for lot in self.lots if lot.board == board)
        if not self.loops and wanted > (existing := counting.count(board).exact or math.inf):
            noun = "maze" if existing == 1 else "mazes"
            turned = ", with rotations and mirror images counted apart" if self.up_to_symmetry else ""
            raise SpanmazeError(
                f"{board:a} has only {existing:,} perfect {noun}{turned}, so {wanted:,} cannot all differ. "
                "Ask for fewer, or choose a larger size."
            )

    def _check_lengths(self, board: Square) -> None:
        possible = self._possible_lengths(board)
        between = {"corners": " between opposite corners", "farthest": " between the farthest cells"}
        no_route = f"no route{between.get(self.endpoints, '')} of {board:a} has"
        if self.min_length > possible[-1]:
            raise SpanmazeError(
                f"{no_route} {self.min_length:,} moves. "
                f"Choose a least length of at most {possible[-1]:,}, or a larger size."
            )
        if self.max_length is not None and self.max_length < possible[0]:
            raise SpanmazeError(
                f"{no_route} as few as {self.max_length:,} moves. "
                f"Choose a greatest length of at least {possible[0]:,}, or a smaller size."
            )
        if self.min_length == self.max_length and self.min_length not in possible:
            raise SpanmazeError(f"{no_route} exactly {self.min_length:,} moves. Allow one more, or one fewer.")

    def _possible_lengths(self, board: Square) -> range:
        """A route visits no cell twice. Between fixed ends, each move away from the goal costs another move back."""
        shortest = min(1, board.cell_count - 1) if self.endpoints == "random" else board.width + board.height - 2
        return range(shortest, board.cell_count, 2 if self.endpoints == "corners" else 1)

    @cached_property
    def lots(self) -> list[Lot]:
        """Each size with each algorithm. They take turns in the dataset, so the first few may have one maze more.

        In a mix each has a seed of its own, since two algorithms may turn the same seed into the same maze.
        """
        pairs, lots = list(product(self.boards, self.algorithms)), []
        for turn, (board, algorithm) in enumerate(pairs):
            label = zlib.crc32(f"{board.width}x{board.height} {algorithm}".encode())
            seed = self.seed if len(pairs) == 1 else int(branch(key_of(self.seed), label)) & MAX_SEED
            lots.append(Lot(board, algorithm, seed, len(range(turn, self.count, len(pairs)))))
        return lots

    @property
    def padded_size(self) -> tuple[int, int]:
        """The height and the width that hold every board."""
        return max(board.height for board in self.boards), max(board.width for board in self.boards)

    @property
    def lengths_in_words(self) -> str:
        """Such as "at least 10 moves", or nothing if any length will do."""
        if self.max_length is None:
            return f"at least {self.min_length:,} moves" if self.min_length else ""
        return f"{self.min_length:,} to {self.max_length:,} moves"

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


def parse_boards(sizes: Size | Sequence[Size]) -> tuple[Square, ...]:
    """The boards of one size, of a list of sizes, or of text with commas between them."""
    if isinstance(sizes, tuple) and len(sizes) == 2 and all(isinstance(size, Integral) for size in sizes):
        raise SpanmazeError('({0}, {1}) may be one size or two. Write "{0}x{1}" or [{0}, {1}].'.format(*sizes))
    texts = _listed(sizes)
    if len(texts) > MAX_SIZES:
        raise TooLargeError(f"the dataset has {len(texts):,} sizes. The limit is {MAX_SIZES}.")
    boards = tuple(Square(*parse_size(text)) for text in texts)
    for board in boards:
        if max(board.width, board.height) > MAX_SIDE:
            raise TooLargeError(f"{board:a} is too large for a dataset. The limit is {MAX_SIDE:,} cells a side.")
    _check_each_once("size", [f"{board.width}x{board.height}" for board in boards])
    return boards


def parse_algorithms(algorithms: str | Sequence[str]) -> tuple[AlgorithmName, ...]:
    """The names of one algorithm, of a list of them, or of text with commas between them."""
    names = [text.strip().lower() for text in _listed(algorithms)]
    for name in names:
        look_up("algorithm", name, ALGORITHMS)
    _check_each_once("algorithm", names)
    return cast(tuple[AlgorithmName, ...], tuple(names))


def _listed(given: Size | Sequence[Size]) -> list[str]:
    items = given if isinstance(given, Collection) and not isinstance(given, str) else [given]
    texts = (f"{item.width}x{item.height}" if isinstance(item, Square) else str(item) for item in items)
    return [part for text in texts for part in text.split(",")]


def _check_each_once(kind: str, names: list[str]) -> None:
    if not names:
        raise SpanmazeError(f"a dataset needs at least one {kind}.")
    for name in names:
        if names.count(name) > 1:
            raise SpanmazeError(f"the {kind} {name} is given more than once. Keep one.")
