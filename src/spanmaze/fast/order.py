"""The sort that Kruskal begins with, several times as fast."""

import numpy as np

from spanmaze.base.arrays import Indices, Weights, Words
from spanmaze.kernels.threads import interruptibly

_SIGN = np.uint64(1 << 63)
_LONG_SORT = 5_000_000


def lightest_first(weights: Weights) -> Indices:
    """The order of `graphs.kruskal.lightest_first`. With random weights, it is a shuffle.

    Each weight's leading bits and its id are packed into one word, since plain words sort with vector instructions.
    """
    if not len(weights):
        return np.empty(0, np.int64)
    packed = _as_words(weights)  # changed in place from here on: fresh memory costs more than the sort
    packed -= packed.min()
    id_bits = len(packed).bit_length()
    dropped = max(0, int(packed.max()).bit_length() + id_bits - 64)
    packed >>= dropped
    packed <<= id_bits
    packed |= np.arange(len(packed), dtype=np.uint64)
    interruptibly(packed.sort) if len(packed) > _LONG_SORT else packed.sort()
    alike = np.flatnonzero((packed[1:] ^ packed[:-1]) < (1 << id_bits) if dropped else [])
    packed &= (1 << id_bits) - 1
    order = packed.view(np.int64)
    if len(alike):  # weights that agree in their leading bits may differ in the rest
        unsure = np.zeros(len(order), np.bool_)
        unsure[:-1][alike] = unsure[1:][alike] = True
        order[unsure] = order[unsure][np.argsort(weights[order[unsure]], kind="stable")]
    return order


def _as_words(weights: Weights) -> Words:
    """Unsigned words in the same order as the weights."""
    if weights.dtype.kind in "bu":
        return weights.astype(np.uint64)
    if weights.dtype.kind == "i":
        return weights.astype(np.int64).view(np.uint64) ^ _SIGN
    bits = np.add(weights, 0.0, dtype=np.float64).view(np.uint64)  # adding zero turns -0.0 into 0.0
    np.invert(bits, out=bits, where=weights < 0)
    return np.bitwise_or(bits, _SIGN, out=bits, where=weights >= 0)
