"""Independent answers, and shortcuts that many tests use."""

import subprocess
import sys

import networkx as nx
import numpy as np

from spanmaze import Maze, Square
from spanmaze.graphs.graph import Graph

COMMAND = [sys.executable, "-m", "spanmaze"]


def command(*arguments, **options):
    """Run spanmaze in a process of its own."""
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def as_networkx(graph, chosen):
    result = nx.MultiGraph()
    result.add_nodes_from(range(graph.node_count))
    result.add_edges_from(graph.ends[chosen].tolist())
    return result


def tile_graph(tiles):
    """The floor of a tile map as a graph, knowing nothing of wall numbers."""
    graph = nx.grid_2d_graph(*tiles.shape)
    graph.remove_nodes_from(map(tuple, np.argwhere(tiles).tolist()))
    return graph


def connected_graph(seed, nodes=12, extra=20):
    """A random connected multigraph, with loops and parallel edges."""
    random = np.random.default_rng(seed)
    spine = [(node, random.integers(node)) for node in range(1, nodes)]
    ends = np.concatenate((spine, random.integers(nodes, size=(extra, 2))))
    return Graph(nodes, random.permutation(ends).astype(np.int32))


def random_walls(width, height, seed, share=0.55):
    """A maze with loops and sealed pockets."""
    board = Square(width, height)
    passages = np.random.default_rng(seed).random(board.wall_count) < share
    return Maze(board, passages, (height - 1, width - 1), ((0, 0),))


def files_in(folder):
    """The bytes of every file under a folder, by its name there."""
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
