"""What PyTorch's `DataLoader` needs of a dataset. Nothing here imports PyTorch."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from spanmaze.datasets import images
from spanmaze.datasets.arrays import Arrays
from spanmaze.datasets.indexing import rows_of
from spanmaze.mazes.maze import Maze


@dataclass(frozen=True)
class Samples:
    """Each maze as a dictionary of arrays with the same shapes for all. Pictures are drawn as they are asked for."""

    mazes: Arrays

    def __len__(self) -> int:
        return len(self.mazes)

    def __getitem__(self, index: int) -> dict[str, Any]:
        (sample,) = self.__getitems__([index])
        return sample

    def __getitems__(self, indices: Sequence[int]) -> list[dict[str, Any]]:
        """A whole batch at once, which a `DataLoader` prefers."""
        some = self.mazes._select(np.asarray(rows_of(list(indices), len(self))))
        columns = {
            "image": images.of_mazes(some, solution=False),
            "solved": images.of_mazes(some, solution=True),
            "connections": some.connections,
            "start": some.starts.astype(np.int64),  # PyTorch indexes with no narrower type
            "goal": some.goals.astype(np.int64),
            "solution": some.solutions.astype(np.int64),
            "length": some.lengths.astype(np.int64),
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def let_pytorch_batch_mazes() -> None:
    """If PyTorch is in use, have it gather `Maze` objects in a list, as it does strings. It refuses unknown types.

    PyTorch's own documentation of `collate` says to add a type to this table, though its module's name is private.
    If the table ever moves, nothing happens here, and a loader needs `collate_fn=list`. Each worker process has a table
    of its own, so it is filled as a maze is fetched.
    """
    collate = sys.modules.get("torch.utils.data._utils.collate")
    getattr(collate, "default_collate_fn_map", {}).setdefault(Maze, lambda mazes, **_: list(mazes))
