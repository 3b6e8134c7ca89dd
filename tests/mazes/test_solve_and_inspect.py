from dataclasses import replace
from itertools import islice, pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import as_networkx, random_walls

from spanmaze import Hex, Maze, SpanmazeError, Square, generate


@settings(max_examples=200)
@given(st.integers(1, 6), st.integers(1, 6), st.integers(0, 10**6), st.sampled_from([0.5, 0.7, 0.9]))
def test_solve_and_inspect_agree_with_networkx(width, height, seed, share):
    maze = random_walls(width, height, seed, share)
    graph, start = nx.Graph(as_networkx(maze.board.graph, maze.passages)), width * height - 1
    route, report = maze.solve(), maze.inspect()
    assert report.regions == nx.number_connected_components(graph)
    assert report.loops == len(nx.cycle_basis(graph))
    assert report.perfect == nx.is_tree(graph)
    assert report.dead_ends == sum(degree == 1 for _, degree in graph.degree)
    assert report.junctions == sum(degree > 2 for _, degree in graph.degree)
    if not nx.has_path(graph, start, 0):
        assert (route, report.solution_moves, report.unique_solution) == (None, None, False)
        return
    cells = [row * width + column for row, column in route]
    assert (cells[0], cells[-1]) == (start, 0) and all(graph.has_edge(*step) for step in pairwise(cells))
    assert len(route) - 1 == report.solution_moves == nx.shortest_path_length(graph, start, 0)
    assert report.unique_solution == (len(list(islice(nx.shortest_simple_paths(graph, start, 0), 2))) == 1)


def test_a_very_long_corridor_is_solved():
    assert len(generate(Square(1, 200_000), seed=1).solve()) == 200_000


def test_the_route_ends_at_the_nearest_goal():
    maze = replace(generate(Square(9, 1), seed=1), start=(0, 5), goals=((0, 0), (0, 8)))
    assert maze.solve() == [(0, 5), (0, 6), (0, 7), (0, 8)]


def test_without_ends_inspect_reports_the_rest_and_solve_asks():
    maze = replace(generate(Square(4, 4), seed=1), start=None, goals=())
    assert maze.inspect().perfect and maze.inspect().unique_solution is None
    with pytest.raises(SpanmazeError, match="no start"):
        maze.solve()


@pytest.mark.parametrize("board", [Square(7, 5), Hex(7, 5)], ids=str)
def test_distances_to_goal_are_to_the_nearest_of_many(mode, board):
    passages = np.random.default_rng(1).random(board.wall_count) < 0.4
    maze = Maze(board, passages, goals=[(0, 0), (4, 6), (2, 3), (2, 4)] + [(0, 0)] * 40)
    nearest = nx.multi_source_dijkstra_path_length(maze.to_networkx(), set(maze.goals))
    assert maze.distances_to_goal().tolist() == [nearest.get(divmod(cell, 7), -1) for cell in range(35)]
