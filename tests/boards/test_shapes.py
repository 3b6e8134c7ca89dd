from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import as_networkx

from spanmaze import (
    ALGORITHMS,
    SHAPES,
    Circle,
    Hex,
    Masked,
    SpanmazeError,
    Square,
    Triangle,
    board,
    generate,
    load,
    make,
)
from spanmaze.drawing.paths import continues
from spanmaze.drawing.scene import route_path


def ring(shape):
    """A board with a hole in the middle and its corners cut off."""
    base = board({"circle": "8", "triangle": "30x18"}.get(shape, "18"), shape)
    reach = np.hypot(*(base.centres / base.extent - 0.5).T)
    return Masked(base, (reach > 0.2) & (reach < 0.46))


BOARDS = [Hex(1, 1), Hex(1, 5), Hex(6, 4), Triangle(1, 2), Triangle(2, 5), Triangle(7, 4), Circle(1), Circle(7)]
BOARDS += map(ring, SHAPES)


@pytest.mark.parametrize("board", BOARDS, ids=str)
@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_algorithm_spans_every_board(board, name):
    maze = generate(board, name, 1)
    tree = as_networkx(board.graph, maze.passages)
    assert nx.is_tree(tree) and maze.inspect().perfect
    assert list(map(board.cell_at, maze.solve())) == nx.shortest_path(tree, maze.start_cell(), maze.goal_cells()[0])


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_board_reads_back_from_json(board, tmp_path):
    maze = generate(board, seed=2)
    maze.save(tmp_path / "maze.json")
    again = load(tmp_path / "maze.json")
    assert again == maze == make(again.recipe)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_solution_is_one_unbroken_line(board):
    maze = generate(board, seed=2)
    assert continues(route_path(maze, maze.route().cells))[1:].all()


@pytest.mark.parametrize("shape", SHAPES)
def test_outlines_run_clockwise_within_the_extent_and_neighbours_share_one_side(shape):
    whole = board(5, shape)
    plan, pairs = whole.plan, whole.graph.ends.tolist()
    (x0, y0), (x1, y1) = ((plan.segments[:, at : at + 2] - plan.centres[plan.cell]).T for at in (0, 2))
    assert (np.bincount(plan.cell, x0 * y1 - x1 * y0) > 0).all()
    assert np.allclose(plan.segments[:, :2].max(axis=0), whole.extent)
    graph = nx.Graph(pairs)
    assert (len(graph), graph.size()) == (whole.cell_count, len(pairs)) and nx.is_connected(graph)


def test_a_mask_with_rows_and_columns_swapped_is_refused():
    with pytest.raises(SpanmazeError, match=r"shape \(2, 3\), rows first"):
        Masked(Square(3, 2), [[1, 0], [1, 1], [1, 1]])


@given(st.sampled_from([Square, Hex, Triangle]), st.integers(2, 7), st.integers(1, 7))
def test_neighbours_are_the_cells_with_the_nearest_centres(kind, width, height):
    board = kind(width, height)
    apart = np.hypot(*(board.centres[:, None] - board.centres).T)
    nearest = np.argwhere(np.triu(np.isclose(apart, apart[apart > 0].min())))
    assert sorted(board.graph.ends.tolist()) == nearest.tolist()
    assert np.allclose(board.plan.segments[:, :2].max(axis=0), board.extent)


def test_a_circles_cells_stay_about_equal_and_touch_one_cell_further_in():
    circle = Circle(60)
    areas = np.pi * (2 * np.arange(2, 61) + 1) / circle.counts[2:]
    assert areas.max() / areas.min() < 2
    rings, _ = circle.locate(circle.graph.ends)
    assert sorted(circle.graph.ends[rings[:, 0] != rings[:, 1], 1]) == list(range(1, circle.cell_count))
    assert np.sum(rings[:, 0] == rings[:, 1]) == circle.cell_count - 1
    assert generate(Circle(3)).goals == ((0, 0),)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_masked_boards_gaps_are_on_the_outside_and_far_apart(shape):
    board = ring(shape)
    middles = board.plan.middles([board.side_of(gap) for gap in generate(board).gaps]) / board.extent - 0.5
    assert len(middles) == 2 and np.all(np.hypot(*middles.T) > 0.4)
    assert all(np.hypot(*(a - b)) > 0.85 for a, b in pairwise(middles))


def test_an_end_beside_a_hole_gets_no_gap():
    assert len(generate(Masked(Square(5, 5), np.arange(25) != 12), start=(1, 2)).gaps) == 1


def test_a_masked_maze_prints_only_its_own_walls():
    maze = generate(Masked(Square(2, 2), [[1, 0], [1, 1]]))
    assert str(maze).splitlines()[1] == "│ G │" and maze.to_tiles()[1, 3] == 1


def test_cells_that_do_not_touch_are_refused():
    with pytest.raises(SpanmazeError, match="touch"):
        generate(Masked(Square(3, 1), [1, 0, 1]), "wilson")


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("make --shape hex", "square cells only"),
        ("make --shape circle -o a.txt", "square cells only"),
        ("make 8x5 --shape circle -o a.svg", "one number"),
        ("make 1x5 --shape triangle -o a.svg", "falls apart"),
        ("make --shape star", "square, hex, triangle, circle"),
        ("make 900000 --shape hex -o a.json", "GB"),
        ("make 3 --shape circle --start 1,6 -o a.svg", "places 0 to 5"),
    ],
)
def test_bad_boards_get_one_line(refused, arguments, cause):
    assert cause in refused(*arguments.split())
