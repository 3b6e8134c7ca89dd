"""Carve many small mazes in one call, each wall for wall the one that `generate` makes.

A maze is one row of flags. Of n cells, flag `i` is the wall below cell `i` and flag `n + i` the wall to its
right. That is the order of the walls' ids, so ties fall the same way.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.graphs.backtracker import backtracker
from spanmaze.graphs.boruvka import LOW, NONE, Edges, contract, edge_key, room_for, spread_labels
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.prim import prim
from spanmaze.graphs.wilson import wilson
from spanmaze.kernels.compile import helper, i64, kernel, u32, u64
from spanmaze.kernels.randomness import weight

MINIMUM_TREES = ("kruskal", "prim-weighted")  # one and the same maze, wherever the start is
GROWN_TREES = ("prim", "wilson", "backtracker")  # these grow from the start


@kernel
def grow_trees(algorithm: int, graph: Graph, flag_of: Indices, roots: Indices, keys: Words, mazes: Flags) -> None:
    """Run one of `GROWN_TREES` for each key."""
    for index in range(len(keys)):
        if algorithm == 0:
            tree = prim(graph, roots[index], keys[index], None)
        elif algorithm == 1:
            tree = wilson(graph, roots[index], keys[index], None)
        else:
            tree = backtracker(graph, roots[index], keys[index], None)
        for wall in range(len(tree)):
            mazes[index, flag_of[wall]] = tree[wall]


@kernel
def minimum_trees(width: int, wall_of: Indices, keys: Words, mazes: Flags) -> None:
    """Borůvka's algorithm for each key. Its first round, the largest, works on the grid and needs no edge list."""
    cells = len(wall_of) // 2
    ranks = np.full(width + 2 * cells, NONE)  # a row of border comes first: the walls above the top cells
    lightest = np.empty(cells, u64)
    parent, label = np.empty(cells, u32), np.empty(cells, u32)
    edges = room_for(2 * cells)
    for index in range(len(keys) if cells > 1 else 0):
        opened = mazes[index]
        _rank_walls(keys[index], wall_of, ranks[width:])
        _choose_lightest(ranks, width, lightest, parent)
        sets = _open_chosen(lightest, parent, label, opened)
        count = _list_edges(ranks[width:], width, label, edges)
        contract(edges, count, sets, i64(0), opened)


@helper
def _rank_walls(key: np.uint64, wall_of: Indices, ranks: Words) -> None:
    """Each wall's weight above its flag's number. The border outranks them all, so no cell chooses it."""
    for flag in range(len(wall_of)):
        rank = edge_key(weight(key, abs(wall_of[flag])), flag)
        ranks[flag] = NONE if wall_of[flag] < 0 else rank


@helper
def _choose_lightest(ranks: Words, width: int, lightest: Words, parent: Indices) -> None:
    """Point every cell at the neighbour behind its lightest wall."""
    cells = len(lightest)
    up, down, left, right = ranks, ranks[width:], ranks[width + cells - 1 :], ranks[width + cells :]
    for cell in range(cells):
        upright, sideways = min(up[cell], down[cell]), min(left[cell], right[cell])
        row_step = width if down[cell] < up[cell] else -width
        column_step = 1 if right[cell] < left[cell] else -1
        lightest[cell] = min(upright, sideways)
        parent[cell] = cell + (row_step if upright < sideways else column_step)


@helper
def _open_chosen(lightest: Words, parent: Indices, label: Indices, opened: Flags) -> int:
    """Open the lightest walls, label the sets that they make, and count those. In each, two cells chose one wall."""
    sets = 0
    for cell in range(len(parent)):
        other = parent[cell]
        opened[lightest[cell] & LOW] = True
        is_root = int(lightest[other] == lightest[cell]) & int(other > cell)
        parent[cell] = i64(other) + is_root * (cell - i64(other))
        label[cell] = sets
        sets += is_root
    spread_labels(parent, label)
    return sets


@helper
def _list_edges(ranks: Words, width: int, label: Indices, edges: Edges) -> int:
    """List the walls between two sets, and count them. Writing every wall and counting some needs no branch."""
    cells, count = len(label), 0
    a, b, keys = edges
    for step, walls in ((width, ranks[:cells]), (i64(1), ranks[cells:])):
        beyond = label[step:]
        for cell in range(len(beyond)):
            here, there, rank = label[cell], beyond[cell], walls[cell]
            a[u64(count)], b[u64(count)], keys[u64(count)] = here, there, rank
            count += int(here != there) & int(rank != NONE)
    return count
