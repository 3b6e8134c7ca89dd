"""The mazes of a book: all different, and each at least as hard as the one before."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np

from spanmaze.base.progress import tracked, watch_progress
from spanmaze.boards.board import Board, Gap
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of
from spanmaze.mazes.difficulty import score
from spanmaze.mazes.generate import generate
from spanmaze.mazes.maze import Maze

CANDIDATES = 3  # for each puzzle


class Scored(NamedTuple):
    score: float
    maze: Maze


def puzzles(boards: list[Board], algorithm: str, seed: int) -> list[Maze]:
    """One maze on each board, in order of their scores.

    Scores on one board scatter widely, so sorting alone would jumble the sizes and the shapes. Each board therefore
    gets a few candidates, and keeps the one nearest to the score that is due at its place in the book.
    """
    seeds = (int(branch(key_of(seed), number)) & MAX_SEED for number in count())
    seen: set[Maze] = set()
    groups = [
        [_new_maze(board, algorithm, seeds, seen) for _ in range(CANDIDATES)]
        for board in tracked("Making puzzles", boards, len(boards))
    ]
    due = sorted(each.score for group in groups for each in group)[CANDIDATES // 2 :: CANDIDATES]
    kept = [min(group, key=lambda each: abs(each.score - aim)) for group, aim in zip(groups, due, strict=True)]
    return [each.maze for each in sorted(kept, key=lambda each: each.score)]


def _new_maze(board: Board, algorithm: str, seeds: Iterator[int], seen: set[Maze]) -> Scored:
    gaps = _gaps(board)
    start, goal = gaps[0].position, gaps[1].position if gaps[1:] else None
    with watch_progress(lambda task, share: None):
        mazes = (generate(board, algorithm, seed, start=start, goal=goal) for seed in seeds)
        mazes = (replace(maze, gaps=gaps, recipe=None) for maze in mazes)  # no recipe gives these gaps
        maze = next(maze for maze in mazes if maze not in seen)
        route = maze.route()
    assert route is not None
    seen.add(maze)
    return Scored(score(board, maze.passages, route), maze)


@lru_cache(maxsize=16)
def _gaps(board: Board) -> tuple[Gap, ...]:
    """In at the top left and out at the bottom right, as a page is read. A goal in the middle needs no way out."""
    plan, sides = board.plan, np.flatnonzero(board.outer_sides)
    x, y = plan.middles(sides).round(6).T
    ends = sides[np.lexsort((x, y))[[0, -1]]]
    cells = plan.cell[ends]
    gaps = tuple(map(Gap, board.positions(cells), (ends - plan.first[cells]).tolist()))
    return gaps if board.border_sides(board.default_ends()[1]) else gaps[:1]
