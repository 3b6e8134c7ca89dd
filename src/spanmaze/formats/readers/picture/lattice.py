"""Fit evenly spaced lines to the edges of the ink, one axis at a time, and count the ink between them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices

IN_STEP = 0.55  # how closely the edges must repeat at a pitch for it to be tried, from 0 to 1
ON_LINES = 0.85  # the share of the edges that must then lie on its lines
MAX_TRIES = 4


class Bands(NamedTuple):
    """Ranges of rows of pixels."""

    starts: Indices
    stops: Indices

    @classmethod
    def between(cls, starts: Floats, stops: Floats, length: int) -> "Bands":
        """The pixels whose middles lie between, and at least the one in the middle."""
        middles = np.floor((starts + stops) / 2)
        first, last = np.minimum(np.round(starts), middles), np.maximum(np.round(stops) - 1, middles)
        return cls(first.clip(0, length - 1).astype(np.intp), last.clip(0, length - 1).astype(np.intp) + 1)

    @property
    def widths(self) -> Indices:
        return self.stops - self.starts

    def at(self, share: float) -> Indices:
        """The row that lies this far through each band."""
        return self.starts + (self.widths * share).astype(np.intp)

    def sums(self, values: Indices, axis: int) -> Indices:
        """The total of each band's rows, or with axis 1 of its columns."""
        if not values.flags.c_contiguous and values.strides[0] < values.strides[1]:
            return self.sums(values.T, 1 - axis).T
        values, widths = np.ascontiguousarray(values), self.widths
        largest = int(widths.max()) * int(values.max())
        total = values.take(self.starts, axis).astype(np.min_scalar_type(largest))
        for offset in range(1, widths.max()):
            within = np.expand_dims(offset < widths, 1 - axis)
            total += values.take(self.starts + offset, axis, mode="clip") * within
        return total


def edges(ink: Flags) -> Floats:
    """For each boundary between rows of pixels, in how many columns the floor begins there, and in how many it ends."""
    changes = (ink[:-1] != ink[1:]).sum(axis=1, dtype=np.int32)
    gains = np.diff(ink.sum(axis=1, dtype=np.int32))
    return np.pad(np.array((changes - gains, changes + gains)) / 2, ((0, 0), (1, 1)))


def fits(weights: Floats) -> Iterator[tuple[float, Floats]]:
    """Each pitch at which the edges repeat, and for each row of `weights` the offset at which its edges lie.

    The pitches are peaks of the Fourier transform. The coarsest comes first, since half of a pitch that fits does too.
    """
    if not weights.any(axis=1).all():
        return
    size = 2 ** int(np.log2(32 * weights.shape[1]))
    waves = np.fft.rfft(weights, size)
    in_step = np.abs(waves).sum(axis=0) / weights.sum()
    around = np.append(in_step, 0)
    peaks = 1 + np.flatnonzero((around[1:-1] > around[:-2]) & (around[1:-1] >= around[2:]) & (in_step[1:] > IN_STEP))
    tries = 0
    for peak in peaks[: 8 * MAX_TRIES].tolist():
        pitch = size / peak
        if fit := _refined(weights, pitch, -np.angle(waves[:, peak]) / (2 * np.pi) * pitch):
            yield fit
            if (tries := tries + 1) == MAX_TRIES:
                return


def _refined(weights: Floats, pitch: float, offsets: Floats) -> tuple[float, Floats] | None:
    """The pitch and the offsets refitted by least squares, or None unless nearly all edges lie near the lines."""
    kind, place = np.nonzero(weights)
    weight = weights[kind, place]
    for slack in (pitch / 4, min(pitch / 4, 1 + pitch / 25), min(pitch / 4, 1 + pitch / 25)):
        line = np.round((place - offsets[kind]) / pitch)
        near = np.abs(place - offsets[kind] - line * pitch) <= max(slack, 0.7)
        if weight[near].sum() < ON_LINES * weight.sum():
            return None
        terms, scale = np.column_stack((line, np.eye(len(weights))[kind])), np.sqrt(weight * near)
        solved, _, rank, _ = np.linalg.lstsq(terms * scale[:, None], place * scale)
        if rank < terms.shape[1] or solved[0] < 1.99:
            return None
        pitch, offsets = float(solved[0].round(9)), np.asarray(solved[1:].round(6), np.float64)
    return pitch, offsets


def is_too_fine(walls: Flags, is_oblong: bool = False) -> bool:
    """Whether a lattice cuts the true cells up: the walls keep to every second or third of its lines."""
    for counts in (walls[:-1:2, 1::2].sum(axis=1), walls[1::2, :-1:2].sum(axis=0)):
        is_telling = len(counts) >= 6 and (is_oblong or counts.sum() >= 16)  # fewer may fall so by chance
        if is_telling and any(counts[::step].sum() > 0.88 * counts.sum() for step in (2, 3)):
            return True
    return False
