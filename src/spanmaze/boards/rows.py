"""What the shapes whose cells lie in equal rows have in common."""

from dataclasses import dataclass

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.boards.board import Board, Position

MAX_SIDE = 10**9


@dataclass(frozen=True)
class Rows(Board):
    """`height` rows of `width` cells. The start is at the bottom right, and the goal at the top left."""

    width: int
    height: int

    def __post_init__(self) -> None:
        for name in ("width", "height"):
            object.__setattr__(self, name, whole_number(f"the {name}", getattr(self, name), 1, MAX_SIDE))

    @property
    def size(self) -> str:
        return f"{self.width}x{self.height}"

    @property
    def cell_count(self) -> int:
        return self.width * self.height

    def number_of(self, row: int, column: int) -> int:
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise SpanmazeError(
                f"position {row},{column} is off the {self}. "
                f"Rows run from 0 to {self.height - 1} and columns from 0 to {self.width - 1}."
            )
        return row * self.width + column

    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        return cells // self.width, cells % self.width

    def default_ends(self) -> tuple[Position, Position]:
        return (self.height - 1, self.width - 1), (0, 0)
