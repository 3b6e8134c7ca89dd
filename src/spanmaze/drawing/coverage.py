"""Which pixels a line or an outline covers, worked out for all its segments at once."""

from math import ceil

import numpy as np

from spanmaze.base.arrays import Bytes, Floats, Indices
from spanmaze.drawing.paths import Segments, closed, counted, flattened, shifted

FULL = 16  # the cover of a pixel that lies wholly under a line
FINE = 4  # the ends of a line's pieces are rounded to this many steps a pixel
PIECE = 8  # pixels; the longest piece of a thin line
_BATCH = 1 << 20  # pixels that are worked on at once


def under_line(path: Segments, width: float, rounded: bool) -> tuple[Bytes, int, int]:
    """The cover, from 0 to `FULL`, of each pixel in a box round the line; and the box's left column and top row.

    The line is cut into short pieces. Many of them are alike but for a shift by whole pixels, so they share a
    *stamp*, which is worked out once.
    """
    reach = ceil(width / 2)
    ends = np.rint(flattened(path, max(PIECE, width)) * FINE).astype(np.intp)
    lefts, tops = windows = np.minimum(ends[:2], ends[2:]) // FINE - reach
    ends -= FINE * np.tile(windows, (2, 1))  # now measured in a square window round each piece
    side, left, top = int(ends.max()) // FINE + 1 + reach, int(lefts.min()), int(tops.min())
    cover = np.zeros((tops.max() - top + side, lefts.max() - left + side), np.uint8)
    corners = (tops - top) * cover.shape[1] + lefts - left

    x0, y0, x1, y1 = ends.astype(np.int64)
    kinds = x0 << 48 | y0 << 32 | x1 << 16 | y1
    order, step = np.argsort(kinds), max(1, _BATCH // side**2)
    for first in range(0, len(order), step):
        pieces = order[first : first + step]
        is_new = np.append(True, np.diff(kinds[pieces]) != 0)
        stamp = np.cumsum(is_new) - 1
        offsets, covers = _listed(_stamps(ends[:, pieces[is_new]], width, rounded, side), cover.shape[1])
        places = offsets.take(stamp, axis=0)
        places += corners[pieces, None]
        np.maximum.at(cover.reshape(-1), places.ravel(), covers.take(stamp, axis=0).ravel())
    return cover, left, top


def _stamps(ends: Indices, width: float, rounded: bool, side: int) -> Bytes:
    """The cover of a square window for each piece. A pixel whose middle is on the line's edge is half covered."""
    x0, y0, x1, y1 = ends[:, :, None, None].astype(np.float32) / FINE
    middles = np.arange(side, dtype=np.float32) + 0.5
    x, y, dx, dy = middles - x0, middles[:, None] - y0, x1 - x0, y1 - y0
    squared_length = np.maximum(dx * dx + dy * dy, 1e-6)
    along = (x * (dx / squared_length) + y * (dy / squared_length)).clip(0, 1)  # to the piece's nearest point
    x, y = x - along * dx, y - along * dy
    distance = np.sqrt(x * x + y * y) if rounded else np.maximum(abs(x), abs(y))
    return np.asarray(np.rint((float(width) / 2 + 0.5 - distance).clip(0, 1) * FULL), np.uint8)


def _listed(stamps: Bytes, row_length: int) -> tuple[Indices, Bytes]:
    """The covered pixels of each stamp: their offsets in a picture with such rows, and their covers.

    Both tables have a row for each stamp, padded with zeros.
    """
    places = np.flatnonzero(stamps != 0)
    counts = np.diff(np.searchsorted(places, np.arange(len(stamps) + 1) * stamps[0].size))
    used = np.arange(counts.max()) < counts[:, None]
    rows, columns = np.indices(stamps.shape[1:])
    offsets, covers = np.zeros(used.shape, np.intp), np.zeros(used.shape, np.uint8)
    offsets[used], covers[used] = (rows * row_length + columns).take(places % rows.size), stamps.take(places)
    return offsets, covers


def under_outline(path: Segments) -> tuple[Bytes, int, int]:
    """Like `under_line`, for the inside of outlines. A pixel's cover is how many of 4 x 4 points in it lie inside."""
    if not len(path):
        return np.zeros((0, 0), np.uint8), 0, 0
    left, top = np.floor(path[:, :2].min(axis=0)).astype(int).tolist()
    width, height = np.ceil(path[:, :2].max(axis=0) - (left, top) + 1).astype(int).tolist()
    fine = np.zeros((height, FINE, width, FINE), np.uint8)
    fine.reshape(-1)[inside(shifted(path, -left, -top) * FINE, (FINE * height, FINE * width))] = 1
    return fine.sum(axis=(1, 3), dtype=np.uint8), left, top


def inside(path: Segments, shape: tuple[int, int]) -> Indices:
    """The pixels whose middles lie inside the outlines, numbered row by row. Outlines that overlap must turn alike.

    Along a row of pixels, sides that run up and sides that run down take turns to begin and to end the inside.
    """
    x0, y0, x1, y1 = flattened(closed(path))
    first, last = _next_pixel(y0, shape[0]), _next_pixel(y1, shape[0])
    slope = (x1 - x0) / np.where(first == last, 1, y1 - y0)
    crossings = []
    for sides in (np.flatnonzero(first < last), np.flatnonzero(first > last)):
        counts: Indices = np.abs(last - first)[sides]
        side, row = sides.repeat(counts), counted(np.minimum(first, last)[sides], counts)
        column = _next_pixel(x0[side] + (row + 0.5 - y0[side]) * slope[side], shape[1])
        crossings.append(np.sort(row * shape[1] + column))
    down, up = crossings
    return counted(np.minimum(down, up), abs(down - up))


def _next_pixel(places: Floats, count: int) -> Indices:
    """The first of `count` pixels whose middle is at or past each place.

    Many sides run through middles. A little slack keeps rounding from parting two outlines that share such a side.
    """
    return np.asarray(np.ceil(places - 0.5 - 1e-6).clip(0, count), np.intp)
