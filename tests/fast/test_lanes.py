import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from spanmaze import Square, generate
from spanmaze.datasets import make_dataset
from spanmaze.fast import lanes
from spanmaze.kernels.randomness import key_of, weights


def carved(board, count):
    mazes = np.zeros((count, board.wall_count), np.bool_)
    return mazes, lanes.carve_in_lanes(board.graph, np.arange(board.wall_count), key_of(np.arange(count)), mazes)


@pytest.mark.parametrize("size", [(2, 1), (1, 7), (2, 2), (5, 4)])
def test_each_lane_holds_scipys_minimum_spanning_tree(mode, size):
    board = Square(*size)
    ends, shape = tuple(board.graph.ends.T), (board.cell_count,) * 2
    mazes, tied = carved(board, lanes.LANES + 3)
    assert not len(tied)
    for seed, maze in enumerate(mazes):
        tree = minimum_spanning_tree(csr_array((weights(key_of(seed), board.wall_count) + 1.0, ends), shape=shape))
        assert np.array_equal(maze, tree.toarray()[ends] > 0)


@pytest.mark.parametrize("size", [(16, 16), (32, 32), (3, 200)])
def test_mazes_spoilt_by_a_tie_are_carved_again(size):
    board = Square(*size)
    assert 0 < len(carved(board, 1000)[1]) < 60
    mazes = make_dataset(board, 1000, seed=1)
    for seed, connections in zip(mazes.seeds, mazes.connections, strict=True):
        assert np.array_equal(connections, generate(board, seed=seed).to_connections())
