"""Union-find: which set is a node in, while sets keep merging?

Each set is a tree of parent pointers, named by its root. Two tricks keep the trees so flat that an
operation costs almost constant time on average: union by rank, and path compression.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.graphs.trace import COMPRESS, FIND, LINK, RANK, Trace, record
from spanmaze.kernels.compile import helper


class Sets(NamedTuple):
    """A root is its own parent. Its rank is an upper bound on its tree's height."""

    parent: Indices
    rank: Bytes


@helper
def singletons(count: int) -> Sets:
    """Every node in a set of its own."""
    return Sets(np.arange(count, dtype=np.int32), np.zeros(count, np.uint8))


@helper
def find(sets: Sets, node: int, trace: Trace | None) -> int:
    """The root of `node`'s set. Path compression: every node on the way then points straight at it."""
    parent = sets.parent
    root = node
    while parent[root] != root:
        root = parent[root]
    record(trace, FIND, node, root)
    while parent[node] != root:
        above = parent[node]
        parent[node] = root
        record(trace, COMPRESS, node, root)
        node = above
    return root


@helper
def union(sets: Sets, a: int, b: int, trace: Trace | None) -> bool:
    """Merge the sets of `a` and `b`, and say whether they were apart.

    Union by rank: the lower tree goes under the higher, so a tree of rank r has at least 2^r nodes.
    """
    high, low = find(sets, a, trace), find(sets, b, trace)
    if high == low:
        return False
    if sets.rank[high] < sets.rank[low]:
        high, low = low, high
    sets.parent[low] = high
    record(trace, LINK, low, high)
    if sets.rank[high] == sets.rank[low]:
        sets.rank[high] += 1
        record(trace, RANK, high, sets.rank[high])
    return True
