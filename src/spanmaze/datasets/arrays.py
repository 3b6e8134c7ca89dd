"""The arrays of a dataset, each with one row a maze."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.datasets.description import MIXED, Description

WAY_OUT = "Take fewer mazes at a time, as in mazes[:1000]."
_STRETCH_CELLS = 1 << 18
_NOT_GIVEN: partial[NDArray[Any]] = partial(np.empty, 0)


@dataclass(frozen=True, eq=False, repr=False)
class Arrays:
    """The fields are the arrays of the file. A maze smaller than the largest lies at the top left, amid walls."""

    connections: Flags  # (n, 2, height, width): [:, 0] open downwards, [:, 1] open rightwards
    starts: Indices  # (n, 2): row and column
    goals: Indices
    solutions: Indices  # (n, longest + 1, 2): the cells from start to goal, and then -1
    lengths: Indices  # in moves
    seeds: Indices
    split: Bytes  # the number of each maze's part
    recipe: str  # JSON
    # Only the file of a mix holds these three. Otherwise they follow from the recipe.
    widths: Indices = field(default_factory=_NOT_GIVEN)
    heights: Indices = field(default_factory=_NOT_GIVEN)
    algorithms: NDArray[np.str_] = field(default_factory=_NOT_GIVEN)

    def __post_init__(self) -> None:
        vars(self)["recipe"] = str(self.recipe)  # NumPy loads it as an array
        about = self._about
        if about.version != MIXED:
            same = {"widths": np.int16(about.width), "heights": np.int16(about.height), "algorithms": about.algorithm}
            vars(self).update({name: np.broadcast_to(value, len(self)) for name, value in same.items()})

    def __len__(self) -> int:
        return len(self.seeds)

    @cached_property
    def _about(self) -> Description:
        return msgspec.json.decode(self.recipe, type=Description)

    def _select(self, rows: slice | Indices) -> Self:
        names = [each.name for each in fields(self) if each.name != "recipe"]
        chosen: dict[str, Any] = {name: getattr(self, name)[rows] for name in names}
        return replace(self, **chosen)


def stretches(mazes: Arrays) -> Iterator[tuple[slice, Arrays]]:
    """The mazes a few at a time, with their rows, so that work on whole arrays needs little spare memory."""
    step = max(1, _STRETCH_CELLS // (mazes.connections.shape[2] * mazes.connections.shape[3]))
    for first in range(0, len(mazes), step):
        rows = slice(first, first + step)
        yield rows, mazes._select(rows)


def inside(mazes: Arrays) -> Flags:
    """(n, height, width): true for each maze's own cells, and false for the padding."""
    row, column = np.indices(mazes.connections.shape[2:])
    is_cell: Flags = (row < mazes.heights[:, None, None]) & (column < mazes.widths[:, None, None])
    return is_cell


def moves(mazes: Arrays) -> tuple[Indices, Indices, Indices]:
    """Every move of every solution: the number of its maze, the cell that it leaves, and the cell that it enters."""
    maze, move = np.nonzero(np.arange(mazes.solutions.shape[1]) < mazes.lengths[:, None])
    cells, place = mazes.solutions.reshape(-1, 2), maze * mazes.solutions.shape[1] + move
    return maze, cells.take(place, axis=0), cells.take(place + 1, axis=0)
