"""What every board offers."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeAlias

from spanmaze.base.arrays import Indices
from spanmaze.boards.plan import Outlines, Plan
from spanmaze.graphs.graph import Graph

Position: TypeAlias = tuple[int, int]
"""Row and column, from zero at the top left."""


class Gap(NamedTuple):
    """An opening in the border: a side of a cell, counted clockwise (on a square cell, from the top)."""

    position: Position
    side: int


class Board(ABC):
    """Cells numbered from zero, row by row, and the walls between them."""

    shape: ClassVar[str]

    @property
    @abstractmethod
    def size(self) -> str:
        """The size as a user would type it."""

    @property
    @abstractmethod
    def cell_count(self) -> int: ...

    @property
    @abstractmethod
    def wall_count(self) -> int:
        """The number of inner walls."""

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """The width and height of the drawing, in corridor widths."""

    @property
    @abstractmethod
    def graph(self) -> Graph: ...

    @abstractmethod
    def outlines(self) -> Outlines: ...

    @abstractmethod
    def cell_at(self, position: Position) -> int:
        """The number of the cell at `position`; an error if there is none."""

    @abstractmethod
    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        """The rows and the columns of `cells`."""

    @abstractmethod
    def default_ends(self) -> tuple[Position, Position]:
        """Where the start and the goal go unless the user says."""

    @abstractmethod
    def gaps_for(self, start: Position, goal: Position) -> tuple[Gap, ...]:
        """The entrance and the exit. An end away from the border has none."""

    @abstractmethod
    def border_sides(self, position: Position) -> list[int]:
        """The sides of a cell with no cell across them."""

    @cached_property
    def plan(self) -> Plan:
        return Plan.of(self.outlines())

    def positions(self, cells: Indices) -> list[Position]:
        rows, columns = self.locate(cells)
        return list(zip(rows.tolist(), columns.tolist(), strict=True))

    def side_of(self, gap: Gap) -> int:
        """The gap's place among the sides of the plan."""
        return int(self.plan.first[self.cell_at(gap.position)]) + gap.side

    def checked(self, position: Position) -> Position:
        """`position` as a plain tuple; an error if there is no cell there."""
        self.cell_at(position)
        return int(position[0]), int(position[1])

    def __str__(self) -> str:
        return f"{self.size} {self.shape} board"
