"""The shortest network through points, without looking at every pair.

In each of Borůvka's rounds, every tree takes the shortest edge that leaves it. The search for those edges goes down
the `boxes`, and skips each box that is too far or holds only the searching point's own tree.
"""

import numpy as np

from spanmaze.base.arrays import Floats, Indices, roots_of
from spanmaze.base.progress import report
from spanmaze.fast.boxes import Boxes, boxed, sole_trees
from spanmaze.fast.filtered_kruskal import join
from spanmaze.fast.nearest_at_once import exits_at_once
from spanmaze.graphs.union_find import singletons
from spanmaze.kernels.choice import repeated
from spanmaze.kernels.compile import helper, kernel

_SLOWNESS = 100  # of the search in the interpreter, over all rounds, against an ordinary kernel
MOST_AT_ONCE = 120_000  # points. Up to here, whole arrays take about as long as loading the compiled search


def shortest_edges(points: Floats, norm: float) -> Indices:
    """The two ends of each edge of a minimum spanning tree. `norm` is 2 for straight lines, or 1 or infinity."""
    count = len(points)
    order, boxes = boxed(points)
    points = points[order]  # near points now lie near each other in memory too
    trees, clear, edges = singletons(count), np.zeros(count), np.empty((0, 2), np.int32)
    while len(edges) < count - 1:
        report("Joining points", len(edges) / count)
        trees.parent[:] = tree = roots_of(trees.parent)
        if len(edges) == count - 2:  # one search is enough to join the last two trees
            clear[tree == tree.max()] = np.inf
        search = points, float(norm), boxes, tree, sole_trees(boxes, tree), clear
        if count > MOST_AT_ONCE or (exits := exits_at_once(*search)) is None:
            with repeated(_SLOWNESS):
                exits = _exits(*search)
        exits = exits[tree == np.arange(count)]
        taken = join(trees, exits)  # equal edges may close a loop
        edges = np.concatenate((edges, exits[taken]))
    return np.asarray(order[edges])


@kernel
def _exits(points: Floats, norm: float, boxes: Boxes, tree: Indices, sole_tree: Indices, clear: Floats) -> Indices:
    """At each tree's root, the shortest edge out of that tree.

    No other tree is nearer to a point than its `clear`. Trees only grow, so that stays true in later rounds.
    """
    exits, shortest = np.zeros((len(points), 2), np.int32), np.full(len(points), np.inf)
    low, high, members = boxes
    waiting, gaps = np.empty(64, np.int64), np.empty(64)  # a stack of boxes, and how far away each is
    for point in range(len(points)):
        own = tree[point]
        if clear[point] >= shortest[own]:
            continue
        waiting[0], gaps[0], height = 1, 0.0, 1
        while height:
            height -= 1
            box = waiting[height]
            if gaps[height] >= shortest[own] or sole_tree[box] == own:
                continue
            if box >= len(members):
                for place in range(members.shape[1]):
                    other = members[box - len(members), place]
                    gap = _gap(points, point, points, points, other, norm)
                    if gap < shortest[own] and tree[other] != own:
                        shortest[own], exits[own, 0], exits[own, 1] = gap, point, other
                continue
            left = _gap(points, point, low, high, 2 * box, norm)
            right = _gap(points, point, low, high, 2 * box + 1, norm)
            nearer = 2 * box + int(right < left)  # goes on top, to be searched first
            waiting[height], gaps[height] = nearer ^ 1, max(left, right)
            waiting[height + 1], gaps[height + 1] = nearer, min(left, right)
            height += 2
        clear[point] = shortest[own]
    return exits


@helper
def _gap(points: Floats, point: int, low: Floats, high: Floats, box: int, norm: float) -> float:
    """How far a point is from a box; for straight lines the square of that, which orders them just as well."""
    total = 0.0
    for axis in range(points.shape[1]):
        step = max(low[box, axis] - points[point, axis], points[point, axis] - high[box, axis], 0.0)
        total = total + step * step if norm == 2 else total + step if norm == 1 else max(total, step)
    return total
