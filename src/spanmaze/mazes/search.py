"""Searches along a maze's passages: on the byte grid for a large rectangle, else on the board's table of ways."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Board
from spanmaze.fast import grid_search, search
from spanmaze.fast.ways import Exits, degrees
from spanmaze.kernels.choice import quickest

R = TypeVar("R")

LARGE = 5000  # cells
SECONDS_PER_CELL = 8e-7  # without machine code


class Route(NamedTuple):
    """Wall `walls[i]` lies between `cells[i]` and `cells[i + 1]`."""

    cells: Indices
    walls: Indices


def memory_to_search(board: Board) -> int:
    return (12 if board.rectangle else 100) * board.cell_count


class Search:
    """`distances(cells)`, `regions()` and `degrees()` each give one number for every cell."""

    def __init__(self, board: Board, passages: Flags) -> None:
        self.is_large = board.cell_count >= LARGE
        if self.is_large:
            require_memory(memory_to_search(board), f"searching {board:a}")
            if board.cell_count > search.MAX_CELLS:
                raise TooLargeError(f"{board:a} is too large to search. The limit is {search.MAX_CELLS:,} cells.")
        self.board, self.passages, self.ways = board, passages, board.ways
        self._exits: Exits | None = None

    @property
    def exits(self) -> Exits:
        self._exits = self._exits or self.ways.exits(self.passages)
        return self._exits

    def distances(self, cells: list[int]) -> Indices:
        """The moves to each cell from the nearest of `cells`, in one search."""
        return self._run(grid_search.nearest, search.nearest, np.array(sorted(set(cells)), np.int64))

    def regions(self) -> Indices:
        return self._run(grid_search.regions, search.regions)

    def degrees(self) -> Indices:
        return degrees(self.exits)

    def route(self, start: int, goals: list[int]) -> Route | None:
        """A shortest route to the nearest goal, if any can be reached."""
        found = self._run(grid_search.route, search.route, start, goals)
        return found and Route(found[0], self.ways.walls(found[1]))

    def _run(self, on_grid: Callable[..., R], on_table: Callable[..., R], *arguments: Any) -> R:
        if not (grid := self.is_large and self.board.rectangle):
            return on_table(self.exits, *arguments)
        return quickest(
            f"{on_grid.__name__} on bytes",
            SECONDS_PER_CELL * grid.cell_count,
            lambda: on_grid(grid_search.grid_of(grid.width, grid.height, self.passages), *arguments),
            lambda: on_table(self.exits, *arguments),
        )
