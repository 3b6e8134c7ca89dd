"""A dataset, and its file."""

import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import cast

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.base.files import FilePath, check_writable, replacing
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import tracked
from spanmaze.boards.sizes import parse_size
from spanmaze.boards.square import Square
from spanmaze.datasets.candidates import PARTS
from spanmaze.datasets.choosing import BATCH_CELLS, BATCHES_PER_THREAD, choose
from spanmaze.datasets.order import Endpoints, Order, parse_split
from spanmaze.fast.many_routes import lay_out
from spanmaze.fast.order import lightest_first
from spanmaze.kernels.choice import repeated
from spanmaze.kernels.randomness import branch, choose_seed, key_of, weights
from spanmaze.kernels.threads import thread_count
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

FORMAT, VERSION = "spanmaze-dataset", 2
COUNT = 1000
_WAY_OUT = "Ask for fewer mazes, or choose a smaller size."


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Solved mazes, no two with the same walls. The fields are the arrays of the file."""

    connections: Flags  # (n, 2, height, width): [:, 0] open downwards, [:, 1] open rightwards
    starts: Indices  # (n, 2): row and column
    goals: Indices
    solutions: Indices  # (n, longest + 1, 2): the cells from start to goal, and then -1
    lengths: Indices  # in moves
    seeds: Indices
    split: Bytes  # the number of each maze's part
    recipe: str  # JSON

    @property
    def seed(self) -> int:
        """The seed of the whole, given or drawn."""
        return int(json.loads(str(self.recipe))["seed"])

    def maze(self, index: int) -> Maze:
        """One maze, from the arrays. It has a recipe if its ends are the board's own."""
        index = whole_number("the index", index, -len(self), len(self) - 1)
        options, maze = json.loads(str(self.recipe)), Maze.from_connections(self.connections[index])
        recipe = Recipe(maze.board, options["algorithm"], self.seeds[index], loops=options["loops"])
        return replace(maze, recipe=recipe).with_ends(self.starts[index], self.goals[index])

    @checked
    def save(self, path: FilePath) -> None:
        """Write an .npz file, whole or not at all. NumPy's own writer compresses many times more slowly."""
        _check_path(path)
        names = [field.name for field in fields(self)]
        with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name in tracked("Writing", names, len(names)):
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.save(member, getattr(self, name), allow_pickle=False)

    def __len__(self) -> int:
        return len(self.seeds)

    def __repr__(self) -> str:
        return f"<dataset of {len(self):,} {self.connections.shape[3]}x{self.connections.shape[2]} mazes>"


@checked
def make_dataset(
    size: Square | str | int,
    count: int = COUNT,
    path: FilePath | None = None,
    *,
    algorithm: AlgorithmName = "kruskal",
    seed: int | None = None,
    endpoints: Endpoints = "corners",
    min_length: int = 0,
    split: str | Sequence[float] = "100",
    up_to_symmetry: bool = False,
    loops: float = 0,
    threads: int | None = None,
) -> Dataset:
    """Make `count` different solved mazes, and write them to `path` if there is one.

    >>> mazes = make_dataset("6x4", 10, seed=7, split="80,20")
    >>> mazes.connections.shape, np.bincount(mazes.split).tolist()
    ((10, 2, 4, 6), [8, 2])
    """
    board = size if isinstance(size, Square) else Square(*parse_size(str(size)))
    each = Recipe(board, algorithm, choose_seed(seed), loops=loops)
    ends, shares = endpoints.lower(), parse_split(split)
    order = Order(
        board,
        count,
        cast(AlgorithmName, each.algorithm),
        each.seed,
        ends,
        min_length,
        shares,
        bool(up_to_symmetry),
        each.loops,
    )
    workers = thread_count(threads)
    if path is not None:
        _check_path(path)
    require_memory(_memory(order, workers), f"a dataset of {order.count:,} mazes on a {board}", _WAY_OUT)
    with repeated(max(1, order.count * board.cell_count / BATCH_CELLS)):
        dataset = _gather(order, workers)
    if path is not None:
        dataset.save(path)
    return dataset


def _check_path(path: FilePath) -> None:
    if Path(path).suffix.lower() != ".npz":
        raise SpanmazeError(f"cannot write {path}: a dataset is a NumPy archive. End its name with .npz.")
    check_writable(path)


def _memory(order: Order, threads: int) -> float:
    """About how many bytes the work needs. Routes grow as the side to the power 5/4, unless they wind."""
    board, cells = order.board, order.board.cell_count
    usual = cells if ALGORITHMS[order.algorithm].winds else 4 * cells**0.625 + board.width + board.height
    longest = min(cells, order.min_length + usual)
    in_hand = min(threads * max(cells, BATCH_CELLS) * BATCHES_PER_THREAD, order.count * cells)
    return float(order.count * (2.25 * cells + 6 * longest + 80) + 6 * in_hand + (100 + 50 * threads) * cells)


def _gather(order: Order, threads: int) -> Dataset:
    count, board = order.count, order.board
    connections = np.empty((count, 2, board.height, board.width), np.bool_)
    seeds, lengths = np.empty(count, np.int64), np.empty(count, np.int32)
    routes, rows = [], slice(0, 0)
    for batch in choose(order, threads):
        rows = slice(rows.stop, rows.stop + len(batch.seeds))
        connections[rows], seeds[rows], lengths[rows] = batch.connections, batch.seeds, batch.lengths
        routes.append((rows, batch.routes))

    longest = int(lengths.max())
    require_memory(4 * count * (longest + 1), "the table of solutions", _WAY_OUT)
    table = np.empty((count, longest + 1), np.int32)
    for rows, part in routes:
        lay_out(part, lengths[rows], table[rows])
    spots = table[:, 0].copy(), table[np.arange(count), lengths], table
    starts, goals, solutions = (each[..., None].view(np.int16) for each in spots)
    return Dataset(connections, starts, goals, solutions, lengths, seeds, _deal(order), _describe(order))


def _deal(order: Order) -> Bytes:
    """Each maze's part. They are shuffled, since on a small board the mazes found last are the rare ones."""
    parts = np.arange(len(order.split), dtype=np.uint8).repeat(order.part_sizes)
    if len(order.split) == 1:
        return parts
    return parts[lightest_first(weights(branch(key_of(order.seed), PARTS), order.count))]


def _describe(order: Order) -> str:
    options = {field.name: getattr(order, field.name) for field in fields(order) if field.name != "board"}
    options["split"] = [float(100 * share) for share in order.split]
    size = {"width": order.board.width, "height": order.board.height}
    return json.dumps({"format": FORMAT, "version": VERSION} | size | options)
