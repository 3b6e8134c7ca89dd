"""Fill a store: settle each block, join the blocks, open the winners, and mark it finished.

Every write is whole or not at all, and every step can be repeated, so a run resumes by doing what is left.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import tracked
from spanmaze.boards.board import Board, Position
from spanmaze.fast.area import Area, rim_size, split
from spanmaze.fast.kruskal import settle_block
from spanmaze.fast.stitch import Deferred
from spanmaze.kernels.randomness import choose_seed, key_of
from spanmaze.kernels.threads import Executor, in_parallel, on_executor
from spanmaze.mazes.recipe import Recipe
from spanmaze.store import chunks, folder, joining
from spanmaze.store.blueprint import BLOCK, HEADER, SEAL, Blueprint, is_finished, require_extra
from spanmaze.store.reading import Store, open_store

_BYTES_TO_LIST_A_BLOCK = 200


@checked
def make_store(
    path: FilePath,
    board: Board,
    seed: int | str | None = None,
    *,
    start: Position | None = None,
    goal: Position | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    block: int = BLOCK,
) -> Store:
    """Write Kruskal's maze into the folder `path`, or finish the one that was begun there.

    A store that exists keeps its `block`, and its seed stands in for a missing one. An `executor` only computes:
    its workers need not see the folder.
    """
    path, threads = Path(path), chunks.threads_for(threads)
    wanted = Blueprint(Recipe(board, "kruskal", choose_seed(seed), start, goal), block)
    require_extra("zarr", "a .zarr store")
    finished = is_finished(path)
    blueprint = _agreed(path, wanted, seed is None)
    if not finished:
        needed = joining.BYTES_PER_RIM_CELL * rim_size(blueprint.area) + _BYTES_TO_LIST_A_BLOCK * blueprint.block_count
        folder.require_disk(path, blueprint)
        require_memory(needed, f"a store of {board:a}")
        with folder.held(path):
            blueprint = _agreed(path, wanted, seed is None)  # another run may have come first
            if not is_finished(path):
                _fill(path, blueprint, threads, executor)
    folder.tidy(path)
    return open_store(path)


def _agreed(path: Path, wanted: Blueprint, any_seed: bool) -> Blueprint:
    """The blueprint to work by: that of the store at `path`, if there is one and it is of the same maze."""
    found = folder.begun_at(path) or wanted
    recipe = replace(wanted.recipe, seed=found.recipe.seed) if any_seed else wanted.recipe
    if (found.recipe.board, found.recipe.seed, found.recipe.ends) != (recipe.board, recipe.seed, recipe.ends):
        ends = ", from {},{} to {},{}".format(*found.recipe.ends[0], *found.recipe.ends[1])
        raise SpanmazeError(f"{path} holds another maze ({found.recipe}{ends}). Choose another name, or delete it.")
    return found


def _fill(path: Path, blueprint: Blueprint, threads: int, executor: Executor | None) -> None:
    documents, key = blueprint.documents(), key_of(blueprint.recipe.seed)
    if not (path / HEADER).exists():
        folder.put(path, HEADER, documents[HEADER])

    blocks = tracked("Looking for work done", split(blueprint.area, blueprint.block), blueprint.block_count)
    left = [block for block in blocks if not _is_settled(path, blueprint, block)]
    settle = partial(_settled, blueprint.area, blueprint.chunk_shape, key)
    results = in_parallel(settle, left, threads) if executor is None else on_executor(settle, left, executor)
    for block, chunk, deferred in tracked("Removing walls", results, len(left)):
        folder.put(path, chunks.chunk_name(blueprint, block), chunk)
        folder.keep_walls(path, block, blueprint.block, deferred)

    joining.join_blocks(path, blueprint, key)

    results_again = in_parallel(partial(_opened, path, blueprint), joining.winners_by_block(path, blueprint), threads)
    for block, changed in tracked("Opening the seams", results_again, blueprint.block_count):
        if changed:
            folder.put(path, chunks.chunk_name(blueprint, block), changed)
    folder.put(path, SEAL, documents[SEAL])


def _is_settled(path: Path, blueprint: Blueprint, block: Area) -> bool:
    try:
        folder.fetch_walls(path, block, blueprint.block)
        chunks.read_chunk(path, blueprint, block)
    except SpanmazeError:
        return False
    return True


def _settled(board: Area, shape: tuple[int, int, int], key: np.uint64, block: Area) -> tuple[Area, bytes, Deferred]:
    """A block, its chunk and the walls that it defers. This is a worker's task, so it touches no file."""
    opened, deferred = settle_block(board, block, key)
    return block, chunks.encoded(chunks.packed(opened, shape)), deferred


def _opened(path: Path, blueprint: Blueprint, winners: tuple[Area, Indices]) -> tuple[Area, bytes | None]:
    """A block's chunk with its winners open, or None if they are open already."""
    block, (direction, row, column) = winners
    before = chunks.read_chunk(path, blueprint, block)
    chunk, (byte, bit) = before.copy(), np.divmod(column - block.left, 8)
    np.bitwise_or.at(chunk, (direction, row - block.top, byte), (128 >> bit).astype(np.uint8))
    return block, None if np.array_equal(chunk, before) else chunks.encoded(chunk)
