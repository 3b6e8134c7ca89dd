import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from spanmaze import Square
from spanmaze.base.sides import STEPS
from spanmaze.fast.area import wall_halves
from spanmaze.fast.peeling import BOTTOM, LEFT, NEITHER, RIGHT, TOP, flag_edges, hops_of, peel, root_of
from spanmaze.graphs.kruskal import kruskal, lightest_first


def peeled_and_tree(width, height, seed, grade_count):
    """The edges that peeling finds and those of Kruskal's tree, each as (2, height, width)."""
    board, rng = Square(width, height), np.random.default_rng(seed)
    weights = rng.random(board.wall_count) * grade_count

    def on_grid(values):
        grid = np.zeros((2, height, width), values.dtype)
        grid[0, :-1], grid[1, :, :-1] = wall_halves(values, width, height)
        return grid

    peeled = np.zeros((2, height, width), np.bool_)
    ways = peel(*on_grid(weights.astype(np.uint8)).reshape(2, -1), width)
    flag_edges(ways, width, *peeled.reshape(2, -1))
    return peeled, on_grid(kruskal(board.graph, lightest_first(weights), None))


@given(st.integers(1, 14), st.integers(1, 14), st.integers(0, 2**32), st.sampled_from([1, 2, 5, 256]))
def test_every_peeled_edge_is_in_the_tree_however_coarse_the_grades(mode, width, height, seed, grade_count):
    peeled, tree = peeled_and_tree(width, height, seed, grade_count)
    assert tree[peeled].all()


def test_peeling_finds_most_of_the_tree():
    peeled, tree = peeled_and_tree(150, 150, 1, 256)
    assert peeled.sum() > 0.9 * tree.sum()


def test_hops_lead_to_the_root_along_a_path_of_many_hops_in_each_direction(mode):
    side = 25
    ways, row, column = np.full((side, side), NEITHER), 1, 1
    for way, length in (RIGHT, 22), (BOTTOM, 22), (LEFT, 22), (TOP, 20):
        for _ in range(length):
            ways[row, column] = way
            row, column = row + STEPS[way][0], column + STEPS[way][1]
    ways[row, column] = BOTTOM  # the last two hang by each other
    hops = hops_of(ways.ravel(), side)
    assert {root_of(hops, side, node) for node in np.flatnonzero(ways != NEITHER)} == {row * side + column}
