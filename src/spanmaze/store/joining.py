"""Decide the walls that the blocks deferred, four squares at a time, up to one square that covers the board.

A square passes up only walls in proportion to its rim, and leaves its winners on disk. Both walks go depth
first, so memory follows the board's rim and not its area.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.progress import report
from spanmaze.fast.area import Area, locate, split
from spanmaze.fast.stitch import Deferred, last_walls, stitch
from spanmaze.store import folder
from spanmaze.store.blueprint import Blueprint

BYTES_PER_RIM_CELL = 400


def join_blocks(path: Path, blueprint: Blueprint, key: np.uint64) -> None:
    board, done = blueprint.area, 0

    def deferred_by(square: Area, side: int) -> Deferred:
        nonlocal done
        if side == blueprint.block:
            done += 1
            report("Joining blocks", done / blueprint.block_count)
            return folder.fetch_walls(path, square, side)
        winners, deferred = stitch(board, square, side // 2, quarters(square, side), key)
        folder.keep_walls(path, square, side, winners)
        return deferred

    def quarters(square: Area, side: int) -> list[Deferred]:
        return [deferred_by(quarter, side // 2) for quarter in split(square, side // 2)]

    side = _top_side(blueprint)
    folder.keep_walls(path, board, side, last_walls(board, side // 2, quarters(board, side), key))


def winners_by_block(path: Path, blueprint: Blueprint) -> Iterator[tuple[Area, Indices]]:
    """Each block, with the walls that `join_blocks` opened in it, as three rows: direction, row and column."""

    def hand_down(square: Area, side: int, walls: Indices) -> Iterator[tuple[Area, Indices]]:
        if side == blueprint.block:
            yield square, walls
            return
        walls = np.hstack((walls, locate(blueprint.area, folder.fetch_walls(path, square, side))))
        half = side // 2
        for quarter in split(square, half):
            inside = (walls[1] // half == quarter.top // half) & (walls[2] // half == quarter.left // half)
            yield from hand_down(quarter, half, walls[:, inside])

    return hand_down(blueprint.area, _top_side(blueprint), np.empty((3, 0), np.int64))


def _top_side(blueprint: Blueprint) -> int:
    side = 2 * blueprint.block
    while side < max(blueprint.area.height, blueprint.area.width):
        side *= 2
    return side
