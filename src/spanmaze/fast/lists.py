"""The generators on Python's own lists and numbers, for jobs too small to wait for machine code.

The interpreter runs these some twenty times as fast as the plain kernels, whose NumPy numbers suit the compiler.
"""

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.fast.ways import Ways
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.bag import whole_pages
from spanmaze.kernels.randomness import stream


def kruskal(graph: Graph, order: Indices) -> Flags:
    """Union-find is written into the loop, since a call costs the interpreter more than a step does."""
    parent, chosen = list(range(graph.node_count)), bytearray(len(graph.ends))
    for edge, a, b in zip(order.tolist(), *graph.ends.take(order, axis=0).T.tolist(), strict=True):
        while (above := parent[a]) != a:  # on the way to the root, halve the path
            parent[a] = a = parent[above]
        while (above := parent[b]) != b:
            parent[b] = b = parent[above]
        if a != b:
            parent[a], chosen[edge] = b, True
    return np.frombuffer(chosen, np.bool_)


def prim(ways: Ways, root: int, key: np.uint64) -> Flags:
    around, reached, chosen = _planted(ways, root)
    frontier, numbers = list(around[root]), stream(key)
    while size := len(frontier):
        if (slot := next(numbers) * whole_pages(size) >> 64) < size:
            (cell, wall), frontier[slot] = frontier[slot], frontier[-1]
            frontier.pop()
            if not reached[cell]:
                reached[cell] = chosen[wall] = True
                frontier += [way for way in around[cell] if not reached[way[0]]]
    return np.frombuffer(chosen, np.bool_)


def wilson(ways: Ways, root: int, key: np.uint64) -> Flags:
    around, reached, chosen = _planted(ways, root)
    left_by, numbers = [(0, 0)] * len(around), stream(key)  # the last way out of each cell, which skips every loop
    for first in range(len(around)):
        cell = first
        while not reached[cell]:
            choices = around[cell]
            left_by[cell] = way = choices[next(numbers) * len(choices) >> 64]
            cell = way[0]
        cell = first
        while not reached[cell]:
            reached[cell], (cell, wall) = True, left_by[cell]
            chosen[wall] = True
    return np.frombuffer(chosen, np.bool_)


def backtracker(ways: Ways, root: int, key: np.uint64) -> Flags:
    around, reached, chosen = _planted(ways, root)
    stack, numbers = [root], stream(key)
    while stack:
        if choices := [way for way in around[stack[-1]] if not reached[way[0]]]:
            cell, wall = choices[next(numbers) * len(choices) >> 64]
            reached[cell] = chosen[wall] = True
            stack.append(cell)
        else:
            stack.pop()
    return np.frombuffer(chosen, np.bool_)


def _planted(ways: Ways, root: int) -> tuple[list[list[tuple[int, int]]], bytearray, bytearray]:
    """Each cell's neighbours, and the flags of the cells and the walls of a tree of one cell."""
    reached = bytearray(ways.cell_count)
    reached[root] = True
    return ways.rows(), reached, bytearray(ways.wall_count)
