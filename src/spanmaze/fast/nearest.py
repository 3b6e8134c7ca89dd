"""The shortest network through points, without looking at every pair.

In each of Borůvka's rounds, every tree takes the shortest edge that leaves it. A k-d tree finds those edges: the
points are halved again and again into boxes, and a search skips each box that is too far or holds only its own tree.
"""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Floats, Indices
from spanmaze.base.progress import report
from spanmaze.fast.filtered_kruskal import join
from spanmaze.graphs.union_find import Sets, find, singletons
from spanmaze.kernels.compile import expect, helper, kernel

LEAF = 12  # the most points in a box that is not halved
MIXED = -1  # in place of a tree, for a box that holds several
WORK_PER_POINT = 300


class Boxes(NamedTuple):
    """Box 1 holds every point, and box `i` is halved into `2i` and `2i + 1`. The last half of the boxes are leaves."""

    low: Floats
    high: Floats
    members: Indices  # the points of each leaf


def shortest_edges(points: Floats, norm: float) -> Indices:
    """The two ends of each edge of a minimum spanning tree. `norm` is 2 for straight lines, or 1 or infinity."""
    count = len(points)
    expect(WORK_PER_POINT * count, _exits, _roots, join)
    members = _halved(points)
    order = members.ravel()[np.sort(np.unique(members, return_index=True)[1])]
    points = points[order]  # near points now lie near each other in memory too
    boxes = _boxes(points, np.argsort(order).astype(np.int32)[members])
    trees, clear, edges = singletons(count), np.zeros(count), np.empty((0, 2), np.int32)
    while len(edges) < count - 1:
        report("Joining points", len(edges) / count)
        tree = _roots(trees)
        exits = _exits(points, float(norm), boxes, tree, _sole_trees(tree[boxes.members]), clear)
        exits = exits[tree == np.arange(count)]
        taken = join(trees, exits)  # equal edges may close a loop
        edges = np.concatenate((edges, exits[taken]))
    return np.asarray(order[edges])


def _halved(points: Floats) -> Indices:
    """The points of each leaf. Every box is cut across its longest side; a few points repeat to fill the leaves."""
    levels = (max(0, len(points) - 1) // LEAF).bit_length()
    members = np.resize(np.arange(len(points)), (1, -(-len(points) >> levels) << levels))
    axes = np.ascontiguousarray(points.T)
    for _ in range(levels):
        spots = axes[:, members]
        along = spots[np.ptp(spots, axis=2).argmax(axis=0), np.arange(len(members))]
        halves = np.argpartition(along, along.shape[1] // 2, axis=1)
        members = np.take_along_axis(members, halves, axis=1).reshape(2 * len(members), -1)
    return members


def _boxes(points: Floats, members: Indices) -> Boxes:
    spots = points[members]
    return Boxes(_upwards(spots.min(axis=1), np.minimum), _upwards(spots.max(axis=1), np.maximum), members)


def _sole_trees(trees: Indices) -> Indices:
    """For each box, the one tree that all its points are in, or `MIXED`."""
    low, high = _upwards(trees.min(axis=1), np.minimum), _upwards(trees.max(axis=1), np.maximum)
    return np.where(low == high, low, MIXED)


def _upwards(leaves: Indices, combine: np.ufunc) -> Indices:
    """A value for every box, from those of the leaves. There is no box 0."""
    levels = [leaves]
    while len(levels[-1]) > 1:
        levels.append(combine(levels[-1][::2], levels[-1][1::2]))
    return np.concatenate((levels[-1], *reversed(levels)))


@kernel
def _roots(trees: Sets) -> Indices:
    roots = np.empty(len(trees.parent), np.int32)
    for point in range(len(roots)):
        roots[point] = find(trees, point, None)
    return roots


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
