import hashlib
import math
import random

import networkx as nx
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from oracles import tile_graph

from spanmaze import ALGORITHMS, SpanmazeError, Square, TooLargeError, generate, make, watch_progress
from spanmaze.base import memory
from spanmaze.kernels.choice import forced


@pytest.mark.parametrize("name", ALGORITHMS)
@given(width=st.integers(1, 15), height=st.integers(1, 15), seed=st.integers(0, 2**53 - 1))
@example(width=1, height=1, seed=0)
def test_the_floor_is_a_tree_with_a_gap_at_either_end(name, width, height, seed):
    tiles = generate(Square(width, height), name, seed).to_tiles()
    assert tiles.shape == (2 * height + 1, 2 * width + 1) and tiles.dtype == np.uint8
    assert nx.is_tree(tile_graph(tiles))
    assert not tiles[1::2, 1::2].any()
    tiles[1:-1, 1:-1] = 1
    assert np.argwhere(tiles == 0).tolist() == [[0, 1], [2 * height, 2 * width - 1]]


def test_connections_agree_with_tiles():
    maze = generate(Square(7, 4), seed=1)
    down, right = maze.to_connections()
    assert np.array_equal(down[:-1], maze.to_tiles()[2:-1:2, 1::2] == 0) and not down[-1].any()
    assert np.array_equal(right, maze.to_tiles()[1::2, 2::2] == 0)


@pytest.mark.parametrize(
    "width, height, name, seed, digest",
    [
        (20, 12, "kruskal", 7, "5fe74d57e2d354ef"),
        (20, 12, "prim", 7, "cf25662d702e215a"),
        (5, 31, "prim-weighted", 9007199254740991, "58dad25b219ca3e1"),
        (1200, 700, "kruskal", 1, "d1752bce0ea4cfd5"),
        (1200, 700, "prim", 1, "203d8151afc185c7"),
    ],
)
def test_a_recipe_gives_the_maze_that_it_always_gave(width, height, name, seed, digest):
    assert hashlib.sha256(generate(Square(width, height), name, seed).to_tiles()).hexdigest()[:16] == digest


def test_a_drawn_seed_is_kept_and_no_global_state_is_used():
    random.seed(0)
    state = random.getstate()
    first, second = generate(Square(10, 10)), generate(Square(10, 10))
    assert first != second and make(first.recipe) == first
    assert random.getstate() == state


@pytest.mark.parametrize("name", ALGORITHMS)
def test_neighbouring_seeds_agree_no_more_than_chance(name):
    a, b = (generate(Square(60, 60), name, seed).passages for seed in (7, 8))
    assert all(abs(np.mean(a == np.roll(b, shift)) - 0.5) < 0.04 for shift in (-1, 0, 1))


def test_long_work_reports_rising_progress():
    shares = []
    with watch_progress(lambda task, share: shares.append(share)), forced("compiled"):
        generate(Square(9000, 100), seed=1)
    assert shares == sorted(shares) and shares[-1] == 1 and len(set(shares)) > 2


@pytest.mark.parametrize(
    "call",
    [
        lambda: Square(0, 3),
        lambda: Square(2.5, 3),
        lambda: Square("3", 3),
        lambda: generate((3, 3)),
        lambda: generate(Square(3, 3), "dijkstra"),
        lambda: generate(Square(3, 3), seed=-1),
        lambda: generate(Square(3, 3), seed=2**53),
        lambda: generate(Square(3, 3), seed=1.5),
        lambda: generate(Square(3, 3), threads=0),
        lambda: generate(Square(3, 3), start=(3, 0)),
        lambda: generate(Square(3, 3)).solve(goal=(0, -1)),
        lambda: generate(Square(3, 3)).solve(goal=4),
        lambda: generate(Square(3, 3)).render("svg", colour="red"),
    ],
)
def test_bad_input_raises_the_one_exception_family(call):
    with pytest.raises(SpanmazeError):
        call()


@pytest.mark.parametrize("name, side", [("kruskal", 1500), ("prim", 500)])
def test_the_way_without_machine_code_is_not_taken_unless_its_memory_is_free(monkeypatch, name, side):
    board, stand_in = Square(side, side), ALGORITHMS[name].stand_in
    assert stand_in.seconds(board) < math.inf
    monkeypatch.setattr(memory, "free_memory", lambda: 100e6)
    assert stand_in.seconds(board) == math.inf
    with forced("interpreted"), pytest.raises(TooLargeError, match="100 MB is free"):
        generate(board, name, seed=1)


def test_a_maze_beyond_memory_is_refused():
    with pytest.raises(TooLargeError, match="GB"):
        generate(Square(10**7, 10**7))
