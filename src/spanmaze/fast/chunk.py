"""Decide the walls of one chunk, small enough for the processor's cache, without looking outside it.

A cell on the rim is a terminal: its lightest wall may lie outside, so it never chooses. Two local rules,
which the compiler turns into vector instructions, settle most walls. Borůvka rounds do the rest.

Inside a chunk of n cells, wall `i` is below cell `i` and wall `n + i` is to its right. That is the order
of their ids on the board, so ties fall the same way.
"""

import numpy as np

from spanmaze.base import sides
from spanmaze.base.arrays import Bytes, Flags, Indices, Weights
from spanmaze.fast.area import Area, rim_size, rim_slot, split_cell, wall_below, wall_right
from spanmaze.fast.boruvka import Edges, edge_key, room_for
from spanmaze.fast.stitch import Deferred, put_row, settle_edges
from spanmaze.kernels.compile import helper, i64, kernel, u8, u16, u32, u64
from spanmaze.kernels.randomness import weight

TOP, RIGHT, BOTTOM, LEFT = map(u8, (sides.TOP, sides.RIGHT, sides.BOTTOM, sides.LEFT))  # as bytes, 64 to a vector
NEITHER = u8(4)
MAX_CHUNK = 350  # cells a side: sets are numbered in 16 bits, and there may be one for every two cells


def settle_chunk(board: Area, chunk: Area, key: np.uint64) -> tuple[Flags, Deferred]:
    """The walls that are open for good, as (2, height, width), and those that wait for the neighbours."""
    opened = np.zeros(2 * chunk.height * chunk.width, np.bool_)
    edges, count, sets = _apply_rules(board, chunk, key, opened)
    deferred = settle_edges(board, chunk, edges, count, sets, opened)
    return opened.reshape(2, chunk.height, chunk.width), _with_seams(deferred, board, chunk)


@kernel
def _apply_rules(board: Area, chunk: Area, key: np.uint64, opened: Flags) -> tuple[Edges, int, int]:
    """Fill in the walls that the local rules open. Return the undecided walls, their number, and that of the sets."""
    weights = _weights(board, chunk, key)
    choice = _lightest_walls(weights, chunk.width)
    _open_chosen(choice, chunk.width, opened)
    undecided = _undecided_walls(opened, _heaviest_walls(weights, chunk.width), chunk.width)
    label, sets = _label_sets(choice, chunk)
    edges, count = _list_edges(undecided, weights, label, chunk.width)
    return edges, count, sets


@helper
def _weights(board: Area, chunk: Area, key: np.uint64) -> Weights:
    cells = chunk.height * chunk.width
    weights = np.empty(2 * cells, u32)
    for y in range(chunk.height):
        below, right = wall_below(board, chunk.top + y, chunk.left), wall_right(board, chunk.top + y, chunk.left)
        for first_wall, first in ((below, y * chunk.width), (right, cells + y * chunk.width)):
            for x in range(chunk.width):
                weights[u64(first + x)] = weight(key, first_wall + x)
    return weights


@helper
def _lightest_walls(weights: Weights, width: int) -> Bytes:
    """The way to each inner cell's lightest wall. No lighter wall leaves that cell, so it is open."""
    cells = len(weights) // 2
    choice = np.full(cells, NEITHER)
    up, down, left, right = weights, weights[width:], weights[cells + width - 1 :], weights[cells + width :]
    inner = choice[width : cells - width]
    for i in range(len(inner)):
        upright = BOTTOM if down[i] < up[i] else TOP
        sideways = RIGHT if right[i] < left[i] else LEFT
        inner[i] = sideways if min(left[i], right[i]) < min(up[i], down[i]) else upright
    choice[::width] = NEITHER
    choice[width - 1 :: width] = NEITHER
    return choice


@helper
def _open_chosen(choice: Bytes, width: int, opened: Flags) -> None:
    """Open the walls that a cell on either side has chosen."""
    cells = len(choice)
    below, beside, right_walls = choice[width:], choice[1:], opened[cells:]
    for i in range(len(below)):
        opened[i] = (choice[i] == BOTTOM) | (below[i] == TOP)
    for i in range(len(beside)):
        right_walls[i] = (choice[i] == RIGHT) | (beside[i] == LEFT)


@helper
def _heaviest_walls(weights: Weights, width: int) -> Bytes:
    """The way from each corner to the heaviest of its four walls. That one closes a loop, so it stays.

    Entry `width + i` is the corner at the lower right of cell `i`.
    """
    cells = len(weights) // 2
    heaviest = np.full(width + cells, NEITHER)
    left, right, up, down = weights, weights[1:], weights[cells:], weights[cells + width :]
    inner = heaviest[width:cells]
    for i in range(len(inner)):
        sideways = LEFT if left[i] > right[i] else RIGHT
        upright = TOP if up[i] > down[i] else BOTTOM
        inner[i] = sideways if max(left[i], right[i]) > max(up[i], down[i]) else upright
    heaviest[width - 1 :: width] = NEITHER
    return heaviest


@helper
def _undecided_walls(opened: Flags, heaviest: Bytes, width: int) -> Flags:
    """The walls inside the chunk that neither rule has settled."""
    cells = len(opened) // 2
    undecided = np.zeros(2 * cells, np.bool_)
    upper_right, lower_left, lower_right = heaviest, heaviest[width - 1 :], heaviest[width:]
    for i in range(cells - width):
        undecided[i] = (not opened[i]) & (lower_left[i] != RIGHT) & (lower_right[i] != LEFT)
    right_open, right_undecided = opened[cells:], undecided[cells:]
    for i in range(cells):
        right_undecided[i] = (not right_open[i]) & (upper_right[i] != BOTTOM) & (lower_right[i] != TOP)
    right_undecided[width - 1 :: width] = False
    return undecided


@helper
def _label_sets(choice: Bytes, chunk: Area) -> tuple[Indices, int]:
    """Number the sets that the chosen walls make, those with a terminal first, and label every cell."""
    cells, width = len(choice), chunk.width
    is_root = np.zeros(cells, np.bool_)  # of two cells that chose each other, the first
    ways, below, beside = np.empty(cells, u8), choice[width:], choice[1:]
    for i in range(len(below)):
        is_root[i] = ((choice[i] == BOTTOM) & (below[i] == TOP)) | ((choice[i] == RIGHT) & (beside[i] == LEFT))
    for i in range(cells):
        ways[i] = max(choice[i], NEITHER * is_root[i])

    label, spare = np.empty(cells, u16), np.empty(cells, u16)
    sets = rim_size(chunk)
    for i in range(cells):
        label[i] = sets
        sets += int(is_root[i])
    for y in range(chunk.height):
        for x in range(0, width, 1 if y in (0, chunk.height - 1) else max(1, width - 1)):
            label[y * width + x] = spare[y * width + x] = rim_slot(chunk, chunk.top + y, chunk.left + x)

    while _pass_labels_on(ways, width, label, spare):
        label, spare = spare, label
    return label, sets


@helper
def _pass_labels_on(ways: Bytes, width: int, old: Indices, new: Indices) -> bool:
    """Each cell takes the label of the cell that it chose. Say whether any changed.

    The sets are tiny, so a few such passes in vectors beat following pointers.
    """
    up, down, left, right, own = old, old[2 * width :], old[width - 1 :], old[width + 1 :], old[width:]
    way, taken = ways[width:], new[width:]
    changed = False
    for i in range(len(down)):
        upright = up[i] * (way[i] == TOP) | down[i] * (way[i] == BOTTOM)
        sideways = left[i] * (way[i] == LEFT) | right[i] * (way[i] == RIGHT)
        label = u16(upright | sideways | own[i] * (way[i] == NEITHER))
        changed |= label != own[i]
        taken[i] = label
    return changed


@helper
def _list_edges(undecided: Flags, weights: Weights, label: Indices, width: int) -> tuple[Edges, int]:
    """The undecided walls as edges between sets."""
    cells = len(label)
    for first, step in ((0, width), (cells, 1)):  # a wall within one set would close a loop
        half, beyond = undecided[first:], label[step:]
        for i in range(len(beyond)):
            half[i] &= label[i] != beyond[i]

    walls = np.empty(2 * cells + 1, u32)
    count = u64(0)
    for wall in range(2 * cells):
        walls[count] = wall  # writing every one and counting the right ones needs no branch
        count += u64(undecided[wall])

    edges = room_for(i64(count))
    for edge in range(count):
        wall = i64(walls[edge])
        cell, step = (wall, width) if wall < cells else (wall - cells, 1)
        edges.a[edge], edges.b[edge] = label[u64(cell)], label[u64(cell + step)]
        edges.keys[edge] = edge_key(weights[u64(wall)], wall)
    return edges, i64(count)


@kernel
def _with_seams(deferred: Deferred, board: Area, chunk: Area) -> Deferred:
    """The same rows with the board's wall numbers, and then the walls that lead out of the chunk, down and right."""
    cells, bottom, right = chunk.height * chunk.width, chunk.top + chunk.height - 1, chunk.left + chunk.width - 1
    downwards, rightwards = chunk.width * (bottom + 1 < board.height), chunk.height * (right + 1 < board.width)
    rows = np.empty((len(deferred) + downwards + rightwards, 3), np.int64)
    for index in range(len(deferred)):
        wall = deferred[index, 0]
        y, x = split_cell(wall if wall < cells else wall - cells, chunk.width)
        row, column = chunk.top + y, chunk.left + x
        wall = wall_below(board, row, column) if wall < cells else wall_right(board, row, column)
        put_row(rows, index, wall, deferred[index, 1], deferred[index, 2])
    for x in range(downwards):
        cell = bottom * board.width + chunk.left + x
        put_row(rows, len(deferred) + x, wall_below(board, bottom, chunk.left + x), cell, cell + board.width)
    for y in range(rightwards):
        cell = (chunk.top + y) * board.width + right
        put_row(rows, len(deferred) + downwards + y, wall_right(board, chunk.top + y, right), cell, cell + 1)
    return rows
