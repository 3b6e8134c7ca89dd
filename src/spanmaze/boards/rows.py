"""What the shapes whose cells lie in equal rows have in common."""

from dataclasses import dataclass
from itertools import repeat
from typing import Self

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.boards.board import Board, Position
from spanmaze.boards.sizes import parse_size

MAX_SIDE = 10**9


@dataclass(frozen=True)
class Rows(Board):
    """`height` rows of `width` cells. The start is at the bottom right, and the goal at the top left."""

    width: int
    height: int

    def __post_init__(self) -> None:
        for name in ("width", "height"):
            object.__setattr__(self, name, whole_number(f"the {name}", getattr(self, name), 1, MAX_SIDE))

    @classmethod
    def of_size(cls, size: str | None) -> Self:
        """The board of a size as typed."""
        return cls(*parse_size("20x12" if size is None else size))

    @property
    def size(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def cell_count(self) -> int:
        return self.width * self.height

    def number_of(self, row: int, column: int) -> int:
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise SpanmazeError(
                "position {row},{column} is off the {board}. "
                "Rows run from 0 to {last_row} and columns from 0 to {last_column}.",
                code="position.off",
                row=row,
                column=column,
                board=self,
                last_row=self.height - 1,
                last_column=self.width - 1,
            )
        return row * self.width + column

    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        rows = cells // self.width
        return rows, cells - rows * self.width  # several times faster than the remainder

    def positions(self, cells: Indices) -> list[Position]:
        return list(map(divmod, cells.tolist(), repeat(self.width)))

    def default_ends(self) -> tuple[Position, Position]:
        return (self.height - 1, self.width - 1), (0, 0)
