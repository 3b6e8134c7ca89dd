import json
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from oracles import as_networkx

from spanmaze import Circle, Hex, Masked, Square, Triangle, count
from spanmaze.mazes import counting

A007341 = [1, 4, 192, 100352, 557568000, 32565539635200, 19872369301840986112]


def test_the_published_counts():
    assert [count(Square(side, side)).exact for side in range(1, 8)] == A007341
    assert count(Square(3, 2)).exact == count(Square(2, 3)).exact == 15
    assert (count(Square(423, 855)).exact, str(count(Square(423, 855)))) == (None, "3.14218e182690")


@pytest.mark.parametrize(
    "board",
    [
        Hex(1, 1),
        Hex(3, 2),
        Triangle(5, 2),
        Circle(1),
        Masked(Square(3, 3), np.arange(9) != 4),
        Masked(Square(3, 1), [1, 0, 1]),
    ],
    ids=str,
)
def test_the_count_is_that_of_brute_force(board):
    subsets = combinations(range(board.wall_count), board.cell_count - 1)
    assert count(board).exact == sum(nx.is_tree(as_networkx(board.graph, list(walls))) for walls in subsets)


@pytest.mark.parametrize("board", [Square(31, 17), Square(2, 900), Hex(14, 12), Circle(6)], ids=str)
def test_the_six_digits_are_those_of_the_exact_count(board, monkeypatch):
    exact = count(board)
    monkeypatch.setattr(counting, "EXACT_ON_GRID", 0)
    monkeypatch.setattr(counting, "EXACT_ON_GRAPH", 0)
    assert exact.exact and count(board) == counting.Count(None, exact.approximate)


def test_the_command_says_whether_it_is_exact(run, refused):
    assert "exactly 192 " in run("count", "3x3").out
    assert "about 3.14218e182690 " in run("count", "423x855").out
    assert json.loads(run("count", "7", "--json").out) == {
        "count": str(A007341[6]),
        "exact": True,
        "approximate": "1.98724e19",
    }
    assert "limit" in refused("count", "900", "--shape", "hex")
