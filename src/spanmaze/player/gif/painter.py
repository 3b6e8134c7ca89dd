"""A finished `stencil`, which turns a paint for each shape into a picture."""

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.player.gif.palette import PALETTE, nearest

FINE = 3  # samples along a pixel's side
# Each colour as one number with 16 bits a channel, so that one sum adds up all the channels.
_PACKED = np.pad(PALETTE, ((0, 0), (0, 1))).astype(np.uint16).view(np.uint64).ravel()


class Painter:
    """Most pixels lie within one patch. The others each show a *mixture* of patches, which is blended only once."""

    def __init__(self, patch_of_sample: Indices, patches: Indices) -> None:
        layers = np.array([patch_of_sample[y::FINE, x::FINE] for y, x in np.ndindex(FINE, FINE)])
        is_mixed = (layers != layers[0]).any(axis=0)
        mixtures, mixture_of = _distinct_columns(np.sort(layers[:, is_mixed], axis=0), len(patches))
        self._patches, self._mixtures = np.ascontiguousarray(patches.T), mixtures.astype(np.intp, order="C")
        self._pixels = layers[0].astype(np.intp)  # the mixtures are numbered after the patches
        self._pixels[is_mixed] = len(patches) + mixture_of
        self._known = np.zeros(1 << 24, np.uint8)  # for each colour that has come up, its place in the palette plus 1

    def paint(self, paints: Bytes) -> Bytes:
        """The picture, as places in the palette, given a paint for each shape."""
        shown = np.append(paints, np.uint8(0)).take(self._patches).max(axis=0)  # shape -1, the padding, picks the 0
        sums = _PACKED.take(shown).take(self._mixtures).sum(axis=0)
        means = (sums.view(np.uint16) // FINE**2).astype(np.uint8).view("<u4")
        return np.asarray(np.concatenate((shown, self._places(means))).take(self._pixels))

    def _places(self, colors: Indices) -> Bytes:
        """The nearest place in the palette to each colour, whose four bytes are red, green, blue and 0."""
        new = np.unique(colors[self._known.take(colors) == 0])
        self._known[new] = nearest(new.view(np.uint8).reshape(-1, 4)[:, :3]) + 1
        return self._known.take(colors) - 1


def _distinct_columns(rows: Indices, limit: int) -> tuple[Indices, Indices]:
    """As `np.unique` with `axis=1` and `return_inverse`, but several times as fast. All entries are below `limit`."""
    numbers = np.zeros(rows.shape[1], np.int64)
    for row in rows:
        numbers = np.unique(numbers * limit + row, return_inverse=True)[1]
    return rows[:, np.unique(numbers, return_index=True)[1]], numbers
