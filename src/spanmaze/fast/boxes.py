"""A k-d tree: points are halved again and again into boxes, so that a search can skip a whole box at a time."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Floats, Indices

LEAF = 12  # the most points in a box that is not halved
MIXED = -1  # in place of a tree, for a box that holds several


class Boxes(NamedTuple):
    """Box 1 holds every point, and box `i` is halved into `2i` and `2i + 1`. The last half of the boxes are leaves."""

    low: Floats
    high: Floats
    members: Indices  # the points of each leaf


def boxed(points: Floats) -> tuple[Indices, Boxes]:
    """An order that keeps near points near each other, and the boxes, whose members are places in that order."""
    members = _halved(points)
    firsts = np.full(len(points), members.size)
    np.minimum.at(firsts, members.ravel(), np.arange(members.size))
    order = members.ravel()[np.sort(firsts)]
    places = np.empty(len(points), np.int32)
    places[order] = np.arange(len(points))
    spots = points.take(members.T, axis=0)
    return order, Boxes(
        _upwards(spots.min(axis=0), np.minimum), _upwards(spots.max(axis=0), np.maximum), places[members]
    )


def _halved(points: Floats) -> Indices:
    """The points of each leaf. Every box is cut across its longest side; a few points repeat to fill the leaves."""
    levels = (max(0, len(points) - 1) // LEAF).bit_length()
    members = np.resize(np.arange(len(points)), (1, -(-len(points) >> levels) << levels))
    axes = np.ascontiguousarray(points.T)
    for _ in range(levels):
        spots = axes.take(members, axis=1)
        along = spots[np.ptp(spots, axis=2).argmax(axis=0), np.arange(len(members))]
        halves = np.argpartition(along, along.shape[1] // 2, axis=1)
        members = np.take_along_axis(members, halves, axis=1).reshape(2 * len(members), -1)
    return members


def sole_trees(boxes: Boxes, tree: Indices) -> Indices:
    """For each box, the one tree that all its points are in, or `MIXED`."""
    trees = tree.take(boxes.members.T)
    low, high = _upwards(trees.min(axis=0), np.minimum), _upwards(trees.max(axis=0), np.maximum)
    return np.where(low == high, low, MIXED)


def _upwards(leaves: Indices, combine: np.ufunc) -> Indices:
    """A value for every box, from those of the leaves. There is no box 0."""
    levels = [leaves]
    while len(levels[-1]) > 1:
        levels.append(combine(levels[-1][::2], levels[-1][1::2]))
    return np.concatenate((levels[-1], *reversed(levels)))
