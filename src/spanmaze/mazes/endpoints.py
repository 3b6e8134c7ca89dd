"""Other ends for a maze whose walls are made."""

from typing import Literal, TypeAlias, get_args

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.boards.board import Board, Position
from spanmaze.kernels.randomness import stream
from spanmaze.mazes.search import Search

Endpoints: TypeAlias = Literal["corners", "random", "farthest", "micromouse"]
ENDPOINTS: tuple[Endpoints, ...] = get_args(Endpoints)


def ends_for(rule: Endpoints, board: Board, passages: Flags, key: np.uint64) -> list[Position]:
    """The start and then the goals, by any rule but `corners`."""
    if rule == "micromouse":
        grid = board.grid_for("a micromouse maze")
        rows, columns = (sorted({(side - 1) // 2, side // 2}) for side in (grid.height, grid.width))
        return [(grid.height - 1, 0), *((row, column) for row in rows for column in columns)]
    cells = _two_at_random(board.cell_count, key) if rule == "random" else _farthest_apart(Search(board, passages))
    return board.positions(np.array(cells))


def _two_at_random(cells: int, key: np.uint64) -> tuple[int, int]:
    numbers = stream(key)
    start = next(numbers) * cells >> 64
    return start, (start + 1 + (next(numbers) * (cells - 1) >> 64)) % cells


def _farthest_apart(search: Search) -> tuple[int, int]:
    """Two cells with the longest of all shortest routes.

    A cell's reach is its distance to the cell farthest from it. In a tree, the cell farthest from any cell has the
    greatest reach. With loops it may not; but one search bounds the reach of every cell, so most need no search of
    their own (Takes and Kosters, 2011). Searches start in turn from the cell that may be most central, which tightens
    the bounds most, and from the one that may reach farthest.

    `fast.many_routes.farthest_ends` is its tuned twin, for the many square mazes of a dataset.
    """
    cells = search.board.cell_count
    is_tree = np.count_nonzero(search.passages) < cells
    least, most = np.zeros(cells, np.int32), np.full(cells, cells, np.int32)  # the bounds on each cell's reach
    best, widest = (0, 0), -1
    source, inwards = int(search.distances([0]).argmax()), True
    while True:
        distance = search.distances([source])
        if (reach := int(distance.max())) > widest:
            widest, best = reach, (source, int(distance.argmax()))
        least, most = np.maximum(least, np.maximum(distance, reach - distance)), np.minimum(most, reach + distance)
        least[source] = cells  # so that it is never searched from again
        is_in_pieces = distance.min() < 0  # as a user's generator may leave it
        if is_tree or is_in_pieces or most.max() <= widest:
            return best
        source, inwards = int(least.argmin() if inwards else most.argmax()), not inwards
