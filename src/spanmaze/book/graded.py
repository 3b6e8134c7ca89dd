"""The puzzles of a book with levels. Mazes are made and measured until one meets its level."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.progress import tracked, unwatched
from spanmaze.boards.board import Board, Position
from spanmaze.boards.linking import linked
from spanmaze.book.levels import Level, check_reach
from spanmaze.book.puzzle import Puzzle, seeds_of
from spanmaze.book.sizes import NoRoomError, Room, growing, nearest
from spanmaze.kernels.randomness import key_of
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.difficulty import score
from spanmaze.mazes.generate import make
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe
from spanmaze.mazes.search import Search

TRIES = 5000  # mazes for one puzzle

Walls: TypeAlias = tuple[Board, bytes]


class Order(NamedTuple):
    """A puzzle that is still to be made."""

    board: Board
    level: Level
    weave: float = 0


class Try(NamedTuple):
    """A maze with one of its possible goals, and the measures of the level that it then misses."""

    recipe: Recipe
    goal: Position
    missed: list[str]


def orders_for(levels: list[Level], shapes: Sequence[str] | None, room: Room, number: int) -> list[Order]:
    """`number` orders, with an equal share for each level. Too few for that are spread from the first to the last."""
    if number >= len(levels):
        due = [levels[index * len(levels) // number] for index in range(number)]
    else:
        due = [levels[index * (len(levels) - 1) // max(1, number - 1)] for index in range(number)]
    return [order for level in dict.fromkeys(due) for order in _of_level(level, shapes, room, due.count(level))]


def _of_level(level: Level, shapes: Sequence[str] | None, room: Room, number: int) -> Iterator[Order]:
    """`number` orders of one level, on growing boards of each shape in turn.

    A shape that the user named must fit the page. Of the level's own shapes, only the square must.
    """
    ladders = {shape: room.ladder(shape, level.cells, level) for shape in dict.fromkeys(shapes or level.shapes)}
    for shape in shapes or ["square"]:
        if not ladders[shape]:
            raise NoRoomError(
                f"{shape} puzzles of level {level.name} need {level.cells.start} cells and corridors of "
                f"{level.corridor:g} mm, which do not fit in {room}."
            )
    turns = [ladders[shape] for shape in shapes or level.shapes if ladders[shape]]
    most = max(ladder[-1].cell_count for ladder in turns)
    squares = ladders.get("square", []) if level.weave else []
    woven = [board for board in squares if room.holds(linked(board, level.weave, 1, key_of(0)), level)]
    is_woven = cycle((bool(woven), False))
    for board in growing(turns, level.cells.start, most, number):
        if board.grid and next(is_woven):  # a weave's corridors are narrower than its cells, so fewer cells may fit
            yield Order(nearest(woven, board.cell_count), level, level.weave)
        else:
            yield Order(board, level)


def puzzles(orders: list[Order], algorithm: AlgorithmName | None, seed: int) -> list[Puzzle]:
    for order in orders:
        check_reach(algorithm, order.level)
    seeds, made = seeds_of(seed), dict[Walls, Puzzle]()
    for order in tracked("Making puzzles", orders, len(orders)):
        maze, missed = best_maze(order, algorithm, islice(seeds, TRIES), made)
        if missed:
            raise SpanmazeError(
                f"in {TRIES:,} tries, no new maze on {order.board:a} met level {order.level.name}. "
                f"{'Leave the algorithm out' if algorithm else 'Choose fewer puzzles or other shapes'}."
            )
        made[walls_of(maze)] = Puzzle(maze, order.level, order.level.rank)
    return list(made.values())


def walls_of(maze: Maze) -> Walls:
    """What tells two puzzles apart. Other ends would not make a maze new."""
    return maze.board, maze.passages.tobytes()


def best_maze(
    order: Order, algorithm: AlgorithmName | None, seeds: Iterator[int], used: Container[Walls]
) -> tuple[Maze, list[str]]:
    """The first new maze that meets the level, or else one that comes nearest, with the measures that it misses."""
    best: Try | None = None
    with unwatched():
        for each in _tries(order, algorithm, seeds, used):
            if best is None or len(each.missed) < len(best.missed):
                best = each
            if not best.missed:
                break
        if best is None:
            raise SpanmazeError(f"{order.board:a} has too few different mazes for this book. Choose fewer puzzles.")
        return make(replace(best.recipe, goal=best.goal)), best.missed  # another goal leaves the walls the same


def _tries(
    order: Order, algorithm: AlgorithmName | None, seeds: Iterator[int], used: Container[Walls]
) -> Iterator[Try]:
    """For each seed, a maze from a random entrance, tried with each exit at a fit distance, or else the farthest."""
    board, level, weave = order
    entrances, exits = _ends(board)
    exit_cells, lengths = list(map(board.cell_at, exits)), level.routes(board)
    for method, seed in zip(cycle([algorithm] if algorithm else level.algorithms), seeds):
        recipe = Recipe(board, method, seed, start=entrances[seed % len(entrances)], weave=weave)
        maze = make(recipe)
        if walls_of(maze) in used:
            continue
        search = Search(maze.board, maze.passages)
        from_start = search.distances([maze.start_cell()])
        by_length = sorted(zip(from_start[exit_cells].tolist(), exit_cells, exits, strict=True))
        suitable = [(length, cell, goal) for length, cell, goal in by_length if length in lengths]
        for _, cell, goal in suitable or by_length[-1:]:
            missed = level.missed_by(board, from_start, search.distances([cell]))
            if not missed and (route := search.route(maze.start_cell(), [cell])) and score(search, route) < level.score:
                missed = ["score"]
            yield Try(recipe, goal, missed)


@lru_cache(maxsize=16)
def _ends(board: Board) -> tuple[list[Position], list[Position]]:
    """The cells that open at the very top, and those at the very bottom. A word and a circle's goal keep their own."""
    start, goal = board.default_ends()
    if board.has_own_ends:
        return [start], [goal]
    plan, sides = board.plan, np.flatnonzero(board.outer_sides)
    heights = plan.middles(slice(None))[:, 1].round(3)

    def opening_at(height: float) -> list[Position]:
        cells = board.positions(np.unique(plan.cell[sides[heights[sides] == height]]))
        return [cell for cell in cells if heights[board.side_of(board.gaps_for(cell, cell)[0])] == height] or cells

    exits = opening_at(heights[sides].max()) if board.border_sides(goal) else [goal]
    return opening_at(heights[sides].min()), exits
