"""Points, any two of which may be joined, and the rules for how far apart they are."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Floats, Indices, Weights
from spanmaze.base.errors import Phrase, TooLargeError

MAX_PAIRED = 3000  # points, for a job that looks at every pair
EARTH_RADIUS = 6371  # kilometres


class Metric(NamedTuple):
    """`cost` turns a length into a weight. It never falls as the length grows, so both choose the same tree."""

    name: str
    cost: Callable[[Floats], Weights] = np.asarray
    norm: float = 2  # 1 adds the steps along the axes, and infinity takes the longest
    to_radians: Callable[[Floats], Floats] | None = None  # for latitudes and longitudes


class Points(NamedTuple):
    coordinates: Floats  # a row a point
    metric: Metric

    def in_space(self) -> Floats:
        """Places become points on a ball of radius 1, where a shorter chord means a shorter way round."""
        if self.metric.to_radians is None:
            return self.coordinates
        north, east = self.metric.to_radians(self.coordinates).T
        return np.column_stack((np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)))

    def on_paper(self) -> Floats:
        """Where to draw each point, with y downwards. A map is cut along the widest stretch with no place in it."""
        if self.metric.to_radians is None:
            return self.coordinates[:, :2] * (1, -1)
        north, east = self.metric.to_radians(self.coordinates).T
        ordered = np.sort(east % (2 * np.pi))
        stretches = np.diff(ordered, append=ordered[0] + 2 * np.pi)
        cut = (ordered + stretches / 2)[stretches.argmax()]
        return np.column_stack(((east - cut) % (2 * np.pi) * np.cos((north.min() + north.max()) / 2), -north))

    def weights(self, u: Indices, v: Indices) -> Weights:
        space = self.in_space()
        return self.metric.cost(np.linalg.norm(space[u] - space[v], self.metric.norm, axis=1))

    def every_pair(self, purpose: str) -> tuple[Indices, Indices]:
        if (count := len(self.coordinates)) > MAX_PAIRED:
            raise TooLargeError(
                "{purpose} looks at every pair of points, so it takes up to {limit:,}, not {count:,}. Drop it.",
                code="points.many",
                purpose=purpose,
                limit=MAX_PAIRED,
                count=count,
            )
        u, v = np.triu_indices(count, 1)
        return u, v

    def near_pairs(self, neighbours: int) -> tuple[Indices, Indices]:
        """The edges of a minimum spanning tree, and those from each point to its nearest `neighbours`."""
        from spanmaze.fast.nearest import shortest_edges

        space, count = self.in_space(), len(self.coordinates)
        pairs = shortest_edges(space, self.metric.norm)
        if neighbours:
            nearest = np.linalg.norm(space[:, None] - space, self.metric.norm, axis=2).argsort(axis=1, kind="stable")
            nearest = nearest[:, : neighbours + 1]  # a point is its own nearest
            pairs = np.concatenate((pairs, np.column_stack((np.indices(nearest.shape)[0].ravel(), nearest.ravel()))))
        numbers = np.sort(np.minimum(*pairs.T).astype(np.int64) * count + np.maximum(*pairs.T))
        u, v = np.divmod(numbers[np.diff(numbers, prepend=-1) > 0], count)  # `np.unique` takes ten times as long
        return u[u != v], v[u != v]


def _arc(chords: Floats, radius: float = EARTH_RADIUS) -> Floats:
    """The way round the globe, for each chord of a ball of radius 1."""
    return np.asarray(2 * radius * np.arcsin(np.minimum(chords / 2, 1)))


def _whole(lengths: Floats) -> Weights:
    """As integers, if they fit."""
    return lengths.astype(np.int64) if np.all(lengths < 2**62) else lengths


def _rounded(lengths: Floats) -> Weights:
    return _whole(np.floor(lengths + 0.5))


def _rounded_up(lengths: Floats) -> Weights:
    return _whole(np.ceil(lengths))


def _att_cost(lengths: Floats) -> Weights:
    """The square is rounded first, so that a length of exactly the root of 10 costs 1 and not 2."""
    return _rounded_up(np.sqrt(np.round(lengths**2, 6) / 10))


def _geo_radians(coordinates: Floats) -> Floats:
    """TSPLIB writes 38.24 for 38 degrees and 24 minutes, and has its own value of pi."""
    degrees = np.trunc(coordinates)
    return np.asarray(3.141592 * (degrees + 5 * (coordinates - degrees) / 3) / 180)


def _geo_cost(chords: Floats) -> Weights:
    return _whole(np.floor(_arc(chords, 6378.388) + 1))


PLANE = Metric(Phrase("straight-line distances", code="read.plane"))
GLOBE = Metric(Phrase("great-circle kilometres", code="read.globe"), _arc, to_radians=np.radians)
TSPLIB_METRICS = {
    f"{name}_{axes}": Metric(f"{words} distances, rounded to whole numbers", _rounded, norm)
    for name, words, norm in (("EUC", "straight-line", 2), ("MAN", "Manhattan", 1), ("MAX", "longest-axis", np.inf))
    for axes in ("2D", "3D")
} | {
    "CEIL_2D": Metric("straight-line distances, rounded up", _rounded_up),
    "ATT": Metric("straight-line distances over the root of 10, rounded up", _att_cost),
    "GEO": Metric("whole kilometres, from degrees and minutes", _geo_cost, to_radians=_geo_radians),
}
