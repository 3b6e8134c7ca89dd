"""The four solvers, against NetworkX."""

from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

import spanmaze
from spanmaze import SOLVERS, Board, Circle, Hex, Masked, Maze, Square, Tiles, Triangle, generate, trace

RING = np.ones((6, 6), bool)
RING[2:4, 2:4] = False
BOARDS = [
    Square(1, 1),
    Square(6, 1),
    Square(7, 5),
    Hex(5, 6),
    Triangle(9, 4),
    Circle(4),
    Masked(Hex(6, 6), RING.ravel()),
]


def wild_mazes(board, count=25):
    """With loops, sealed pockets, and up to 20 goals."""
    random = np.random.default_rng(board.cell_count)
    for _ in range(count):
        start, *goals = (board.cells[i] for i in random.integers(board.cell_count, size=random.choice([2, 2, 4, 21])))
        yield Maze(board, random.random(board.wall_count) < random.uniform(0.5, 1), start, tuple(goals))


def least_moves(maze):
    reached = nx.shortest_path_length(maze.to_networkx(), maze.start)
    return min((reached[goal] for goal in maze.goals if goal in reached), default=None)


@pytest.mark.parametrize("board", BOARDS, ids=str)
@pytest.mark.parametrize("name", SOLVERS)
def test_a_route_is_a_route_and_the_shortest_where_that_is_promised(name, board, mode):
    for maze in wild_mazes(board):
        route, least, events = maze.solve(algorithm=name), least_moves(maze), trace(maze, name)
        told = [event.cells[0] for event in events if event.name == "route"]
        is_tie = name == "bfs" and route and told[-1] != route[-1]  # between goals that are equally near
        assert len(told) == len(route) if is_tie else told == (route or [])
        if route is None:
            assert events[-1].name == "island" if name == "wall-follower" else least is None
            continue
        assert nx.is_simple_path(maze.to_networkx(), route) and route[0] == maze.start and route[-1] in maze.goals
        assert len(route) - 1 == least or name in ("dfs", "wall-follower")


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_wall_follower_solves_a_perfect_maze_from_anywhere_and_never_jumps(board):
    maze = generate(board, "wilson", 3)
    for start in board.cells:
        assert maze.solve(start, algorithm="wall-follower") == maze.solve(start)
    walk = [event.cells[0] for event in trace(maze, "wall-follower") if event.name == "visit"]
    assert all(b in maze.neighbors(a) for a, b in pairwise(walk))


@pytest.mark.parametrize("board", [board for board in BOARDS[2:] if not board.is_round], ids=str)
def test_the_wall_follower_gets_from_border_to_border_in_spite_of_loops(board):
    assert all(generate(board, seed=seed, loops=1).solve(algorithm="wall-follower") for seed in range(10))


def test_the_wall_follower_keeps_its_left_hand_on_the_wall():
    hall = Maze(Square(3, 3), np.ones(12), (2, 1), ((1, 1),))
    walk = [event.cells[0] for event in trace(hall, "wall-follower") if event.name == "visit"]
    assert walk == [(2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]
    assert hall.solve(algorithm="wall-follower") is None


def test_a_star_goes_straight_across_an_open_hall_and_breadth_first_does_not():
    hall = Maze(Square(9, 9), np.ones(144), (8, 8), ((0, 0),))
    visits = {name: sum(event.name == "visit" for event in trace(hall, name)) for name in ("bfs", "astar")}
    assert visits == {"bfs": 81, "astar": 17}


@pytest.mark.parametrize("board", [Square(1, 1), Square(1, 4), Square(4, 1), Square(5, 3)], ids=str)
def test_the_squares_formula_for_its_sides_agrees_with_its_plan(board):
    assert all(map(np.array_equal, board.clockwise(), Board.clockwise(board)))


@pytest.mark.parametrize("name", SOLVERS)
def test_each_solves_a_map_of_tiles(name):
    maze = Maze.from_floor([[0, 0, 0], [1, 1, 0], [0, 0, 0]]).with_ends((0, 0), (2, 0))
    assert isinstance(maze.board, Tiles) and len(maze.solve(algorithm=name)) == 7


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_boruvkas_rounds_at_least_halve_the_trees_and_end_in_kruskals_maze(board, mode):
    events, trees = trace(spanmaze.Recipe(board, "boruvka", 5)), board.cell_count
    for picked in (event[2] for event in events if event.name == "round"):
        assert 2 * picked >= trees
        trees -= picked
    opened = sorted(event[1] for event in events if event.name == "open")
    assert trees == 1 and opened == np.flatnonzero(generate(board, "kruskal", 5).passages).tolist()
