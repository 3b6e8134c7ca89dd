"""Join settled areas into a larger one, by deciding the walls that they left waiting."""

from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.fast.area import Area, rim_cell, rim_size, rim_slot
from spanmaze.fast.boruvka import LOW, Edges, contract, edge_key, room_for
from spanmaze.kernels.compile import helper, i64, kernel, u64
from spanmaze.kernels.randomness import weight

Deferred: TypeAlias = Indices
"""Rows (wall, a, b): opening the wall joins the sets of the rim cells `a` and `b`."""


def stitch(board: Area, area: Area, side: int, parts: list[Deferred], key: np.uint64) -> tuple[Indices, Deferred]:
    """Given what the squares of `area` deferred: the walls now open for good, and those that still wait."""
    waiting = np.concatenate(parts)
    return settle_deferred(board, area, side, waiting, np.argsort(waiting[:, 0]), key)


def last_walls(board: Area, side: int, parts: list[Deferred], key: np.uint64) -> Indices:
    """The deferred walls that finish the maze. Nothing lies outside the board, so no wall waits any longer."""
    opened, deferred = stitch(board, board, side, parts, key)
    return np.concatenate((opened, deferred[:, 0]))


@kernel
def settle_deferred(
    board: Area, area: Area, side: int, waiting: Deferred, by_wall: Indices, key: np.uint64
) -> tuple[Indices, Deferred]:
    """The same steps as inside a chunk, on a graph whose nodes are the rim cells of the squares."""
    edges, count = room_for(len(waiting)), 0
    leaves = np.zeros(len(waiting), np.bool_)
    for index in by_wall:
        a, b = _node(board, area, side, waiting[index, 1]), _node(board, area, side, waiting[index, 2])
        leaves[index] = b < 0
        if b >= 0:
            edges.a[count], edges.b[count] = a, b
            edges.keys[count] = edge_key(weight(key, waiting[index, 0]), index)
            count += 1

    squares = ((area.height - 1) // side + 1) * ((area.width - 1) // side + 1)
    opened = np.zeros(len(waiting), np.bool_)
    deferred = settle_edges(board, area, edges, count, rim_size(area) + squares * 4 * side, opened)
    for index in range(len(deferred)):
        deferred[index, 0] = waiting[deferred[index, 0], 0]
    return waiting[np.flatnonzero(opened), 0], np.concatenate((deferred, waiting[np.flatnonzero(leaves)]))


@helper
def _node(board: Area, area: Area, side: int, cell: int) -> int:
    """A small number for a cell on the rim of some square: first those on the rim of `area`; -1 beyond it."""
    row, column = divmod(cell, board.width)
    y, x = row - area.top, column - area.left
    if y >= area.height or x >= area.width:
        return -1
    slot = rim_slot(area, row, column)
    if slot >= 0:
        return slot
    down, along = y // side, x // side
    square = Area(area.top + down * side, area.left + along * side, side, side)
    index = down * ((area.width - 1) // side + 1) + along
    return rim_size(area) + index * 4 * side + rim_slot(square, row, column)


@helper
def settle_edges(board: Area, area: Area, edges: Edges, count: int, sets: int, opened: Flags) -> Deferred:
    """Open what is certain, and return the walls that only the outside can decide, named by their tags.

    Once every set holds a terminal, an edge outside the minimum spanning tree of those sets is the heaviest
    on some loop. It stays closed whatever lies outside, so only that tree's edges need to wait.
    """
    terminals = rim_size(area)
    count = contract(edges, count, sets, terminals, opened)

    rest = Edges(edges.a[:count].copy(), edges.b[:count].copy(), edges.keys[:count] & ~LOW)
    for edge in range(count):
        rest.keys[edge] |= u64(edge)
    in_tree = np.zeros(count, np.bool_)
    contract(rest, count, terminals, i64(0), in_tree)

    tree = np.flatnonzero(in_tree)
    deferred = np.empty((len(tree), 3), np.int64)
    for index in range(len(tree)):
        edge = i64(tree[index])
        deferred[index, 0] = edges.keys[edge] & LOW
        deferred[index, 1] = rim_cell(board, area, i64(edges.a[edge]))
        deferred[index, 2] = rim_cell(board, area, i64(edges.b[edge]))
    return deferred
