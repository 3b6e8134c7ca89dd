"""Carve many small mazes in one call, each wall for wall the one that `generate` makes.

The result is (mazes, 2, height, width), as in `Maze.to_connections`. So of n cells, flag `i` of a maze is the wall
below cell `i`, and flag `n + i` the wall to its right.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices, Words
from spanmaze.fast import boruvka, lanes
from spanmaze.fast.byte_grid import read_walls
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.compile import kernel

Many: TypeAlias = Callable[[Graph, int, int, Words], Flags]  # a rectangle's graph, its width, the root, the keys


def on_byte_grids(grow: Callable[[int, int, int, Words], Bytes]) -> Many:
    def grow_trees(graph: Graph, width: int, root: int, keys: Words) -> Flags:
        mazes = _all_walls(graph, width, keys)
        read_walls(grow(width, mazes.shape[2], root, keys), *halves(mazes))
        return mazes

    return grow_trees


def minimum_trees(graph: Graph, width: int, root: int, keys: Words) -> Flags:
    """Kruskal's mazes: side by side in lanes where that pays, and the rest one after another."""
    mazes = _all_walls(graph, width, keys)
    rows, flag_of = mazes.reshape(len(keys), -1), flags_of_walls(width, mazes.shape[2])
    fills_lanes = len(keys) >= lanes.LANES and graph.node_count <= lanes.MAX_CELLS
    rest = lanes.carve_in_lanes(graph, flag_of, keys, rows) if fills_lanes else np.arange(len(keys))
    _one_by_one(graph, flag_of, keys, rest, rows)
    return mazes


def halves(mazes: Flags) -> tuple[Flags, Flags]:
    """Views of the inner walls below cells, and of those to their right."""
    return mazes[:, 0, :-1], mazes[:, 1, :, :-1]


def flags_of_walls(width: int, height: int) -> Indices:
    """Each wall's place among a maze's flags."""
    is_wall = np.zeros((1, 2, height, width), np.bool_)
    for half in halves(is_wall):
        half[:] = True
    return np.flatnonzero(is_wall)


def _all_walls(graph: Graph, width: int, keys: Words) -> Flags:
    return np.zeros((len(keys), 2, graph.node_count // width, width), np.bool_)


@kernel
def _one_by_one(graph: Graph, flag_of: Indices, keys: Words, chosen: Indices, mazes: Flags) -> None:
    for index in chosen:
        tree = boruvka.kruskal(graph, keys[index])
        for wall in range(len(tree)):
            mazes[index, flag_of[wall]] = tree[wall]
