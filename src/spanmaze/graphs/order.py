"""Sorting edges by weight, ties by id."""

import numpy as np

from spanmaze.base.arrays import Indices, Weights, Words
from spanmaze.kernels.threads import interruptibly

_SIGN = np.uint64(1 << 63)
_LONG_SORT = 5_000_000


def lightest_first(weights: Weights) -> Indices:
    """The edges by rising weight, ties by id. With random weights, this is a shuffle.

    It is a stable `argsort`, but several times as fast: each weight's leading bits and its id are packed
    into one word, and plain words can be sorted with vector instructions.
    """
    if not len(weights):
        return np.empty(0, np.int64)
    keys = _as_words(weights)
    keys -= keys.min()
    id_bits = len(keys).bit_length()
    dropped = max(0, int(keys.max()).bit_length() + id_bits - 64)
    packed = keys >> dropped << id_bits | np.arange(len(keys), dtype=np.uint64)
    interruptibly(packed.sort) if len(packed) > _LONG_SORT else packed.sort()
    order = (packed & (1 << id_bits) - 1).view(np.int64)
    if dropped:  # weights that agree in their leading bits may differ in the rest
        alike = np.flatnonzero((packed[1:] ^ packed[:-1]) >> id_bits == 0)
        unsure = np.zeros(len(order), np.bool_)
        unsure[alike] = unsure[alike + 1] = True
        order[unsure] = order[unsure][np.argsort(keys[order[unsure]], kind="stable")]
    return order


def _as_words(weights: Weights) -> Words:
    """Unsigned words in the same order as the weights."""
    if weights.dtype.kind in "bu":
        return weights.astype(np.uint64)
    if weights.dtype.kind == "i":
        return weights.astype(np.int64).view(np.uint64) ^ _SIGN
    bits = (weights.astype(np.float64) + 0.0).view(np.int64)  # adding zero turns -0.0 into 0.0
    return np.asarray(bits.view(np.uint64) ^ ((bits >> 63).view(np.uint64) | _SIGN))
