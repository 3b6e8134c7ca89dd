"""Find most of a grid's minimum spanning tree by peeling off dead ends, in loops that become vector instructions.

Each edge has a *grade*: a byte that never falls as its weight rises. Keep only the edges up to some grade, and peel
off the dead ends again and again. What comes off is a branch, and the edge that it *hangs* by is the lightest that
leaves it. So that edge is in the tree.

One pass peels at every grade at once. A node's *level* is the lowest grade at which it has not come off. It has a way
on wherever both an edge and the node beyond are there, and with fewer than two such ways it is a dead end.

The grid is flat, row after row. Nodes on its rim may have edges that are out of sight, so they never come off.
"""

import numpy as np

from spanmaze.base import sides
from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.kernels.compile import helper, i64, kernel, u8, u64

TOP, RIGHT, BOTTOM, LEFT = map(u8, (sides.TOP, sides.RIGHT, sides.BOTTOM, sides.LEFT))  # as bytes, 32 to a vector
NEITHER = u8(4)
ONE = u64(1)
PEELINGS = 5  # one finds 71% of the tree, two 85% and five 95%

# A hop leads from a node towards its root. It fits a signed byte, as ROW times the rows plus the columns.
STEPS_PER_HOP = 7
ROW_BITS = 4
ROW = 1 << ROW_BITS


def peel(below: Bytes, right: Bytes, width: int) -> Bytes:
    """The way that each node hangs, or NEITHER, given the grades of the edges below it and to its right."""
    ways = np.full(len(right), NEITHER)
    _raise_levels(below, right, width, ways, *np.zeros((2, len(ways)), u8))
    return ways


@kernel
def _raise_levels(below: Bytes, right: Bytes, width: int, ways: Bytes, old: Bytes, new: Bytes) -> None:
    """Raise each level to that of the node's second way on. If its first is lower still, it hangs by that one."""
    row = u64(width)
    for _ in range(PEELINGS):
        for node in range(row, u64(len(ways) - width)):
            north, south = max(below[node - row], old[node - row]), max(below[node], old[node + row])
            west, east = max(right[node - ONE], old[node - ONE]), max(right[node], old[node + ONE])
            second = min(max(min(north, south), min(west, east)), min(max(north, south), max(west, east)))
            way = ways[node]
            way = TOP if north < second else way
            way = BOTTOM if south < second else way
            way = LEFT if west < second else way
            way = RIGHT if east < second else way
            ways[node], new[node] = way, second
        for first in range(0, len(ways), width):  # the rim's two sides
            ways[first] = ways[first + width - 1] = NEITHER
            new[first] = new[first + width - 1] = 0
        old, new = new, old


@kernel
def flag_edges(ways: Bytes, width: int, below: Flags, right: Flags) -> None:
    """Set the flag of each edge that a node hangs by."""
    for node in range(len(ways) - width):
        below[node] |= (ways[node] == BOTTOM) | (ways[u64(node + width)] == TOP)
        right[node] |= (ways[node] == RIGHT) | (ways[node + 1] == LEFT)


def hops_of(ways: Bytes, width: int) -> Indices:
    """Each node's hop, which follows the ways for a few steps. They end at a root, whose hop is 0."""
    return _lengthen_hops(ways, width, *np.zeros((3, len(ways)), np.int8))


@kernel
def _lengthen_hops(ways: Bytes, width: int, steps: Indices, old: Indices, new: Indices) -> Indices:
    """Start with hops of one step. In each pass, a hop becomes that step and then the neighbour's hop."""
    row, stop = u64(width), u64(len(ways) - width)
    for node in range(row, stop):  # of two nodes that hang by each other, the first stays put as the root
        way, south, east = ways[node], ways[node + row], ways[node + ONE]
        down, along = (way == BOTTOM) & (south != TOP), (way == RIGHT) & (east != LEFT)
        steps[node] = old[node] = ROW * down - ROW * (way == TOP) + along - (way == LEFT)
    for _ in range(STEPS_PER_HOP - 1):
        for node in range(row, stop):  # a vector can read all four neighbours, but cannot look up the right one
            north, south, west, east = old[node - row], old[node + row], old[node - ONE], old[node + ONE]
            step = steps[node]
            new[node] = step + (north * (step < -1) | south * (step > 1) | west * (step == -1) | east * (step == 1))
        old, new = new, old
    return old


@helper
def root_of(hops: Indices, width: int, node: int) -> int:
    node = _hop(hops, width, _hop(hops, width, node))  # nearly always enough, and no branch to mispredict
    while hops[u64(node)]:
        node = _hop(hops, width, node)
    return node


@helper
def _hop(hops: Indices, width: int, node: int) -> int:
    hop = i64(hops[u64(node)])
    rows = (hop + ROW // 2) >> ROW_BITS
    return node + hop + rows * (width - ROW)
