"""Tell new mazes from those seen before. A hash says where to look, and then whole walls are compared."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from math import prod

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Words
from spanmaze.kernels.compile import helper, i64, kernel, u64
from spanmaze.kernels.randomness import mix

_EMPTY = -1


class Seen:
    """A set with room for `room` mazes of `cells` cells. A maze's name is its walls, 64 to a word."""

    def __init__(self, room: int, cells: int, up_to_symmetry: bool) -> None:
        self.count, self.up_to_symmetry = 0, up_to_symmetry
        self.names = np.empty((room, -(-2 * cells // 64)), u64)
        self.table = np.full(2 << room.bit_length(), _EMPTY, np.int32)

    def admit(self, connections: Flags, most: int) -> Flags:
        """Add the mazes that are new, up to `most` of them, and say which they are."""
        if self.up_to_symmetry and connections.shape[2] > connections.shape[3]:
            connections = _transposed(connections)  # a tall maze is an image of a wide one
        images = _images(connections) if self.up_to_symmetry else [connections]
        names = reduce(_lesser, map(self._name, images))  # the least name of its images is the same for them all
        new = _admit(names, self.names[: self.count + most], self.count, self.table)
        self.count += int(new.sum())
        return new

    def _name(self, connections: Flags) -> Words:
        packed = np.packbits(connections.reshape(-1, prod(connections.shape[1:])), axis=1)
        names = np.zeros((len(packed), self.names.shape[1]), u64)
        names.view(np.uint8)[:, : packed.shape[1]] = packed
        return names


@kernel
def _admit(offered: Words, names: Words, count: int, table: Indices) -> Flags:
    """`table` holds rows of `names`. A name's row is in the slot of its hash, or in the next that was free."""
    new = np.zeros(len(offered), np.bool_)
    for index in range(len(offered)):
        name, digest = offered[index], u64(0)
        for word in name:
            digest = mix(digest ^ word)
        slot = i64(digest & u64(len(table) - 1))
        while table[slot] != _EMPTY and not _same(names[table[slot]], name):
            slot = (slot + 1) % len(table)
        if table[slot] == _EMPTY and count < len(names):
            for place in range(len(name)):
                names[count, place] = name[place]
            table[slot], new[index] = count, True
            count += 1
    return new


@helper
def _same(one: Words, other: Words) -> bool:
    place = 0
    while place < len(one) and one[place] == other[place]:
        place += 1
    return place == len(one)


def _lesser(one: Words, other: Words) -> Words:
    """Row by row, the name that comes first."""
    first_difference = (one != other).argmax(axis=1, keepdims=True)
    return np.where(np.take_along_axis(one < other, first_difference, axis=1), one, other)


def _transposed(connections: Flags) -> Flags:
    """Rows become columns, so what was open downwards is open rightwards."""
    return connections[:, ::-1].swapaxes(2, 3)


def _images(connections: Flags) -> Iterator[Flags]:
    """The rotations and mirror images that fit the board: eight on a square, and otherwise four."""
    is_square = connections.shape[2] == connections.shape[3]
    views = [connections, _transposed(connections)] if is_square else [connections]
    for view, down, across in product(views, (1, -1), (1, -1)):
        image = np.zeros(connections.shape, np.bool_)
        image[:, 0, :-1] = view[:, 0, :-1][:, ::down, ::across]
        image[:, 1, :, :-1] = view[:, 1, :, :-1][:, ::down, ::across]
        yield image
