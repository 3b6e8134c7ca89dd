"""Decide the walls of one chunk, small enough for the processor's cache, without looking outside it.

Peeling settles nineteen walls in twenty, from the first byte of each weight: its grade. Borůvka rounds do the rest.
A cell on the rim is a terminal: its lightest wall may lie outside, so it never chooses.

Inside a chunk of n cells, wall `i` is below cell `i` and wall `n + i` is to its right. That is the order
of their ids on the board, so ties fall the same way.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.fast.area import Area, rim_cells, rim_size, wall_on_board
from spanmaze.fast.boruvka import Edges, edge_key, room_for
from spanmaze.fast.peeling import flag_edges, hops_of, peel, root_of
from spanmaze.fast.stitch import Deferred, settle_edges
from spanmaze.kernels.compile import helper, i64, kernel, u8, u32, u64
from spanmaze.kernels.randomness import weight

MAX_CHUNK = 2**15  # cells a side: walls are numbered in 32 bits
UNLABELLED = -1
EIGHT_SETTLED = np.ones(8, np.bool_).view(u64)[0]


def settle_chunk(board: Area, chunk: Area, key: np.uint64) -> tuple[Flags, Deferred]:
    """The walls that are open for good, as (2, height, width), and those that wait for the neighbours."""
    cells, width = chunk.height * chunk.width, chunk.width
    grades, opened = np.empty(2 * cells, u8), np.zeros(2 * cells, np.bool_)
    _grade(board, chunk, key, grades)
    ways = peel(grades[:cells], grades[cells:], width)
    flag_edges(ways, width, opened[:cells], opened[cells:])
    walls = _undecided_walls(grades, opened, width)

    edges, labels = room_for(len(walls)), np.full(cells, UNLABELLED, np.int32)
    labels[rim_cells(Area(0, 0, chunk.height, width), width)] = np.arange(rim_size(chunk))
    _find_roots(walls, hops_of(ways, width), width, edges)
    count, sets = _label_edges(board, chunk, key, walls, labels, edges)
    deferred = settle_edges(board, chunk, edges, count, sets, opened)
    deferred[:, 0] = wall_on_board(board, chunk, deferred[:, 0])
    return opened.reshape(2, chunk.height, width), np.concatenate((deferred, *_seams(board, chunk)))


@kernel
def _grade(board: Area, chunk: Area, key: np.uint64, grades: Bytes) -> None:
    """Keep only the first byte of each weight. The few walls that need the rest are hashed again."""
    for first in range(0, len(grades), chunk.width):
        first_wall = wall_on_board(board, chunk, first)
        for x in range(chunk.width):
            grades[u64(first + x)] = weight(key, first_wall + x) >> 24


def _undecided_walls(grades: Bytes, opened: Flags, width: int) -> Indices:
    """The walls inside the chunk that are neither open nor sure to stay.

    The walls that stay make a tree too, which joins the corners and takes the heaviest first. So the same peeling
    finds them. Corner `i` is at the lower right of cell `i`.
    """
    cells, reverse = len(grades) // 2, ~grades
    settled = np.concatenate((opened, np.ones(-len(opened) % 8, np.bool_)))
    below, right = slice(cells + width, None), slice(1, cells + 1)  # the walls that run that way from each corner
    flag_edges(peel(reverse[below], reverse[right], width), width, settled[below], settled[right])
    settled[cells - width : cells] = settled[cells + width - 1 :: width] = True  # these lead out of the chunk

    walls = np.empty(len(settled) - np.count_nonzero(settled) + 1, u32)
    _list_unsettled(settled, np.flatnonzero(settled.view(u64) != EIGHT_SETTLED), walls)
    return walls[:-1]


@kernel
def _list_unsettled(settled: Flags, groups: Indices, walls: Indices) -> None:
    """Look only in these groups of eight walls. Most groups have nothing to list."""
    count = u64(0)
    for index in range(len(groups)):
        first = 8 * groups[index]
        for offset in range(8):
            walls[count] = first + offset  # writing every one and counting the right ones needs no branch
            count += u64(not settled[u64(first + offset)])


@kernel
def _find_roots(walls: Indices, hops: Indices, width: int, edges: Edges) -> None:
    """Make each wall an edge between the roots of its two cells."""
    cells = len(hops)
    for edge in range(len(walls)):
        wall = i64(walls[edge])
        cell, step = (wall, width) if wall < cells else (wall - cells, 1)
        edges.a[edge], edges.b[edge] = root_of(hops, width, cell), root_of(hops, width, cell + step)


@kernel
def _label_edges(
    board: Area, chunk: Area, key: np.uint64, walls: Indices, labels: Indices, edges: Edges
) -> tuple[int, int]:
    """Give the edges their keys, and small labels in place of the roots. Return the numbers of edges and of sets."""
    count, sets = u64(0), rim_size(chunk)
    for edge in range(len(walls)):
        wall = i64(walls[edge])
        a, sets = _label(labels, edges.a[edge], sets)
        b, sets = _label(labels, edges.b[edge], sets)
        edges.a[count], edges.b[count] = a, b
        edges.keys[count] = edge_key(weight(key, wall_on_board(board, chunk, wall)), wall)
        count += u64(a != b)  # a wall within one set would close a loop
    return i64(count), sets


@helper
def _label(labels: Indices, root: int, sets: int) -> tuple[int, int]:
    """The label of a root, which gets the next free one if it has none, and how many are then in use."""
    is_new = labels[root] == UNLABELLED
    label = labels[root] = sets if is_new else i64(labels[root])
    return label, sets + is_new


def _seams(board: Area, chunk: Area) -> list[Deferred]:
    """The walls that lead out of the chunk, down and right."""
    cells, width = chunk.height * chunk.width, chunk.width
    rim, seams = rim_cells(chunk, board.width), []
    if chunk.top + chunk.height < board.height:
        walls, last_row = np.arange(cells - width, cells), rim[width : 2 * width]
        seams.append(np.column_stack((wall_on_board(board, chunk, walls), last_row, last_row + board.width)))
    if chunk.left + width < board.width:
        walls, last_column = np.arange(cells + width - 1, 2 * cells, width), rim[-chunk.height :]
        seams.append(np.column_stack((wall_on_board(board, chunk, walls), last_column, last_column + 1)))
    return seams
