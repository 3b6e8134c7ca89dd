import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import tile_graph

from spanmaze import Masked, Maze, SpanmazeError, Square, generate, load

sides, seeds = st.integers(1, 9), st.integers(0, 999)


@given(sides, sides, seeds, st.sampled_from([0, 1]), st.integers(1, 3))
def test_tiles_and_connections_turn_back_into_the_maze(width, height, seed, loops, corridor):
    maze = generate(Square(width, height), seed=seed, loops=loops, corridor=corridor)
    assert Maze.from_tiles(maze.to_tiles(), corridor) == maze
    assert Maze.from_connections(maze.to_connections()) == generate(maze.board, seed=seed, loops=loops)


def test_solid_cells_become_a_mask():
    maze = generate(Masked(Square(4, 4), np.arange(16) != 5), seed=1)
    assert Maze.from_tiles(maze.to_tiles()) == maze


@given(sides, sides, seeds)
def test_any_map_is_read_tile_for_tile(tmp_path_factory, width, height, seed):
    tiles = np.random.default_rng(seed).random((height, width)) < 0.4
    tiles[0, 0] = False
    maze, path = Maze.from_floor(tiles), tmp_path_factory.mktemp("map") / "map.json"
    assert nx.utils.edges_equal(maze.to_networkx().edges, tile_graph(tiles).edges)
    assert np.array_equal(maze.to_tiles(), tiles)
    maze.save(path)
    assert load(path) == maze


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: Maze.from_tiles(np.zeros((4, 5))), "not a regular"),
        (lambda: Maze.from_tiles(np.eye(5, k=1)), "not a regular"),
        (lambda: Maze.from_tiles([[1, 2, 1]] * 3), "only 0 and 1"),
        (lambda: Maze.from_tiles([[1, 1, 1], [1]]), "equal length"),
        (lambda: Maze.from_connections(np.ones((2, 3, 3))), "off the board"),
        (lambda: Maze.from_connections(np.zeros((3, 3))), "shape"),
        (lambda: Maze.from_floor([[0, 1]]).solve((0, 1), (0, 0)), "inside a wall"),
    ],
)
def test_a_bad_array_is_refused(call, cause):
    with pytest.raises(SpanmazeError, match=cause):
        call()
