"""Join settled areas into a larger one, by deciding the walls that they left waiting."""

from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.fast.area import Area, rim_cells, rim_size, rim_slot, split_cell
from spanmaze.fast.boruvka import LOW, Edges, contract, edge_key, room_for
from spanmaze.fast.order import lightest_first
from spanmaze.kernels.compile import helper, kernel, u64
from spanmaze.kernels.randomness import weight

Deferred: TypeAlias = Indices
"""Rows (wall, a, b): opening the wall joins the sets of the rim cells `a` and `b`."""


def stitch(board: Area, area: Area, side: int, parts: list[Deferred], key: np.uint64) -> tuple[Indices, Deferred]:
    """Given what the squares of `area` deferred: the walls now open for good, and those that still wait."""
    if len(parts) == 1:
        return np.empty(0, np.int64), parts[0]
    waiting = np.concatenate(parts)
    opened, leaves = np.zeros((2, len(waiting)), np.bool_)
    edges = room_for(len(waiting))
    count = _as_edges(board, area, side, waiting, lightest_first(waiting[:, 0]), key, edges, leaves)
    squares = ((area.height - 1) // side + 1) * ((area.width - 1) // side + 1)
    deferred = settle_edges(board, area, edges, count, rim_size(area) + squares * 4 * side, opened)
    deferred[:, 0] = waiting[deferred[:, 0], 0]
    return waiting[:, 0].compress(opened), np.concatenate((deferred, waiting.compress(leaves, axis=0)))


def last_walls(board: Area, side: int, parts: list[Deferred], key: np.uint64) -> Indices:
    """The deferred walls that finish the maze. Nothing lies outside the board, so no wall waits any longer."""
    opened, deferred = stitch(board, board, side, parts, key)
    return np.concatenate((opened, deferred[:, 0]))


@kernel
def _as_edges(
    board: Area, area: Area, side: int, waiting: Deferred, by_wall: Indices, key: np.uint64, edges: Edges, leaves: Flags
) -> int:
    """The waiting walls as a graph on the rim cells of the squares. Those that leave `area` are flagged instead."""
    count = 0
    for index in by_wall:
        a, b = _node(board, area, side, waiting[index, 1]), _node(board, area, side, waiting[index, 2])
        leaves[index] = b < 0
        if b >= 0:
            edges.a[count], edges.b[count] = a, b
            edges.keys[count] = edge_key(weight(key, waiting[index, 0]), index)
            count += 1
    return count


@helper
def _node(board: Area, area: Area, side: int, cell: int) -> int:
    """A small number for a cell on the rim of some square: first those on the rim of `area`; -1 beyond it."""
    row, column = split_cell(cell, board.width)
    y, x = row - area.top, column - area.left
    if y >= area.height or x >= area.width:
        return -1
    slot = rim_slot(area, row, column)
    if slot >= 0:
        return slot
    down, along = split_cell(y, side)[0], split_cell(x, side)[0]
    square = Area(area.top + down * side, area.left + along * side, side, side)
    index = down * ((area.width - 1) // side + 1) + along
    return rim_size(area) + index * 4 * side + rim_slot(square, row, column)


def settle_edges(board: Area, area: Area, edges: Edges, count: int, sets: int, opened: Flags) -> Deferred:
    """Open what is certain, and return the walls that only the outside can decide, named by their tags.

    Once every set holds a terminal, an edge outside the minimum spanning tree of those sets is the heaviest
    on some loop. It stays closed whatever lies outside, so only that tree's edges need to wait.
    """
    rim = rim_cells(area, board.width)
    count = contract(edges, count, sets, len(rim), opened)

    a, b, keys = (column[:count] for column in edges)
    tagged_by_place = Edges(a.copy(), b.copy(), (keys & ~LOW) | np.arange(count, dtype=u64))
    in_tree = np.zeros(count, np.bool_)
    contract(tagged_by_place, count, len(rim), 0, in_tree)
    tree = np.flatnonzero(in_tree)
    return np.column_stack(((keys[tree] & LOW).astype(np.int64), rim.take(a[tree]), rim.take(b[tree])))
