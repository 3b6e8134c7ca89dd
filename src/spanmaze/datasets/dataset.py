"""A dataset: a sequence of mazes, and the forms in which a model takes them."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, cast, overload

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, shown, whole_number
from spanmaze.base.files import FilePath
from spanmaze.base.memory import require_memory
from spanmaze.boards.square import Square
from spanmaze.datasets import archive, images, tokens
from spanmaze.datasets.arrays import WAY_OUT, Arrays
from spanmaze.datasets.description import GROWN_FROM_START
from spanmaze.datasets.indexing import rows_of
from spanmaze.datasets.samples import Samples, let_pytorch_batch_mazes
from spanmaze.datasets.vocabulary import Vocabulary
from spanmaze.mazes.grids import passages_of
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

PartName = Literal["train", "validation", "test"]
_PART_NAMES = {1: ["train"], 2: ["train", "test"], 3: ["train", "validation", "test"]}  # by the number of parts


class Dataset(Arrays):
    """Solved mazes. `mazes[i]` is a `Maze`; a slice, a list of indices or a mask gives a smaller dataset."""

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> Maze: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | Indices) -> "Dataset": ...
    def __getitem__(self, index: Any) -> "Maze | Dataset":
        rows = rows_of(index, len(self))
        if isinstance(rows, int):
            let_pytorch_batch_mazes()
            return self.maze(rows)
        if not isinstance(rows, slice):  # a slice shares its memory with the whole
            row_bytes = self.connections[:1].nbytes + self.solutions[:1].nbytes
            require_memory(len(rows) * row_bytes, f"a copy of {len(rows):,} mazes", WAY_OUT)
        return self._select(rows)

    def __iter__(self) -> Iterator[Maze]:
        return map(self.maze, range(len(self)))

    def __repr__(self) -> str:
        sizes = dict.fromkeys(zip(self.widths.tolist(), self.heights.tolist(), strict=True))
        if len(sizes) == 1:
            return f"<dataset of {len(self):,} {self.widths[0]}x{self.heights[0]} mazes>"
        return f"<dataset of {len(self):,} mazes in {len(sizes)} sizes>" if sizes else "<dataset of 0 mazes>"

    @property
    def seed(self) -> int:
        """The seed of the whole, given or drawn."""
        return self._about.seed

    @property
    def vocabulary(self) -> Vocabulary:
        """The tokens that these mazes need, with their ids."""
        return Vocabulary(max(self.connections.shape[2:]))

    def maze(self, index: int) -> Maze:
        """One maze, from the arrays. Only its own ends have gaps, and it has a recipe only if that makes it again."""
        index, about = whole_number("the index", index, -len(self), len(self) - 1), self._about
        board = Square(int(self.widths[index]), int(self.heights[index]))
        passages = passages_of(self.connections[index, :, : board.height, : board.width])
        start, goal = tuple(self.starts[index].tolist()), tuple(self.goals[index].tolist())
        algorithm, seed, recipe = cast(Any, str(self.algorithms[index])), int(self.seeds[index]), None
        if (start, goal) == board.default_ends():
            recipe = Recipe(board, algorithm, seed, loops=about.loops)
        elif about.version == GROWN_FROM_START:
            recipe = Recipe(board, algorithm, seed, start=start, goal=goal, loops=about.loops)
        return Maze(board, passages, start, (goal,), board.gaps_for(start, goal), recipe)

    @checked
    def part(self, part: int | PartName) -> "Dataset":
        """One part of the split, by its number from 0. Two parts are also train and test; three have validation too."""
        count = len(self._about.split)
        names = _PART_NAMES.get(count, [])
        number = names.index(part.lower()) if isinstance(part, str) and part.lower() in names else part
        if number not in range(count):
            shares = ",".join(f"{share:g}" for share in self._about.split)
            choices = ", ".join([*names, f"0 to {count - 1}" if count > 1 else "0"])
            raise SpanmazeError(f"the split {shares} has no part {shown(part)}. Choose from {choices}.")
        return self[np.flatnonzero(self.split == number)]

    @checked
    def to_images(self, solution: bool = False) -> Bytes:
        """uint8 (n, 2 height + 1, 2 width + 1, 3). The start is green, the goal red, and the solution blue."""
        return images.of_mazes(self, solution)

    @checked
    def to_tokens(self, solution: bool = True, shuffle: int | str | None = None) -> list[list[str]]:
        """Each maze as a list of tokens. With a seed as `shuffle`, its passages come in a random order and direction.

        >>> from spanmaze.datasets import make_dataset
        >>> print(*make_dataset("2x1", 1).to_tokens(solution=False)[0][:8])
        <ADJLIST_START> (0,0) <--> (0,1) ; <ADJLIST_END> <ORIGIN_START> (0,1)
        """
        return tokens.as_text(self, self.vocabulary, solution, shuffle)

    @checked
    def to_ids(self, solution: bool = True, shuffle: int | str | None = None) -> Indices:
        """int32 (n, longest): the ids of `to_tokens` in `vocabulary`, padded on the right."""
        return tokens.as_ids(self, self.vocabulary, solution, shuffle)

    def samples(self) -> Samples:
        """The same mazes as dictionaries of arrays, which PyTorch's `DataLoader` stacks into tensors."""
        return Samples(self)

    @checked
    def save(self, path: FilePath) -> None:
        """Write an .npz file, whole or not at all."""
        archive.write(self, path)
