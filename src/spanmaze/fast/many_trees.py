"""Carve many small mazes in one call, each wall for wall the one that `generate` makes.

A maze is one row of flags. Of n cells, flag `i` is the wall below cell `i` and flag `n + i` the wall to its
right, as in `Maze.to_connections`. `flag_of` gives each wall's flag.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.fast import lanes
from spanmaze.fast.boruvka import contract, edge_key, room_for
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.compile import i64, kernel
from spanmaze.kernels.randomness import weight

Many: TypeAlias = Callable[[Graph, Indices, int, Words, Flags], None]  # graph, flag_of, root, keys, mazes


def one_after_another(grow: Callable[[Graph, int, np.uint64, None], Flags]) -> Many:
    """The kernel `grow` in a compiled loop over the keys, which spares the cost of a call from Python for each."""

    def grow_trees(graph: Graph, flag_of: Indices, root: int, keys: Words, mazes: Flags) -> None:
        for index in range(len(keys)):
            tree = grow(graph, root, keys[index], None)
            for wall in range(len(tree)):
                mazes[index, flag_of[wall]] = tree[wall]

    grow_trees.__qualname__ = f"{grow.__name__}_trees"  # the compile cache goes by this name
    return kernel(grow_trees)


def minimum_trees(graph: Graph, flag_of: Indices, root: int, keys: Words, mazes: Flags) -> None:
    """Kruskal's mazes: side by side in lanes where that pays, and the rest one after another."""
    fills_lanes = len(keys) >= lanes.LANES and graph.node_count <= lanes.MAX_CELLS
    rest = lanes.carve_in_lanes(graph, flag_of, keys, mazes) if fills_lanes else np.arange(len(keys))
    _by_boruvka(graph, flag_of, keys, rest, mazes)


@kernel
def _by_boruvka(graph: Graph, flag_of: Indices, keys: Words, chosen: Indices, mazes: Flags) -> None:
    """Run Borůvka's algorithm for the `chosen` keys. It ends in Kruskal's maze, and needs no sort."""
    walls = len(graph.ends)
    edges = room_for(walls)
    for index in chosen:
        for wall in range(walls):
            edges.a[wall], edges.b[wall] = graph.ends[wall, 0], graph.ends[wall, 1]
            edges.keys[wall] = edge_key(weight(keys[index], wall), flag_of[wall])
        mazes[index] = False
        contract(edges, walls, graph.node_count, i64(0), mazes[index])
