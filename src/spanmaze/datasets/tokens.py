"""Mazes as rows of tokens: the passages, the start, the goal and the route, each between its two marks."""

from collections.abc import Iterator

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.memory import require_memory
from spanmaze.datasets.arrays import WAY_OUT, Arrays, stretches
from spanmaze.datasets.vocabulary import Mark, Vocabulary
from spanmaze.kernels.randomness import branch, choose_seed, key_of, number

_MARKS_AND_ENDS = 8  # the tokens of a maze, beside those of its passages and its route


def as_ids(mazes: Arrays, vocabulary: Vocabulary, solution: bool, shuffle: int | str | None) -> Indices:
    """One row of ids for each maze, padded on the right."""
    counts = _token_counts(mazes, solution)
    longest = int(counts.max(initial=0))
    require_memory(4 * len(mazes) * longest, f"a table of ids for {len(mazes):,} mazes", WAY_OUT)
    table = np.full((len(mazes), longest), Mark.PADDING, np.int32)
    for rows, ids in _end_to_end(mazes, vocabulary, solution, shuffle):
        table[rows][np.arange(longest) < counts[rows, None]] = ids
    return table


def as_text(mazes: Arrays, vocabulary: Vocabulary, solution: bool, shuffle: int | str | None) -> list[list[str]]:
    """One list of tokens for each maze. The lists share their strings, so a token takes eight bytes."""
    counts = _token_counts(mazes, solution)
    require_memory(8 * int(counts.sum()) + 64 * len(mazes), f"a list of tokens for {len(mazes):,} mazes", WAY_OUT)
    tokens, lists = np.array(vocabulary.tokens, object), []
    for rows, ids in _end_to_end(mazes, vocabulary, solution, shuffle):
        lists += [each.tolist() for each in np.split(tokens[ids], counts[rows].cumsum()[:-1])]
    return lists


def _token_counts(mazes: Arrays, solution: bool) -> Indices:
    counts: Indices = 4 * mazes.connections.sum(axis=(1, 2, 3)) + _MARKS_AND_ENDS
    return counts + mazes.lengths + 3 if solution else counts


def _end_to_end(
    mazes: Arrays, vocabulary: Vocabulary, solution: bool, shuffle: int | str | None
) -> Iterator[tuple[slice, Indices]]:
    """Some rows at a time, with the ids of their mazes one after another."""
    seed, cell_ids = None if shuffle is None else choose_seed(shuffle), vocabulary.cell_ids
    for rows, some in stretches(mazes):
        sections = [
            _between(Mark.ADJLIST_START, _passages(some, cell_ids, seed), Mark.ADJLIST_END),
            _between(Mark.ORIGIN_START, cell_ids[*some.starts.T][:, None], Mark.ORIGIN_END),
            _between(Mark.TARGET_START, cell_ids[*some.goals.T][:, None], Mark.TARGET_END),
        ]
        if solution:
            row, column = np.moveaxis(some.solutions, 2, 0)
            route = np.where(row < 0, Mark.PADDING, cell_ids[row, column])
            sections.append(_between(Mark.PATH_START, route, Mark.PATH_END))
        ids = np.hstack(sections)
        yield rows, ids[ids != Mark.PADDING]


def _between(opening: Mark, ids: Indices, closing: Mark) -> Indices:
    return np.pad(ids.astype(np.int32, copy=False), ((0, 0), (1, 1)), constant_values=(opening, closing))


def _passages(mazes: Arrays, cell_ids: Indices, seed: int | None) -> Indices:
    """Four ids for each wall of each maze: `cell <--> cell ;` if it is open, and otherwise padding."""
    count, _, height, width = mazes.connections.shape
    here = cell_ids[:height, :width]
    below, right = np.roll(here, -1, axis=0), np.roll(here, -1, axis=1)  # what wraps round is never open
    one, other = here.repeat(2), np.stack((below, right), axis=2).ravel()
    is_open = np.moveaxis(mazes.connections, 1, 3).reshape(count, -1)
    if seed is not None:
        # A maze's own seed takes part, so its order is the same in any slice of the dataset.
        bits = number(branch(key_of(mazes.seeds), seed)[:, None], np.arange(len(one)))
        order, is_turned = bits.argsort(axis=1), bits % 2 == 1
        turned = np.where(is_turned, other, one), np.where(is_turned, one, other)
        one, other, is_open = (np.take_along_axis(each, order, axis=1) for each in (*turned, is_open))
    ids = np.empty((*is_open.shape, 4), np.int32)
    ids[..., 0], ids[..., 1], ids[..., 2], ids[..., 3] = one, Mark.JOIN, other, Mark.STOP
    return np.where(is_open[..., None], ids, int(Mark.PADDING)).reshape(count, -1)
