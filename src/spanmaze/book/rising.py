"""The puzzles of a book without a level: each at least as hard as the last, up to the finest a pencil can follow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.progress import tracked, unwatched
from spanmaze.boards.board import Board, Gap
from spanmaze.book.levels import LEVELS
from spanmaze.book.puzzle import Puzzle, seeds_of
from spanmaze.book.sizes import NoRoomError, Room, growing
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.difficulty import score
from spanmaze.mazes.generate import generate
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import Search

CANDIDATES = 15  # for each puzzle
SPARES = 1000  # further tries, if all the candidates are in the book already

CELLS = range(30, 1501)  # of any board
EASY_CELLS = 100  # of the first board, unless the page is so small that the last has few more


class Scored(NamedTuple):
    score: float
    maze: Maze


def boards_for(shapes: Sequence[str], room: Room, number: int) -> list[Board]:
    """`number` boards, of each shape in turn, which grow at one pace."""
    ladders = {shape: room.ladder(shape, CELLS) for shape in dict.fromkeys(shapes)}
    for shape, ladder in ladders.items():
        if len(ladder) < 2:
            raise NoRoomError(f"{shape} puzzles would be too fine for a pencil in {room}.")
    most = min(ladder[-1].cell_count for ladder in ladders.values())
    return growing([ladders[shape] for shape in shapes], min(EASY_CELLS, most / 3), most, number)


def puzzles(boards: list[Board], algorithm: AlgorithmName, seed: int) -> list[Puzzle]:
    """One puzzle on each board, in order of their scores. Its dots say which fifth of them it is in.

    Scores on one board scatter widely, so sorting alone would jumble the sizes and the shapes. Each board therefore
    gets some candidates, and keeps the one nearest to the score that is due at its place in the book.
    """
    seeds = seeds_of(seed)
    groups = [
        list(islice(_candidates(board, algorithm, seeds), CANDIDATES))
        for board in tracked("Making puzzles", boards, len(boards))
    ]
    due = sorted(each.score for group in groups for each in group)[CANDIDATES // 2 :: CANDIDATES]
    kept: dict[Maze, float] = {}
    for board, group, aim in zip(boards, groups, due, strict=True):
        nearest = sorted(group, key=lambda each: abs(each.score - aim))
        spares = islice(_candidates(board, algorithm, seeds), SPARES)
        new = next((each for each in chain(nearest, spares) if each.maze not in kept), None)
        if new is None:
            raise SpanmazeError(
                f"{algorithm} makes too few different mazes on {board:a} for this book. "
                "Choose fewer puzzles, a larger trim or another algorithm."
            )
        kept[new.maze] = new.score
    return [
        Puzzle(maze, dots=1 + len(LEVELS) * (2 * index + 1) // (2 * len(kept)), gaps=_gaps(maze.board))
        for index, maze in enumerate(sorted(kept, key=kept.__getitem__))
    ]


def _candidates(board: Board, algorithm: AlgorithmName, seeds: Iterator[int]) -> Iterator[Scored]:
    gaps = _gaps(board)
    start, goal = gaps[0].position, gaps[1].position if gaps[1:] else None
    for seed in seeds:
        with unwatched():
            maze = generate(board, algorithm, seed, start=start, goal=goal)
            route = maze.route()
        assert route is not None
        yield Scored(score(Search(board, maze.passages), route), maze)


@lru_cache(maxsize=16)
def _gaps(board: Board) -> tuple[Gap, ...]:
    """The entrance at the top left, as a page is read, and the exit at the bottom right unless the goal is inside."""
    plan, sides = board.plan, np.flatnonzero(board.outer_sides)
    x, y = plan.middles(sides).round(6).T
    ends = sides[np.lexsort((x, y))[[0, -1]]]
    cells = plan.cell[ends]
    gaps = tuple(map(Gap, board.positions(cells), (ends - plan.first[cells]).tolist()))
    return gaps if board.border_sides(board.default_ends()[1]) else gaps[:1]
