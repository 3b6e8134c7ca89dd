"""Tell new mazes from those seen before. Whole walls are compared, and no mere hash of them."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from spanmaze.base.arrays import Flags, Indices


class Seen:
    def __init__(self, up_to_symmetry: bool) -> None:
        self.up_to_symmetry = up_to_symmetry
        self.names: set[bytes] = set()

    def __len__(self) -> int:
        return len(self.names)

    def admit(self, connections: Flags) -> Indices:
        """The indices of the mazes that are new. From now on they are not."""
        if self.up_to_symmetry:  # the least name of a maze's images is the same for all of them
            names = list(map(min, zip(*map(_names, _images(connections)), strict=True)))
        else:
            names = _names(connections)
        new = []
        for index, name in enumerate(names):
            if name not in self.names:
                self.names.add(name)
                new.append(index)
        return np.array(new, np.int64)


def _names(connections: Flags) -> list[bytes]:
    """Each maze's walls, eight to a byte."""
    packed = np.packbits(connections.reshape(len(connections), np.prod(connections.shape[1:])), axis=1)
    names: list[bytes] = np.ascontiguousarray(packed).view(f"V{packed.shape[1]}")[:, 0].tolist()
    return names


def _images(connections: Flags) -> Iterator[Flags]:
    """The rotations and mirror images that fit the board: eight on a square, and otherwise four."""
    is_square = connections.shape[2] == connections.shape[3]
    views = [connections, connections[:, ::-1].swapaxes(2, 3)] if is_square else [connections]
    for view, down, across in product(views, (1, -1), (1, -1)):
        image = np.zeros(connections.shape, np.bool_)
        image[:, 0, :-1] = view[:, 0, :-1][:, ::down, ::across]
        image[:, 1, :, :-1] = view[:, 1, :, :-1][:, ::down, ::across]
        yield image
