"""From an order to its dataset."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.base.checks import checked
from spanmaze.base.files import FilePath, check_distinct
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.datasets.archive import check_path
from spanmaze.datasets.candidates import PARTS, Batch
from spanmaze.datasets.choosing import BATCH_CELLS, BATCHES_PER_THREAD, choose
from spanmaze.datasets.dataset import Dataset
from spanmaze.datasets.description import describe
from spanmaze.datasets.exclusion import seen_by_board
from spanmaze.datasets.loading import load_dataset
from spanmaze.datasets.order import Endpoints, Lot, Order, Size, parse_algorithms, parse_boards, parse_split
from spanmaze.fast.many_routes import lay_out
from spanmaze.fast.order import lightest_first
from spanmaze.kernels.choice import repeated
from spanmaze.kernels.randomness import branch, choose_seed, key_of, weights
from spanmaze.kernels.threads import thread_count
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName

Source: TypeAlias = Dataset | FilePath

COUNT = 1000
_WAY_OUT = "Ask for fewer mazes, or choose a smaller size."


@checked
def make_dataset(
    size: Size | Sequence[Size],
    count: int = COUNT,
    path: FilePath | None = None,
    *,
    algorithm: AlgorithmName | Sequence[AlgorithmName] = "kruskal",
    seed: int | str | None = None,
    endpoints: Endpoints = "corners",
    min_length: int = 0,
    max_length: int | None = None,
    split: str | Sequence[float] = "100",
    exclude: Source | Sequence[Source] = (),
    up_to_symmetry: bool = False,
    loops: float = 0,
    threads: int | None = None,
) -> Dataset:
    """Make `count` solved mazes, and write them to `path` if there is one.

    No two have the same walls, and none has those of a maze in `exclude`. Several sizes or algorithms take turns.

    >>> mazes = make_dataset("6x4", 10, seed=7, split="80,20")
    >>> mazes.connections.shape, np.bincount(mazes.split).tolist()
    ((10, 2, 4, 6), [8, 2])
    """
    order = Order(
        parse_boards(size),
        count,
        parse_algorithms(algorithm),
        choose_seed(seed),
        endpoints.lower(),
        min_length,
        max_length,
        parse_split(split),
        bool(up_to_symmetry),
        loops,
    )
    workers = thread_count(threads)
    sources = [exclude] if isinstance(exclude, Dataset | str | os.PathLike) else list(exclude)
    if path is not None:
        check_path(path)
        check_distinct([path], [source for source in sources if not isinstance(source, Dataset)])
    excluded = [source if isinstance(source, Dataset) else load_dataset(source) for source in sources]
    boards = f"{order.boards[0]:a}" if len(order.boards) == 1 else f"{len(order.boards)} boards"
    require_memory(_memory(order, excluded, workers), f"a dataset of {order.count:,} mazes on {boards}", _WAY_OUT)
    arrays = _gather(order, _batches(order, excluded, workers))
    dataset = Dataset(**arrays, split=_deal(order), recipe=describe(order, list(map(str, sources))))
    if path is not None:
        dataset.save(path)
    return dataset


def _memory(order: Order, excluded: list[Dataset], threads: int) -> float:
    """About how many bytes the work needs."""
    height, width = order.padded_size
    cells, longest = height * width, max(_likely_longest(order, lot) for lot in order.lots)
    in_hand = min(threads * max(cells, BATCH_CELLS) * BATCHES_PER_THREAD, order.count * cells)
    ruled_out = sum(each.connections.size / 4 + 32 * len(each) for each in excluded)
    each_maze = 2.25 * cells + 6 * longest + (80 if len(order.lots) == 1 else 140)
    return order.count * each_maze + 6 * in_hand + (100 + 50 * threads) * cells + ruled_out


def _likely_longest(order: Order, lot: Lot) -> float:
    """Routes grow as the side to the power 5/4, unless they wind."""
    board, cells = lot.board, lot.board.cell_count
    usual = cells if ALGORITHMS[lot.algorithm].winds else 4 * cells**0.625 + board.width + board.height
    return min(cells, order.min_length + usual, order.max_length or cells)


def _batches(order: Order, excluded: list[Dataset], threads: int) -> Iterator[tuple[slice, Batch]]:
    """Every batch of every lot, with the rows that it fills. Of k lots, each has every k-th row."""
    seen, step, made = seen_by_board(order, excluded), len(order.lots), 0
    report("Making mazes", 0)
    for row, lot in enumerate(order.lots):
        for batch in choose(order, lot, seen[lot.board], threads):
            stop, made = row + step * len(batch.seeds), made + len(batch.seeds)
            if stop > row:
                yield slice(row, stop, step), batch
            row = stop
            report("Making mazes", made / order.count)


def _gather(order: Order, batches: Iterable[tuple[slice, Batch]]) -> dict[str, Any]:
    """The arrays of the mazes, by name."""
    count = order.count
    connections = np.zeros((count, 2, *order.padded_size), np.bool_)
    seeds, lengths, routes = np.empty(count, np.int64), np.empty(count, np.int32), []
    with repeated(max(1, sum(lot.amount * lot.board.cell_count for lot in order.lots) / BATCH_CELLS)):
        for rows, batch in batches:
            height, width = batch.connections.shape[2:]
            connections[rows, :, :height, :width] = batch.connections
            seeds[rows], lengths[rows] = batch.seeds, batch.lengths
            routes.append((rows, batch.routes))
        arrays = {"connections": connections, "seeds": seeds, "lengths": lengths} | _solutions(routes, lengths)
    if len(order.lots) > 1:
        arrays["widths"] = np.resize(np.array([lot.board.width for lot in order.lots], np.int16), count)
        arrays["heights"] = np.resize(np.array([lot.board.height for lot in order.lots], np.int16), count)
        arrays["algorithms"] = np.resize([lot.algorithm for lot in order.lots], count)
    return arrays


def _solutions(routes: list[tuple[slice, Indices]], lengths: Indices) -> dict[str, Indices]:
    """The padded table of solutions, and their two ends. Each int32 of a route is a row and a column of int16."""
    count, longest = len(lengths), int(lengths.max())
    require_memory(4 * count * (longest + 1), "the table of solutions", _WAY_OUT)
    table = np.empty((count, longest + 1), np.int32)
    for rows, part in routes:
        block = np.empty(table[rows].shape, np.int32)  # rows with gaps between them would compile the kernel again
        lay_out(part, lengths[rows].copy(), block)
        table[rows] = block
    spots = {"starts": table[:, 0].copy(), "goals": table[np.arange(count), lengths], "solutions": table}
    return {name: each[..., None].view(np.int16) for name, each in spots.items()}


def _deal(order: Order) -> Bytes:
    """Each maze's part. They are shuffled, since on a small board the mazes found last are the rare ones."""
    parts = np.arange(len(order.split), dtype=np.uint8).repeat(order.part_sizes)
    if len(order.split) == 1:
        return parts
    return parts[lightest_first(weights(branch(key_of(order.seed), PARTS), order.count))]
