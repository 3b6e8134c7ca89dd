"""Choose at random where a board's tunnels and stairs may go. Its maze then opens some of them."""

from math import ceil, sqrt

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Board
from spanmaze.boards.linked import LEVEL, NO_TUNNEL, Linked, square_neighbours
from spanmaze.boards.plan import BORDER
from spanmaze.boards.regions import regions
from spanmaze.fast.order import lightest_first
from spanmaze.kernels.randomness import branch, weights

BYTES_PER_CELL = 150
CELLS_PER_STAIR = 2.2  # a floor gets one stair for so many cells along its side
FEWEST_STAIRS, MOST_STAIRS = 2, 20  # between two floors; more would be hard to tell apart on paper


def linked(flat: Board, weave: float, floors: int, key: np.uint64) -> Linked:
    """`floors` copies of `flat`, with `weave` of their inner cells tried as crossings."""
    require_memory(BYTES_PER_CELL * floors * flat.cell_count, f"linking the cells of {flat:a}")
    tunnels = np.zeros((floors, flat.cell_count), np.uint8)
    for floor in range(floors if weave else 0):
        tunnels[floor] = _tunnels(flat, weave, branch(key, floor))
    return Linked(flat, floors, tunnels.ravel(), _stairs(flat, tunnels != NO_TUNNEL, ~key).ravel())


def _tunnels(flat: Board, share: float, key: np.uint64) -> Bytes:
    """The tunnel under each cell of one floor.

    The cells are tried in random order. A try fails beside a crossing, since a tunnel must come up in an ordinary cell.
    """
    if flat.grid is None:
        raise SpanmazeError(
            "a weave needs square cells, and {board:a} has none. Leave out the weave or the shape.",
            code="weave.notSquare",
            board=flat,
        )
    around, cells = square_neighbours(flat), flat.cell_count
    inner = np.flatnonzero((around != BORDER).all(axis=1))
    trying = inner[lightest_first(weights(key, len(inner)))][: ceil(share * len(inner))]
    tunnels, turn = np.zeros(cells, np.uint8), np.full(cells, cells)
    turn[trying] = np.arange(len(trying))
    directions = LEVEL + weights(~key, cells) % 2
    while len(trying):  # a cell whose turn comes before its neighbours' succeeds, so all such cells can go at once
        taken = trying[turn[trying] < turn[around[trying]].min(axis=1)]
        tunnels[taken], turn[taken], turn[around[taken]] = directions[taken], cells, cells
        trying = trying[turn[trying] < cells]

    # A try fails too if the crossing was the only place where its two corridors met.
    region = regions(Linked(flat, 1, tunnels, np.zeros(cells, np.bool_)).graph)
    crossings = np.flatnonzero(tunnels)
    tunnels[crossings[np.ptp(region[around[crossings]], axis=1) > 0]] = NO_TUNNEL
    if not tunnels.any():
        raise SpanmazeError(
            "{board:a} has no room for a crossing. Choose a larger size.", code="weave.noRoom", board=flat
        )
    return tunnels


def _stairs(flat: Board, is_crossing: Flags, key: np.uint64) -> Flags:
    """The cells from which a stair leads up. If they can, stairs avoid crossings, the ends and other stairs."""
    is_busy, stairs = is_crossing.copy(), np.zeros_like(is_crossing)
    start, goal = map(flat.cell_at, flat.default_ends())
    is_busy[0, start] = is_busy[-1, goal] = True
    wanted = min(MOST_STAIRS, max(FEWEST_STAIRS, round(sqrt(flat.cell_count) / CELLS_PER_STAIR)))
    for floor in range(len(stairs) - 1):
        order = lightest_first(weights(branch(key, floor), flat.cell_count))
        free = order[~(is_busy[floor] | is_busy[floor + 1])[order]]
        cells = free[: min(wanted, ceil(len(free) / 3))] if len(free) else order[:1]
        stairs[floor, cells] = is_busy[floor + 1, cells] = True
    return stairs
