"""Measure a maze block by block, by search alone: the check shares no code with the generators.

Each block's regions are found by flooding it. Only those that reach its rim can meet another block's, so a sweep
down the board merges them a row of blocks at a time, and remembers no more than the last row of cells.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Indices
from spanmaze.base.progress import tracked
from spanmaze.boards.board import Position
from spanmaze.boards.square import Square
from spanmaze.fast.area import Area, split
from spanmaze.kernels.threads import in_parallel
from spanmaze.mazes.grids import passages_of
from spanmaze.mazes.report import Report
from spanmaze.mazes.search import Search
from spanmaze.mazes.window import Cutting


@dataclass(frozen=True)
class StoreReport(Report):
    not_measured: tuple[str, ...]  # the fields that are None only because they need the whole maze in memory


class _Block(NamedTuple):
    """What is kept of a block. The regions on its rim are numbered from zero."""

    top: int
    counts: Indices  # passages, regions, dead ends, junctions
    rim_regions: int
    first_row: Indices
    last_row: Indices
    first_column: Indices
    last_column: Indices
    above: Flags
    before: Flags


def survey(
    read: Callable[[Area], Flags], board: Area, side: int, start: Position, goal: Position, threads: int
) -> StoreReport:
    """The report on a maze, read in blocks `side` cells wide. `read` gives the connections of any area."""
    blocks = split(board, side)
    measured = tracked("Measuring", in_parallel(partial(_measure, read), blocks, threads), len(blocks))
    counts, merges, frontier = np.zeros(4, np.int64), 0, np.zeros(board.width, np.int64)
    for _, group in groupby(measured, lambda block: block.top):
        row = list(group)
        counts += sum(block.counts for block in row)
        merged, frontier = _merge(frontier, row)
        merges += merged

    passages, pieces, dead_ends, junctions = counts.tolist()
    cells, regions = board.width * board.height, pieces - merges
    loops = passages - cells + regions
    perfect = regions == 1 and loops == 0
    return StoreReport(
        shape="square",
        rows=board.height,
        columns=board.width,
        cells=cells,
        passages=passages,
        regions=regions,
        loops=loops,
        dead_ends=dead_ends,
        junctions=junctions,
        perfect=perfect,
        start=start,
        goals=(goal,),
        solution_moves=None,
        unique_solution=perfect or None,
        difficulty=None,
        not_measured=("solution_moves", "difficulty", *(() if perfect else ("unique_solution",))),
    )


def _measure(read: Callable[[Area], Flags], block: Area) -> _Block:
    cutting = Cutting.of(read, block)
    search = Search(Square(block.width, block.height), passages_of(cutting.connections))
    region = search.regions().reshape(block.height, -1)
    on_rim, rim = np.unique(np.concatenate((region[0], region[-1], region[:, 0], region[:, -1])), return_inverse=True)

    down, right = cutting.connections.view(np.uint8)
    degree = down + right
    degree[1:] += down[:-1]
    degree[:, 1:] += right[:, :-1]
    degree[0] += cutting.above
    degree[:, 0] += cutting.before

    passages, dead_ends, junctions = map(np.count_nonzero, (cutting.connections, degree == 1, degree >= 3))
    counts = np.array((passages, region.max() + 1, dead_ends, junctions), np.int64)
    rows, columns = rim[: 2 * block.width].reshape(2, -1), rim[2 * block.width :].reshape(2, -1)
    above, before = cutting.above.copy(), cutting.before.copy()  # a view would keep more alive
    return _Block(block.top, counts, len(on_rim), rows[0], rows[1], columns[0], columns[1], above, before)


def _merge(frontier: Indices, row: list[_Block]) -> tuple[int, Indices]:
    """Join a row of blocks to each other and to `frontier`, the regions of the cells just above them.

    Returns how many fewer regions there are, and the frontier for the next row.
    """
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    *firsts, nodes = np.cumsum([frontier.max() + 1, *(block.rim_regions for block in row)]).tolist()
    placed = list(zip(firsts, row, strict=True))
    tops = np.concatenate([first + block.first_row for first, block in placed])
    bottoms = np.concatenate([first + block.last_row for first, block in placed])

    links = [np.stack((frontier, tops))[:, np.concatenate([block.above for block in row])]]
    for (first, block), (next_first, next_block) in pairwise(placed):
        links.append(np.stack((first + block.last_column, next_first + next_block.first_column))[:, next_block.before])
    a, b = np.hstack(links)
    count, label = connected_components(coo_array((np.ones(len(a), np.bool_), (a, b)), (nodes, nodes)), directed=False)
    return nodes - int(count), np.unique(label[bottoms], return_inverse=True)[1]
