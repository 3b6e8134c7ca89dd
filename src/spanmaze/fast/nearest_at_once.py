"""The search of `nearest` in whole arrays, so that nothing need be compiled. It finds the very same edges.

Many points go down the boxes together, a level at a time, as a list of pairs of a point and a box. A point's nearer
box is listed first, so of equal edges the first in the list is the one that `nearest` meets first.
"""

import numpy as np

from spanmaze.base.arrays import Floats, Indices
from spanmaze.fast.boxes import Boxes

BATCH = 4096  # points that go down together
MOST_PAIRS = 64 * BATCH


def exits_at_once(
    points: Floats, norm: float, boxes: Boxes, tree: Indices, sole_tree: Indices, clear: Floats
) -> Indices | None:
    """At each tree's root, the shortest edge out of that tree; or None if too many boxes are equally near."""
    search = _Search(points, norm, boxes, tree, sole_tree)
    exits, shortest = np.zeros((len(points), 2), np.int32), np.full(len(points), np.inf)
    hopeful = np.flatnonzero(clear <= search.bound.take(tree))
    for start in range(0, len(hopeful), BATCH):
        batch = hopeful[start : start + BATCH]
        if (pairs := search.leaves_near(batch)) is None:
            return None
        point, other, gap = search.nearest_in(*pairs)
        clear[batch] = np.maximum(clear[batch], search.bound[tree[batch]])
        best = np.flatnonzero((gap == search.bound[tree[point]]) & (gap < shortest[tree[point]]))
        own, first = np.unique(tree[point[best]], return_index=True)
        shortest[own], exits[own, 0], exits[own, 1] = gap[best[first]], point[best[first]], other[best[first]]
    return exits


class _Search:
    """`bound` holds, at each tree's root, the length of the shortest edge out of it that is known so far."""

    def __init__(self, points: Floats, norm: float, boxes: Boxes, tree: Indices, sole_tree: Indices) -> None:
        self._points, self._low, self._high = (np.ascontiguousarray(each.T) for each in (points, boxes.low, boxes.high))
        self._norm, self._members, self._tree, self._sole_tree = norm, boxes.members, tree, sole_tree
        self.bound = np.full(len(points), np.inf)
        for step in (1, 2, 3, 5):  # points that are near in the order tend to be near in space
            point = np.flatnonzero(tree[:-step] != tree[step:])
            np.minimum.at(self.bound, tree[point + step], self._try(point, point + step))

    def leaves_near(self, point: Indices) -> tuple[Indices, Indices] | None:
        """The pairs of a point and a leaf that may hold the other end of the shortest edge out of its tree."""
        box, levels = np.ones(len(point), np.intp), len(self._members).bit_length() - 1
        for below in reversed(range(levels)):
            if len(point) > 2 * BATCH:  # the bounds may be loose, so try one point of each box
                self._try(point, self._members[(box << (below + 1)) - len(self._members), 0])
            left, right = (self._gaps(point, self._low, self._high, 2 * box + side) for side in (0, 1))
            nearer, own = 2 * box + (right < left), self._tree.take(point)
            halves, gaps = np.array((nearer, nearer ^ 1)), np.array((np.minimum(left, right), np.maximum(left, right)))
            kept = np.flatnonzero(((gaps <= self.bound.take(own)) & (self._sole_tree.take(halves) != own)).T)
            point, box = point.take(kept >> 1), halves.T.take(kept)
            if len(point) > MOST_PAIRS:
                return None
        return point, box - len(self._members)

    def nearest_in(self, point: Indices, leaf: Indices) -> tuple[Indices, Indices, Floats]:
        """For each pair, the point, the leaf's nearest point of another tree, and how far apart they are."""
        others, own = self._members.take(leaf, axis=0), self._tree.take(point)
        gaps = self._gaps(point[:, None], self._points, self._points, others)
        gaps[self._tree.take(others) == own[:, None]] = np.inf
        nearest = np.arange(len(point)), gaps.argmin(axis=1)
        np.minimum.at(self.bound, own, gaps[nearest])
        return point, others[nearest], gaps[nearest]

    def _try(self, point: Indices, other: Indices) -> Floats:
        """The lengths of some edges, infinite within a tree. They lower the bounds of their first ends' trees."""
        own = self._tree.take(point)
        gaps = np.where(self._tree.take(other) == own, np.inf, self._gaps(point, self._points, self._points, other))
        np.minimum.at(self.bound, own, gaps)
        return gaps

    def _gaps(self, point: Indices, low: Floats, high: Floats, box: Indices) -> Floats:
        """How far each point is from its box, as `nearest` measures it."""
        total = np.zeros(box.shape)
        for places, lows, highs in zip(self._points, low, high, strict=True):
            at = places.take(point)
            closest = lows.take(box) if low is high else np.minimum(np.maximum(at, lows.take(box)), highs.take(box))
            step = (at - closest) ** 2 if self._norm == 2 else abs(at - closest)
            (np.maximum if self._norm == np.inf else np.add)(total, step, out=total)
        return total
