"""Painting by numbers: the geometry is rasterised once, and each frame only looks up colours.

The picture is sampled finer than its pixels. Samples under the very same shapes form a *patch*, which shows the
highest paint among those shapes. A pixel is the mean of its samples, and that smooths the edges.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.drawing.paths import Segments
from spanmaze.player.gif.painter import FINE, Painter

_ARC_STEP = 0.1  # radians
_BATCH = 50_000  # samples looked at together: few enough to stay in the processor's cache


class Stencil:
    """Shapes, in pixels, numbered in the order that they come: first the floors, then the lines."""

    def __init__(self, size: tuple[int, int], floors: Sequence[Segments]) -> None:
        image = Image.new("I", (size[0] * FINE, size[1] * FINE), len(floors))
        draw = ImageDraw.Draw(image)
        for number, outline in enumerate(floors):
            draw.polygon([spot for side in outline.tolist() for spot in _points(side)], number)
        self._floor_of_sample = np.array(image)
        self._floor_count = self._shape_count = len(floors)
        # Straight pieces of lines: x0, y0, x1, y1, half the width, whether it is rounded, and the number of its shape.
        self._strokes: list[tuple[float, ...]] = []

    def add_line(self, path: Segments, width: float, rounded: bool = True) -> None:
        """Add one shape. A line that is not rounded must be upright or level."""
        for segment in path.tolist():
            for start, end in pairwise(_points(segment)):
                self._strokes.append((*start, *end, width * FINE / 2, rounded, self._shape_count))
        self._shape_count += 1

    def painter(self) -> Painter:
        """Begin with a patch for each floor, and split off the samples under a first line, a second, and so on."""
        patch_of_sample = self._floor_of_sample.copy()
        patches = np.append(np.arange(self._floor_count), -1)[:, None]  # a row of shapes each, padded with -1
        samples, shapes = self._covered()
        while len(samples):
            is_first = _begins_run(samples)
            pairs = patch_of_sample.take(samples[is_first]).astype(np.int64) * self._shape_count + shapes[is_first]
            distinct, numbers = np.unique(pairs, return_inverse=True)
            patch_of_sample.put(samples[is_first], len(patches) + numbers)
            old, added = np.divmod(distinct, self._shape_count)
            patches = np.block([[patches, np.full((len(patches), 1), -1)], [patches[old], added[:, None]]])
            samples, shapes = samples[~is_first], shapes[~is_first]
        return Painter(patch_of_sample, patches)

    def _covered(self) -> tuple[Indices, Indices]:
        """Every pair of a sample and a line that covers it, as two arrays in order of sample."""
        strokes = np.array(self._strokes).reshape(-1, 7)
        pairs = [
            samples * self._shape_count + strokes[which, 6].astype(np.int64)
            for which, samples in _samples_under(strokes, self._floor_of_sample.shape)
        ]
        ordered = np.sort(np.concatenate([np.empty(0, np.int64), *pairs]))
        return np.divmod(ordered[_begins_run(ordered)], self._shape_count)


def _begins_run(ordered: Indices) -> Flags:
    return np.asarray(np.diff(ordered, prepend=-1) != 0)


def _samples_under(strokes: Floats, size: tuple[int, ...]) -> Iterator[tuple[Indices, Indices]]:
    """Batches of strokes and samples within their reach. A batch has strokes whose surrounding boxes are alike."""
    height, width = size
    starts, ends, reach = strokes[:, :2], strokes[:, 2:4], strokes[:, 4:5]
    corners = np.maximum(0, np.minimum(starts, ends) - reach).astype(np.int64)
    boxes = np.minimum((np.maximum(starts, ends) + reach).astype(np.int64) + 1, (width, height)) - corners
    kinds, kind_of = np.unique(np.column_stack((boxes.clip(0), strokes[:, 5] > 0)), axis=0, return_inverse=True)
    for kind, (columns, rows, rounded) in enumerate(kinds.tolist()):
        alike = np.flatnonzero(kind_of == kind)
        for batch in np.array_split(alike, len(alike) * columns * rows // _BATCH + 1):
            (left, top), (x0, y0, x1, y1, radius) = corners[batch].T, strokes[batch, :5].T[..., None, None]
            x = np.arange(columns) + (left[:, None, None] + 0.5 - x0)
            y = np.arange(rows)[:, None] + (top[:, None, None] + 0.5 - y0)
            which, row, column = np.nonzero(_distances(x, y, x1 - x0, y1 - y0, rounded) < radius)
            yield batch[which], (top[which] + row) * width + left[which] + column


def _distances(x: Floats, y: Floats, dx: Floats, dy: Floats, rounded: bool) -> Floats:
    """How far each point is from the line that runs from the origin to `dx`, `dy`."""
    squared = dx * dx + dy * dy
    along = ((x * dx + y * dy) / np.where(squared, squared, 1)).clip(0, 1)
    return np.asarray((np.hypot if rounded else np.maximum)(abs(x - along * dx), abs(y - along * dy)))


def _points(segment: list[float]) -> list[tuple[float, float]]:
    """In samples: the ends of a straight segment, or points along an arc (the shorter way round, as in `paths`)."""
    x0, y0, x1, y1, radius = segment
    if not radius:
        return [(x0 * FINE, y0 * FINE), (x1 * FINE, y1 * FINE)]
    start, chord = complex(x0, y0), complex(x1 - x0, y1 - y0)
    turn = 2 * math.asin(max(-1, min(1, abs(chord) / (2 * radius))))
    spoke = chord / (cmath.exp(1j * turn) - 1)  # from the centre to the start
    steps = int(abs(turn) / _ARC_STEP) + 1
    points = (start + spoke * (cmath.exp(1j * turn * step / steps) - 1) for step in range(steps + 1))
    return [(point.real * FINE, point.imag * FINE) for point in points]
