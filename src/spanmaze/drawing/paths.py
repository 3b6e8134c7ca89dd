"""Paths as arrays with a row (x0, y0, x1, y1, radius) a segment. A positive radius bends clockwise."""

from typing import TypeAlias

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Floats

Segments: TypeAlias = Floats

_CLOSE = 1e-6


def polyline(points: Floats) -> Segments:
    """Straight segments through `points`."""
    return np.column_stack((points[:-1], points[1:], np.zeros(len(points) - 1)))


def continues(segments: Segments) -> Flags:
    """For each segment, whether it begins where the one before it ended."""
    follows = np.zeros(len(segments), np.bool_)
    follows[1:] = np.abs(segments[1:, :2] - segments[:-1, 2:4]).max(axis=1) < _CLOSE
    return follows


def is_upright(segments: Segments) -> bool:
    """Whether every segment is level or plumb, so that square ends make clean corners."""
    x0, y0, x1, y1, radius = segments.T
    return bool(np.all(((x0 == x1) | (y0 == y1)) & (radius == 0)))


def straightened(segments: Segments) -> Segments:
    """The same path, with each run of segments along one line as a single segment."""
    if not len(segments):
        return segments
    heading = np.arctan2(segments[:, 3] - segments[:, 1], segments[:, 2] - segments[:, 0])
    straight = segments[:, 4] == 0
    absorbed = continues(segments)
    absorbed[1:] &= straight[1:] & straight[:-1] & (np.abs(np.diff(heading)) < _CLOSE)
    runs = segments[~absorbed]
    runs[:, 2:4] = segments[np.append(~absorbed[1:], True), 2:4]
    return runs


def joined(segments: Segments) -> Segments:
    """Loose segments, turned and sorted so that those along one line can be drawn as one."""
    lines, arcs = segments[segments[:, 4] == 0], segments[segments[:, 4] != 0]
    step = (lines[:, 2:4] - lines[:, :2]).round(6)
    backwards = (step[:, 0] < 0) | ((step[:, 0] == 0) & (step[:, 1] < 0))
    lines[backwards] = lines[backwards][:, [2, 3, 0, 1, 4]]
    x, y = lines[:, 0], lines[:, 1]
    heading = np.arctan2(lines[:, 3] - y, lines[:, 2] - x)
    offset, along = y * np.cos(heading) - x * np.sin(heading), x * np.cos(heading) + y * np.sin(heading)
    return np.concatenate((straightened(lines[np.lexsort((along, offset.round(4), heading.round(4)))]), arcs))


def path_data(segments: Segments) -> str:
    """The path in SVG's notation."""
    parts = []
    for (x0, y0, x1, y1, radius), follows in zip(segments.round(2).tolist(), continues(segments).tolist(), strict=True):
        if not follows:
            parts.append(f"M{x0:.12g} {y0:.12g}")
        if radius:
            parts.append(f"A{abs(radius):.12g} {abs(radius):.12g} 0 0 {radius > 0:d} {x1:.12g} {y1:.12g}")
        else:
            parts.append(f"H{x1:.12g}" if y0 == y1 else f"V{y1:.12g}" if x0 == x1 else f"L{x1:.12g} {y1:.12g}")
    return "".join(parts)


def rectangles(grid: Bytes) -> dict[int, Segments]:
    """For each value in a grid but 0, a path of a few boxes that covers its places.

    Equal neighbours in a row make a run, and a stack of equal runs a box. Filling draws each box's fourth side.
    """
    edged = np.pad(grid, ((0, 0), (1, 1)))
    rows, columns = np.nonzero(edged[:, 1:] != edged[:, :-1])
    values = edged[rows, columns + 1]
    runs = np.column_stack((values, columns, np.roll(columns, -1), rows))[values != 0]
    if not len(runs):
        return {}
    runs = runs[np.lexsort(runs.T[::-1])]
    is_first = np.append(True, (np.diff(runs, axis=0) != (0, 0, 0, 1)).any(axis=1))
    value, left, right, top = runs[is_first].T
    bottom, flat = runs[np.roll(is_first, -1), 3] + 1, np.zeros(len(top))
    sides = ((left, top, right, top, flat), (right, top, right, bottom, flat), (right, bottom, left, bottom, flat))
    boxes = np.moveaxis(np.array(sides), 2, 0)
    return {each: boxes[value == each].reshape(-1, 5) for each in np.unique(value).tolist()}
