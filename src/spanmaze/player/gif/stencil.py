"""Painting by numbers: the geometry is rasterised once, and each frame only looks up colours.

The picture is sampled finer than its pixels. Samples under the very same shapes form a *patch*, which shows the
highest paint among those shapes. A pixel is the mean of its samples, and that smooths the edges.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from spanmaze.base.arrays import Bytes, Floats, Indices
from spanmaze.drawing.paths import Segments
from spanmaze.player.gif.palette import PALETTE, nearest

FINE = 3  # samples along a pixel's side
_ARC_STEP = 0.1  # radians
_PACKED = np.pad(PALETTE, ((0, 0), (0, 1))).astype(np.uint16).view(np.uint64).ravel()  # one sum adds all channels


class Stencil:
    """Shapes, in pixels, numbered in the order that they come: first the floors, then the lines."""

    def __init__(self, size: tuple[int, int], floors: Sequence[Segments]) -> None:
        image = Image.new("I", (size[0] * FINE, size[1] * FINE), len(floors))
        draw = ImageDraw.Draw(image)
        for number, outline in enumerate(floors):
            draw.polygon((np.concatenate([_points(side) for side in outline]) * FINE).ravel().tolist(), number)
        self._samples = np.array(image)
        self._patches: list[tuple[int, ...]] = [*((number,) for number in range(len(floors))), ()]
        self._shape_count = len(floors)

    def add_line(self, path: Segments, width: float, rounded: bool = True) -> None:
        """Add one shape. A line that is not rounded must be upright or level."""
        for segment in path:
            for start, end in pairwise(_points(segment) * FINE):
                self._cover(start, end, width * FINE / 2, rounded)
        self._shape_count += 1

    def _cover(self, start: Floats, end: Floats, reach: float, rounded: bool) -> None:
        """Split off, from each patch, the samples within `reach` of a straight line."""
        left, top = (max(0, int(low - reach)) for low in np.minimum(start, end))
        right, bottom = (int(high + reach) + 1 for high in np.maximum(start, end))
        window = self._samples[top:bottom, left:right]
        x = np.arange(window.shape[1]) + (left + 0.5 - start[0])
        y = np.arange(window.shape[0])[:, None] + (top + 0.5 - start[1])
        dx, dy = end - start
        along = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        covered = (np.hypot if rounded else np.maximum)(abs(x - along * dx), abs(y - along * dy)) < reach
        old = np.unique(window[covered])
        window[covered] = len(self._patches) + np.searchsorted(old, window[covered])
        self._patches += [tuple({*self._patches[patch], self._shape_count}) for patch in old.tolist()]

    def painter(self) -> "Painter":
        depth = max(map(len, self._patches))
        return Painter(self._samples, np.array([(*shapes, *[-1] * (depth - len(shapes))) for shapes in self._patches]))


class Painter:
    """A finished stencil. Most pixels lie within one patch, so only the others are blended."""

    def __init__(self, samples: Indices, patches: Indices) -> None:
        layers = np.array([samples[y::FINE, x::FINE] for y, x in np.ndindex(FINE, FINE)])
        self._patches = np.ascontiguousarray(patches.T)
        self._plain = layers[0].astype(np.intp)
        self._mixed = np.flatnonzero((layers != layers[0]).any(axis=0))
        self._mixtures = layers.reshape(len(layers), -1).take(self._mixed, axis=1).astype(np.intp)

    def paint(self, paints: Bytes) -> Bytes:
        """The picture, as places in the palette, given a paint for each shape."""
        shown = np.append(paints, np.uint8(0)).take(self._patches).max(axis=0)  # shape -1, the padding, picks the 0
        picture: Bytes = shown.take(self._plain)
        sums = _PACKED[shown].take(self._mixtures).sum(axis=0)
        distinct = np.unique(sums)
        blends = nearest((distinct.view(np.uint16).reshape(-1, 4)[:, :3] // FINE**2).astype(np.uint8))
        picture.put(self._mixed, blends[np.searchsorted(distinct, sums)])
        return picture


def _points(segment: Floats) -> Floats:
    """The ends of a straight segment, or points along an arc (the shorter way round, as in `paths`)."""
    x0, y0, x1, y1, radius = segment.tolist()
    if not radius:
        return segment[:4].reshape(2, 2)
    start, chord = complex(x0, y0), complex(x1 - x0, y1 - y0)
    turn = 2 * np.arcsin(np.clip(abs(chord) / (2 * radius), -1, 1))
    spoke = chord / (np.exp(1j * turn) - 1)  # from the centre to the start
    points = start + spoke * (np.exp(1j * np.linspace(0, turn, int(abs(turn) / _ARC_STEP) + 2)) - 1)
    return np.column_stack((points.real, points.imag))
