"""Searches along a maze's passages: on the byte grid for the full square board, else on the graph."""

from functools import partial
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.errors import TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Board
from spanmaze.fast import search as on_grid
from spanmaze.fast.route import route as route_on_grid
from spanmaze.graphs import search as on_graph


class Route(NamedTuple):
    """Wall `walls[i]` lies between `cells[i]` and `cells[i + 1]`."""

    cells: Indices
    walls: Indices


def memory_to_search(board: Board) -> int:
    return (12 if board.rectangle else 48) * board.cell_count


class Search:
    """`distances(cells)`, `regions()` and `degrees()` each give one number for every cell."""

    def __init__(self, board: Board, passages: Flags) -> None:
        require_memory(memory_to_search(board), f"searching a {board}")
        if board.cell_count > on_grid.MAX_CELLS:
            raise TooLargeError(f"a {board} is too large to search. The limit is {on_grid.MAX_CELLS:,} cells.")
        if grid := board.rectangle:
            exits = on_grid.exits_of(grid.width, grid.height, passages)
            self._nearest = partial(on_grid.nearest, exits)
            self.regions = partial(on_grid.regions, exits)
            self.degrees = partial(on_grid.degrees, exits)
            self._route = partial(route_on_grid, exits)
        else:
            self._nearest = partial(on_graph.nearest, board.graph, passages)
            self.regions = partial(on_graph.regions, board.graph, passages)
            self.degrees = partial(on_graph.degrees, board.graph, passages)
            self._route = partial(on_graph.route, board.graph, passages)

    def distances(self, cells: list[int]) -> Indices:
        """The moves to each cell from the nearest of `cells`, in one search."""
        return self._nearest(np.unique(np.array(cells, np.int64)))

    def route(self, start: int, goals: list[int]) -> Route | None:
        """A shortest route to the nearest goal, if any can be reached."""
        found = self._route(start, goals)
        return Route(*found) if found else None
