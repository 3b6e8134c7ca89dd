"""Carve many small mazes in one call, each wall for wall the one that `generate` makes.

A maze is one row of flags. Of n cells, flag `i` is the wall below cell `i` and flag `n + i` the wall to its
right, as in `Maze.to_connections`. `flag_of` gives each wall's flag.
"""

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.graphs.backtracker import backtracker
from spanmaze.graphs.boruvka import contract, edge_key, room_for
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.prim import prim
from spanmaze.graphs.wilson import wilson
from spanmaze.kernels.compile import i64, kernel
from spanmaze.kernels.randomness import weight

MINIMUM_TREES = ("kruskal", "prim-weighted")  # one and the same maze, wherever the start is
GROWN_TREES = ("prim", "wilson", "backtracker")  # these grow from a root


@kernel
def grow_trees(algorithm: int, graph: Graph, flag_of: Indices, root: int, keys: Words, mazes: Flags) -> None:
    """Run one of `GROWN_TREES` for each key."""
    for index in range(len(keys)):
        if algorithm == 0:
            tree = prim(graph, root, keys[index], None)
        elif algorithm == 1:
            tree = wilson(graph, root, keys[index], None)
        else:
            tree = backtracker(graph, root, keys[index], None)
        for wall in range(len(tree)):
            mazes[index, flag_of[wall]] = tree[wall]


@kernel
def minimum_trees(graph: Graph, flag_of: Indices, keys: Words, chosen: Indices, mazes: Flags) -> None:
    """Run Borůvka's algorithm for the `chosen` keys. It ends in Kruskal's maze, and needs no sort."""
    walls = len(graph.ends)
    edges = room_for(walls)
    for index in chosen:
        for wall in range(walls):
            edges.a[wall], edges.b[wall] = graph.ends[wall, 0], graph.ends[wall, 1]
            edges.keys[wall] = edge_key(weight(keys[index], wall), flag_of[wall])
        mazes[index] = False
        contract(edges, walls, graph.node_count, i64(0), mazes[index])
