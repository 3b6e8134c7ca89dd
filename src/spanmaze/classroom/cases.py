"""The boards and mazes that code is tried on, smallest first. They are the same at every check."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random

import numpy as np

from spanmaze.boards.board import Board, Position
from spanmaze.boards.circle import Circle
from spanmaze.boards.hex import Hex
from spanmaze.boards.masked import Masked
from spanmaze.boards.square import Square
from spanmaze.boards.triangle import Triangle
from spanmaze.mazes.maze import Maze

SQUARES = ((1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3), (7, 1), (1, 7), (3, 3), (4, 3), (3, 5))
LARGER = ((4, 4), (5, 5), (7, 4), (8, 8), (13, 12), (21, 16), (40, 30))
MASKS = (".# ##", "### #.# ###", "#.# #.# ###", ".###. ##.## #...# ##### ..#..")
MOST_LOOPS = 6  # a right solver may try every route, and each loop can double their number


@cache
def boards() -> list[Board]:
    """The boards, smallest first. Among those of one size, plain squares come first."""
    found: list[Board] = [Square(*size) for size in (*SQUARES, *LARGER)]
    for rows in map(str.split, MASKS):
        found.append(Masked(Square(len(rows[0]), len(rows)), [[mark == "#" for mark in row] for row in rows]))
    found += [Hex(2, 2), Hex(3, 3), Hex(6, 5), Triangle(3, 2), Triangle(5, 3), Triangle(9, 4), Circle(2), Circle(4)]
    found.append(Masked(Hex(4, 3), [[0, 1, 1, 1], [1, 1, 0, 1], [0, 1, 1, 1]]))
    return sorted(found, key=lambda board: board.cell_count)


def seeds_for(board: Board) -> range:
    """The seeds to try: many on small boards, where a run is cheap and a rare fault is easy to see."""
    return range(20 if 4 <= board.cell_count <= 16 else 4 if board.cell_count <= 40 else 1)


def mazes() -> Iterator[Maze]:
    """For each board: perfect mazes, and then moved ends, loops, several goals and no route."""
    for board in boards():
        for seed in seeds_for(board)[:3]:
            yield from dict.fromkeys(_mazes_on(board, Random(seed), is_first=seed == 0))


def _mazes_on(board: Board, rng: Random, is_first: bool) -> Iterator[Maze]:
    cells, tree = board.cells, _tree(board, rng)
    standing = [wall for wall in range(board.wall_count) if wall not in tree]
    loops = tree | set(rng.sample(standing, min(MOST_LOOPS, (len(standing) + 1) // 2)))
    start, goal = board.default_ends()
    yield maze_with(board, tree, start, goal)
    if len(cells) == 1:
        return
    yield maze_with(board, loops, *rng.sample(cells, 2))
    if len(cells) > 64:
        return
    yield maze_with(board, tree, *rng.sample(cells, 2))
    if len(standing) <= 2 * MOST_LOOPS:
        yield maze_with(board, range(board.wall_count), start, goal)
    yield maze_with(board, loops, *rng.sample(cells, min(4, len(cells))))
    if not is_first:
        return
    yield maze_with(board, loops, *[rng.choice(cells)] * 2)
    shut_in = loops - {wall for _, wall in board.walls_round(goal)}
    if len(cells) in (2, 3, 9, 25):  # only a few, since a random walk takes long to give up
        yield maze_with(board, shut_in, start, goal)
    near = distances(maze_with(board, shut_in).neighbors, start)
    if len(near) > 1:  # one goal of the two can be reached
        yield maze_with(board, shut_in, start, goal, list(near)[-1])
        yield maze_with(board, shut_in, start, list(near)[-1], goal)


def _tree(board: Board, rng: Random) -> set[int]:
    """The walls that a random Prim removes."""
    reached, removed, frontier = {board.cells[0]}, set(), list(board.walls_round(board.cells[0]))
    while frontier:
        cell, wall = frontier.pop(rng.randrange(len(frontier)))
        if cell not in reached:
            reached.add(cell)
            removed.add(wall)
            frontier += board.walls_round(cell)
    return removed


def maze_with(board: Board, removed: Iterable[int], start: Position | None = None, *goals: Position) -> Maze:
    passages = np.zeros(board.wall_count, np.bool_)
    passages[list(removed)] = True
    return Maze(board, passages, start, goals)


def distances(neighbors: Callable[[Position], list[Position]], start: Position) -> dict[Position, int]:
    """The moves to each cell that can be reached, nearest first."""
    moves, queue = {start: 0}, [start]
    for cell in queue:
        for other in neighbors(cell):
            if other not in moves:
                moves[other] = moves[cell] + 1
                queue.append(other)
    return moves


def shortest_route(maze: Maze, start: Position, goals: Iterable[Position]) -> tuple[Position, ...]:
    """The cells of a route to the nearest goal, or none."""
    moves = distances(maze.neighbors, start)
    route = sorted((goal for goal in goals if goal in moves), key=moves.__getitem__)[:1]
    while route and route[-1] != start:
        route.append(min(maze.neighbors(route[-1]), key=moves.__getitem__))
    return tuple(reversed(route))
