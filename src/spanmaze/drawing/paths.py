"""Paths as arrays, with a row (x0, y0, x1, y1, radius) for each segment.

A positive radius bends clockwise, and 0 is straight. Points that must be turned are complex numbers, x + yj.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spanmaze.base.arrays import Bytes, Flags, Floats, Indices

Segments: TypeAlias = Floats
Points: TypeAlias = NDArray[np.complex128]

_CLOSE = 1e-6
_BATCH = 1 << 15  # segments that are joined at once, so that they stay in the processor's cache
_SAG = 0.05  # how far a straight piece may stray from the arc that it stands for


def points(places: Floats) -> Points:
    """Rows of x and y as complex numbers."""
    return np.asarray(places[..., 0] + 1j * places[..., 1])


def lines(starts: Points, ends: Points, radii: Floats | float = 0) -> Segments:
    """A segment from each of `starts` to its place in `ends`."""
    return np.column_stack((starts.real, starts.imag, ends.real, ends.imag, np.broadcast_to(radii, len(starts))))


def polyline(corners: Floats) -> Segments:
    """Straight segments through rows of x and y."""
    return np.column_stack((corners[:-1], corners[1:], np.zeros(len(corners) - 1)))


def shifted(path: Segments, x: float, y: float) -> Segments:
    return np.asarray(np.add(path, (x, y, x, y, 0)))


def continues(segments: Segments) -> Flags:
    """For each segment, whether it begins where the one before it ended."""
    follows = np.zeros(len(segments), np.bool_)
    x0, y0, x1, y1, _ = segments.T
    follows[1:] = (abs(x0[1:] - x1[:-1]) < _CLOSE) & (abs(y0[1:] - y1[:-1]) < _CLOSE)
    return follows


def is_upright(segments: Segments) -> bool:
    """Whether every segment is horizontal or vertical, so that square ends make clean corners."""
    x0, y0, x1, y1, radius = segments.T
    return bool(np.all(((x0 == x1) | (y0 == y1)) & (radius == 0)))


def straightened(segments: Segments) -> Segments:
    """The same path, with each run of segments along one line as a single segment."""
    if not len(segments):
        return segments
    x0, y0, x1, y1, radius = segments.T
    heading, straight = _heading(x1 - x0, y1 - y0), radius == 0
    absorbed = continues(segments)
    absorbed[1:] &= straight[1:] & straight[:-1] & (np.abs(np.diff(heading)) < _CLOSE)
    firsts = np.flatnonzero(~absorbed)
    runs, lasts = segments.take(firsts, axis=0), np.append(firsts[1:], len(segments)) - 1
    runs[:, 2], runs[:, 3] = x1[lasts], y1[lasts]
    return runs


def _heading(dx: Floats, dy: Floats) -> Floats:
    """A number that grows with the angle, by 1 a quarter turn, and is much cheaper to work out."""
    rise = dy / np.maximum(abs(dx) + abs(dy), _CLOSE)
    return np.where(dx < 0, 2 - rise, rise)


def joined(segments: Segments) -> Segments:
    """Loose segments, turned and sorted so that those along one line can be drawn as one."""
    if len(segments) > _BATCH:
        return np.concatenate([joined(segments[first : first + _BATCH]) for first in range(0, len(segments), _BATCH)])
    is_arc = segments[:, 4] != 0
    x0, y0, x1, y1, _ = segments.compress(~is_arc, axis=0).T
    backwards = np.where(abs(x1 - x0) < _CLOSE, y1 < y0, x1 < x0)
    x0, y0, x1, y1 = np.where(backwards, (x1, y1, x0, y0), (x0, y0, x1, y1))
    dx, dy = x1 - x0, y1 - y0
    length = np.maximum(np.sqrt(dx * dx + dy * dy), _CLOSE)
    offset, along = (y0 * dx - x0 * dy) / length, (x0 * dx + y0 * dy) / length
    # One key sorts by heading, then offset, then place along the line. If it mixes up two lines, they stay unjoined.
    keys = np.rint((_heading(dx, dy) * 8192, offset * 16, along * 16)).astype(np.int64)
    order = np.argsort((keys[0] << 48) + (keys[1] << 24) + keys[2], kind="stable")
    straight = np.array((x0, y0, x1, y1, np.zeros(len(order))), float).take(order, axis=1).T
    return np.concatenate((straightened(straight), segments.compress(is_arc, axis=0)))


def closed(path: Segments) -> Segments:
    """The path's segments, and one from the end of each of its parts back to that part's beginning."""
    is_first = ~continues(path)
    ends, starts = path[np.roll(is_first, -1), 2:4], path[is_first, :2]
    return np.concatenate((path, np.column_stack((ends, starts, np.zeros(len(ends))))))


def flattened(path: Segments, longest: float = np.inf) -> Floats:
    """The path as straight pieces, none much longer than `longest`. It has four rows: x0, y0, x1 and y1."""
    start = points(path[:, :2])
    chord = points(path[:, 2:4]) - start
    length, arcs = abs(chord), np.flatnonzero(path[:, 4])
    turn = np.zeros(len(path))
    turn[arcs] = 2 * np.arcsin((length[arcs] / (2 * path[arcs, 4])).clip(-1, 1))
    # An arc strays from its chord by about an eighth of its length times its turn.
    counts = np.ceil(np.maximum(length / longest, np.sqrt(length * abs(turn) / (8 * _SAG)))).clip(1).astype(np.intp)
    segment, lasts = np.arange(len(path)).repeat(counts), np.cumsum(counts) - 1
    share = counted(np.zeros_like(counts), counts) / counts[segment]
    way = share.astype(np.complex128)  # to each piece's beginning, as a multiple of the chord
    bent = np.flatnonzero((turn[segment] != 0) & (share != 0))
    half, part = turn[segment[bent]] / 2, share[bent]
    way[bent] = np.sin(half * part) / np.sin(half) * np.exp(1j * half * (part - 1))
    begins = start[segment] + chord[segment] * way
    ends = np.roll(begins, -1)
    ends[lasts] = start + chord
    return np.array((begins.real, begins.imag, ends.real, ends.imag))


def counted(firsts: Indices, counts: Indices) -> Indices:
    """The ranges that begin at `firsts` and have `counts` numbers, one after another.

    >>> counted(np.array([5, 20]), np.array([3, 2])).tolist()
    [5, 6, 7, 20, 21]
    """
    return np.asarray((firsts - np.cumsum(counts) + counts).repeat(counts) + np.arange(counts.sum()))


def stretches(flags: Flags) -> tuple[Indices, Indices, Indices]:
    """Each stretch of true flags along a row: its row, its first column, and the column after its last."""
    edged = np.zeros((len(flags), flags.shape[1] + 2), np.bool_)
    edged[:, 1:-1] = flags
    changes = np.flatnonzero(edged[:, 1:] != edged[:, :-1])
    rows = changes[::2] // (flags.shape[1] + 1)
    beginnings = rows * (flags.shape[1] + 1)
    return rows, changes[::2] - beginnings, changes[1::2] - beginnings


def rectangles(grid: Bytes) -> dict[int, Segments]:
    """For each value in a grid but 0, a path of a few boxes that covers its places.

    Equal neighbours in a row make a run, and a stack of equal runs a box. Filling draws each box's fourth side.
    """
    edged = np.pad(grid, ((0, 1), (1, 1)))  # so that no run wraps round, and a blank row lies past either end
    flat, width = edged.ravel(), edged.shape[1]
    changes = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    is_filled = flat[changes[:-1]] != 0
    starts, stops = changes[:-1][is_filled], changes[1:][is_filled]
    stop_of = np.zeros(len(flat), np.intp)
    stop_of[starts] = stops
    values = flat[starts]
    is_first, is_last = (
        (stop_of[starts + step] != stops + step) | (flat[starts + step] != values) for step in (-width, width)
    )
    # Down one column, the first and the last runs of boxes take turns.
    firsts, lasts = (each[np.argsort(each % width, kind="stable")] for each in (starts[is_first], starts[is_last]))
    top, bottom, left = firsts // width, lasts // width + 1, firsts % width - 1
    right, zero = left + stop_of[firsts] - firsts, np.zeros_like(top)
    sides = (left, top, right, top, zero, right, top, right, bottom, zero, right, bottom, left, bottom, zero)
    return by_value(np.array(sides, float).T, flat[firsts])


def by_value(rows: Floats, values: Bytes) -> dict[int, Segments]:
    """For each value but 0, a path of the rows that have it. A row holds one segment or several."""
    counts = np.bincount(values, minlength=1)
    groups = np.split(rows[np.argsort(values, kind="stable")], np.cumsum(counts[:-1]))
    return {value: group.reshape(-1, 5) for value, group in enumerate(groups) if value and len(group)}
