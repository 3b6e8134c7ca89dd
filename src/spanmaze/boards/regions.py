"""The connected regions of a board's graph, in whole arrays, so that checking a mask compiles nothing."""

import numpy as np

from spanmaze.base.arrays import Flags, Indices, roots_of
from spanmaze.boards.board import Board
from spanmaze.graphs.graph import Graph


def islands(board: Board, land: Flags) -> Indices:
    """For each cell of `land` in turn, the number of the connected piece of land that it lies in."""
    return regions(Graph(int(land.sum()), board.among(land)[1]))


def regions(graph: Graph) -> Indices:
    """For each node, the number of its connected region. Regions are numbered in order of their first node.

    Most cells are joined to the one before them, so the cells form runs, and there are far fewer runs to join up.

    >>> regions(Graph(5, np.array([[0, 1], [1, 4], [2, 3]]))).tolist()
    [0, 0, 1, 1, 0]
    """
    a, b = graph.ends.T
    along = b - a == 1
    begins = np.ones(graph.node_count, np.bool_)
    begins[b[along]] = False
    run = np.cumsum(begins, dtype=np.int32) - 1
    a, b = run[a[~along]], run[b[~along]]
    differs = np.ones(len(a), np.bool_)  # two runs that lie side by side meet many times in a row
    differs[1:] = (a[1:] != a[:-1]) | (b[1:] != b[:-1])
    first = _first_in_region(int(begins.sum()), a[differs], b[differs])
    is_first = first == np.arange(len(first))
    return np.asarray((np.cumsum(is_first, dtype=np.int32) - 1)[first][run])


def _first_in_region(count: int, a: Indices, b: Indices) -> Indices:
    """For each of `count` nodes, the lowest node that the edges from `a` to `b` join it to."""
    parent = np.arange(count, dtype=np.int32)
    while (apart := a != b).any():
        a, b = a[apart], b[apart]
        np.minimum.at(parent, np.maximum(a, b), np.minimum(a, b))  # each root hangs from the lowest root beside it
        parent = roots_of(parent)
        a, b = parent[a], parent[b]
    return parent
