import numpy as np
import pytest
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist

import spanmaze
from spanmaze.boards.masks.bridges import bridged


@pytest.mark.parametrize("shape", spanmaze.SHAPES)
@pytest.mark.parametrize("density", [0.02, 0.2, 0.5])
def test_any_islands_become_one_and_lose_no_cell(shape, density):
    board = spanmaze.board(14, shape)
    land = np.random.default_rng(3).random(board.cell_count) < density
    joined = bridged(board, land)
    assert joined[land].all()
    assert spanmaze.Masked(board, joined).is_connected


@pytest.mark.parametrize("seed", range(10))
def test_bridges_are_no_longer_than_scipys_minimum_spanning_tree(seed):
    board = spanmaze.Square(30, 20)
    land = np.random.default_rng(seed).random(board.cell_count) < 0.02
    points = board.centres[land]
    moves = minimum_spanning_tree(cdist(points, points, "cityblock")).sum()
    assert bridged(board, land).sum() <= moves + 1
