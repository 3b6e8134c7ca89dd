"""Kruskal's mazes of one small board, many at once, with each maze in one lane of the processor's vectors.

The bottleneck between two cells is the least weight that lets a walk through, if it may cross only walls
that are no heavier. A wall is in a minimum spanning tree just if it is the bottleneck between its own sides.

Bottlenecks can be found as equations are solved, by elimination, with `max` for times and `min` for plus.
Take a cell away, and link each two of its neighbours by the way through it; then put the cells back in
reverse. That is more work than union-find, but the steps depend on the board alone, and none is a branch.
"""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights, Words
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.compile import helper, kernel, u32, u64
from spanmaze.kernels.randomness import weight

LANES = 128
MAX_CELLS = 1024  # the steps grow as the cells to the power 1.5, so beyond this Borůvka's algorithm wins
_NO_WAY = 0xFFFF
_CACHE_LINE = 64  # bytes


class Elimination(NamedTuple):
    """Links are numbered with the walls first. A triangle is two links of a cell, and the link that replaces them."""

    links: int
    triangles: Indices


@lru_cache(maxsize=4)
def _elimination(cells: int, ends: bytes) -> Elimination:
    """The steps for a graph. The cell with the fewest neighbours always goes next, which adds few links."""
    walls = np.frombuffer(ends, np.int32).reshape(-1, 2).tolist()
    around: dict[int, dict[int, int]] = {cell: {} for cell in range(cells)}
    for wall, (a, b) in enumerate(walls):
        around[a][b] = around[b][a] = wall
    links, triangles = len(walls), []
    while around:
        cell = min(around, key=lambda cell: len(around[cell]))
        own = around.pop(cell)
        for a, b in combinations(own, 2):
            if b not in around[a]:
                around[a][b] = around[b][a] = links
                links += 1
            triangles.append((own[a], own[b], around[a][b]))
        for neighbour in own:
            del around[neighbour][cell]
    return Elimination(links, np.array(triangles, u32).reshape(-1, 3))


def carve_in_lanes(graph: Graph, flag_of: Indices, keys: Words, mazes: Flags) -> Indices:
    """Fill in `mazes`, and return the indices of those that must be carved again.

    Only the top 16 bits of a weight are used. Where a tie between those matters, in one 16x16 maze of 140,
    both walls open, so the maze has too many passages to be a tree.
    """
    steps = _elimination(graph.node_count, graph.ends.tobytes())
    space = np.empty(steps.links * LANES + _CACHE_LINE, np.uint16)
    skipped = -space.ctypes.data % _CACHE_LINE // space.itemsize  # a vector across two lines takes twice as long
    passages = _carve(steps.triangles, space[skipped : skipped + steps.links * LANES], flag_of, keys, mazes)
    return np.flatnonzero(passages != graph.node_count - 1)


@kernel
def _carve(triangles: Indices, bottlenecks: Weights, flag_of: Indices, keys: Words, mazes: Flags) -> Indices:
    weights = np.empty(len(flag_of) * LANES, np.uint16)
    is_open = np.empty(len(weights), np.bool_)
    passages = np.empty(len(keys), np.int64)
    for first in range(0, len(keys), LANES):
        group = keys[first : first + LANES]
        bottlenecks[:] = _NO_WAY
        for wall in range(len(flag_of)):
            for lane in range(len(group)):
                place = u64(wall * LANES + lane)
                weights[place] = bottlenecks[place] = weight(group[lane], wall) >> 16
        _eliminate(triangles, bottlenecks)
        for flag in range(u64(len(weights))):
            is_open[flag] = weights[flag] == bottlenecks[flag]
        for lane in range(len(group)):
            passages[first + lane] = _copy_lane(is_open[lane:], flag_of, mazes[first + lane])
    return passages


@helper
def _eliminate(triangles: Indices, least: Weights) -> None:
    """Going forwards, a link learns the ways through earlier cells; going backwards, those through later ones."""
    for index in range(len(triangles)):
        a, b, c = _links(triangles, index)
        for lane in range(u64(LANES)):
            least[c + lane] = min(least[c + lane], max(least[a + lane], least[b + lane]))
    for index in range(len(triangles) - 1, -1, -1):
        a, b, c = _links(triangles, index)
        for lane in range(u64(LANES)):
            one, other, across = least[a + lane], least[b + lane], least[c + lane]
            least[a + lane], least[b + lane] = min(one, max(other, across)), min(other, max(one, across))


@helper
def _links(triangles: Indices, index: int) -> tuple[np.uint64, np.uint64, np.uint64]:
    """Where the lanes of a triangle's links begin."""
    row, lanes = u64(index), u64(LANES)
    return triangles[row, 0] * lanes, triangles[row, 1] * lanes, triangles[row, 2] * lanes


@helper
def _copy_lane(is_open: Flags, flag_of: Indices, maze: Flags) -> int:
    """Copy every `LANES`th flag to `maze`, and count those set."""
    for wall in range(len(flag_of)):
        maze[u64(flag_of[wall])] = is_open[u64(wall * LANES)]
    count = 0
    for flag in range(len(maze)):
        count += int(maze[flag])
    return count
