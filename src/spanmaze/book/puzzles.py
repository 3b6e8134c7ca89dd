"""The mazes of a book: on boards that grow to the finest a pencil can follow, each at least as hard as the last."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, count, islice, takewhile
from typing import NamedTuple

import numpy as np

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.progress import tracked, watch_progress
from spanmaze.boards.board import Board, Gap
from spanmaze.boards.rows import Rows
from spanmaze.boards.shapes import SHAPES
from spanmaze.drawing.paper import MM, Box, Fit
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.difficulty import score
from spanmaze.mazes.generate import generate
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import Search

CANDIDATES = 15  # for each puzzle
SPARES = 1000  # further tries, if all the candidates are in the book already

PENCIL = 3 * MM  # between the walls of the narrowest door
FEWEST_CELLS, EASY_CELLS, MOST_CELLS = 30, 100, 1500


class Scored(NamedTuple):
    score: float
    maze: Maze


def puzzles(boards: list[Board], algorithm: AlgorithmName, seed: int) -> list[Maze]:
    """One maze on each board, in order of their scores.

    Scores on one board scatter widely, so sorting alone would jumble the sizes and the shapes. Each board therefore
    gets some candidates, and keeps the one nearest to the score that is due at its place in the book.
    """
    seeds = (int(branch(key_of(seed), number)) & MAX_SEED for number in count())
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
                f"{algorithm} makes too few different mazes on a {board} for this book. "
                "Choose fewer puzzles, a larger trim or another algorithm."
            )
        kept[new.maze] = new.score
    return sorted(kept, key=kept.__getitem__)


def _candidates(board: Board, algorithm: AlgorithmName, seeds: Iterator[int]) -> Iterator[Scored]:
    gaps = _gaps(board)
    start, goal = gaps[0].position, gaps[1].position if gaps[1:] else None
    for seed in seeds:
        with watch_progress(lambda task, share: None):
            maze = generate(board, algorithm, seed, start=start, goal=goal)
            maze = replace(maze, gaps=gaps, recipe=None)  # no recipe gives these gaps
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


def puzzle_fit(board: Board, box: Box) -> Fit:
    return Fit.of(board, box, share=0.09, thickest=3)


def growing_boards(shapes: list[str], box: Box, number: int) -> list[Board]:
    """`number` boards, of each shape in turn. Their sides grow by even steps, and at one pace for all shapes."""
    ladders = [_ladder(shape, box) for shape in shapes]
    for shape, ladder in zip(shapes, ladders, strict=True):
        if len(ladder) < 2:
            raise SpanmazeError(
                f"{shape} puzzles would be too fine for a pencil in {box.width / MM:.0f} x {box.height / MM:.0f} mm. "
                "Choose a larger trim, fewer a page or other shapes."
            )
    most = min(ladder[-1].cell_count for ladder in ladders)
    first, last = min(EASY_CELLS, most / 3) ** 0.5, most**0.5
    boards = []
    for index in range(number):
        cells = (first + (last - first) * index / max(1, number - 1)) ** 2
        boards.append(min(ladders[index % len(shapes)], key=lambda board: abs(board.cell_count - cells)))
    return boards


@lru_cache(maxsize=len(SHAPES))
def _ladder(shape: str, box: Box) -> list[Board]:
    """Every board of a shape that suits the box, smallest first."""
    boards = (_filling(shape, box, step) for step in count(2))
    fitting = takewhile(lambda b: b.cell_count <= MOST_CELLS and puzzle_fit(b, box).leaves(PENCIL, b), boards)
    return [board for board in fitting if board.cell_count >= FEWEST_CELLS]


def _filling(shape: str, box: Box, step: int) -> Board:
    """The board with `step` rings, or with `step` rows and about the proportions of the box."""
    kind = look_up("shape", shape, SHAPES)
    if not issubclass(kind, Rows):
        return kind(step)
    wanted = kind(2, step).extent[1] * box.width / box.height
    widths = range(2, MOST_CELLS)
    return kind(widths[bisect_left(widths, wanted, key=lambda width: kind(width, step).extent[0] + 0.4)], step)
