"""The tokens of maze-dataset's convention, with the ids of its tokenizer `AOTP_UT_uniform`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, shown, whole_number
from spanmaze.datasets.order import MAX_SIDE


class Mark(IntEnum):
    """The tokens that are not cells. Each one's value is its id."""

    ADJLIST_START, ADJLIST_END, TARGET_START, TARGET_END, ORIGIN_START, ORIGIN_END = range(6)
    PATH_START, PATH_END, JOIN, STOP, PADDING = range(6, 11)

    @property
    def token(self) -> str:
        return {"JOIN": "<-->", "STOP": ";"}.get(self.name, f"<{self.name}>")


@checked
@dataclass(frozen=True)
class Vocabulary:
    """The tokens of mazes up to `side` cells a side. A larger vocabulary begins with every smaller one.

    >>> Vocabulary(2).encode("<PATH_START> (0,0) (1,0)"), Vocabulary(9).decode([6, 11, 13])
    ([6, 11, 13], ['<PATH_START>', '(0,0)', '(1,0)'])
    """

    side: int

    padding = int(Mark.PADDING)

    def __post_init__(self) -> None:
        vars(self)["side"] = whole_number("the side", self.side, 1, MAX_SIDE)

    def __len__(self) -> int:
        return len(Mark) + self.side**2

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        """Every token, in the order of the ids."""
        cells = (divmod(cell, self.side) for cell in np.argsort(self.cell_ids, axis=None).tolist())
        return *(mark.token for mark in Mark), *(f"({row},{column})" for row, column in cells)

    @cached_property
    def cell_ids(self) -> Indices:
        """The id of each cell, by row and column.

        The cells of each square at the top left come before the rest. Those that the next square adds are sorted by
        row and then column, but a cell in an odd row is sorted as if it lay at (column, row).
        """
        row, column = np.indices((self.side, self.side)).reshape(2, -1)
        first, second = np.where(row % 2, (column, row), (row, column))
        places = np.lexsort((second, first, np.maximum(row, column))).argsort()
        return (len(Mark) + places).astype(np.int32).reshape(self.side, self.side)

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {token: number for number, token in enumerate(self.tokens)}

    def encode(self, tokens: str | Sequence[str]) -> list[int]:
        """The ids of a list of tokens, or of text with spaces between them."""
        try:
            return [self._ids[token] for token in (tokens.split() if isinstance(tokens, str) else tokens)]
        except KeyError as error:
            raise SpanmazeError(
                f"{shown(error.args[0])} is no token of mazes up to {self.side} cells a side."
            ) from None

    def decode(self, ids: Sequence[int] | Indices) -> list[str]:
        """The tokens of one row of ids, without its padding."""
        numbers = (whole_number("a token's id", each, 0, len(self) - 1) for each in np.asarray(ids).tolist())
        return [self.tokens[number] for number in numbers if number != self.padding]
