"""A bag of numbers, from which one can be taken at random in constant time."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.kernels.compile import helper
from spanmaze.kernels.randomness import pick

PAGE = 32  # slots
_SIZE, _DRAWS = 0, 1


class Bag(NamedTuple):
    slots: Indices  # the first `size` are filled
    counts: Indices  # the size, and how many random numbers have been used
    key: np.uint64


@helper
def empty_bag(room: int, key: np.uint64) -> Bag:
    return Bag(np.empty(room, np.int32), np.zeros(2, np.int64), key)


@helper
def is_empty(bag: Bag) -> bool:
    return bool(bag.counts[_SIZE] == 0)


@helper
def put(bag: Bag, item: int) -> None:
    bag.slots[bag.counts[_SIZE]] = item
    bag.counts[_SIZE] += 1


@helper
def take_at_random(bag: Bag) -> int:
    """Remove one item, each with the same chance. The last item moves into its slot, so no hole is left."""
    size = slot = bag.counts[_SIZE]
    while slot >= size:
        slot = pick(bag.key, bag.counts[_DRAWS], whole_pages(size))
        bag.counts[_DRAWS] += 1
    item: int = bag.slots[slot]
    bag.slots[slot], bag.counts[_SIZE] = bag.slots[size - 1], size - 1
    return item


@helper
def whole_pages(size: int) -> int:
    """`size` rounded up to a multiple of `PAGE`.

    Slots are drawn below this, and an empty one is drawn again. That is as fair as drawing below `size`,
    but the limit seldom changes, so a processor can start on the next draws before this one is done.
    """
    return (size + PAGE - 1) // PAGE * PAGE
