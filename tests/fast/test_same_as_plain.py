import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from oracles import random_walls

from spanmaze import ALGORITHMS, SpanmazeError, Square
from spanmaze.fast import chunk, order, stitch, whole_arrays
from spanmaze.fast import search as on_grid
from spanmaze.fast.filtered_kruskal import filtered_kruskal
from spanmaze.fast.kruskal import kruskal
from spanmaze.fast.prim import prim
from spanmaze.fast.route import route
from spanmaze.graphs import search as on_graph
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal as plain_kruskal
from spanmaze.graphs.kruskal import lightest_first
from spanmaze.kernels import randomness
from spanmaze.kernels.compile import forced
from spanmaze.kernels.randomness import key_of
from spanmaze.mazes.twins import Job

sides, seeds = st.integers(1, 24), st.integers(0, 2**53 - 1)


def plain(name, width, height, seed, root=0):
    return ALGORITHMS[name].plain(Square(width, height).graph, root, key_of(seed), None)


@given(width=sides, height=sides, seed=seeds, side=st.integers(1, 25), threads=st.integers(1, 3))
@example(width=1, height=1, seed=0, side=4, threads=1)
def test_chunked_kruskal_is_plain_kruskal(mode, width, height, seed, side, threads):
    assert np.array_equal(kruskal(width, height, key_of(seed), threads, side), plain("kruskal", width, height, seed))


@pytest.mark.parametrize("width, height", [(700, 530), (1, 9000), (9000, 2)])
@pytest.mark.parametrize("side, threads", [(7, 2), (64, 1), (128, 3), (256, 1), (chunk.MAX_CHUNK, 1)])
def test_chunked_kruskal_has_no_seams_on_large_boards(width, height, side, threads):
    with forced("compiled"):
        assert np.array_equal(kruskal(width, height, key_of(3), threads, side), plain("kruskal", width, height, 3))


def test_a_chunk_with_too_many_sets_to_number_is_refused():
    with pytest.raises(SpanmazeError, match="side of a chunk"):
        kruskal(600, 600, key_of(1), chunk=600)


@given(sides, sides, seeds, st.integers(1, 12))
def test_chunked_kruskal_settles_ties_by_wall_id(width, height, seed, side):
    def coarse(key, wall):
        return randomness.weight(key, wall) % np.uint32(3)

    graph = Square(width, height).graph
    with pytest.MonkeyPatch.context() as patch, forced("interpreted"):
        patch.setattr(chunk, "weight", coarse)
        patch.setattr(stitch, "weight", coarse)
        order = lightest_first(coarse(key_of(seed), np.arange(len(graph.ends))))
        assert np.array_equal(kruskal(width, height, key_of(seed), 1, side), plain_kruskal(graph, order, None))


@given(width=sides, height=sides, seed=seeds, draws=st.integers(1, 500))
@example(width=1, height=1, seed=0, draws=4)
def test_prim_on_the_byte_grid_is_plain_prim(mode, width, height, seed, draws):
    root = seed % (width * height)
    assert np.array_equal(prim(width, height, root, key_of(seed), draws), plain("prim", width, height, seed, root))


def test_prim_on_a_large_byte_grid_is_plain_prim():
    assert np.array_equal(prim(900, 700, 629_999, key_of(4)), plain("prim", 900, 700, 4, 629_999))


@given(width=sides, height=sides, seed=seeds)
def test_search_on_the_byte_grid_is_plain_search(mode, width, height, seed):
    maze = random_walls(width, height, seed, 0.6)
    graph, exits = (maze.board.graph, maze.passages), on_grid.exits_of(width, height, maze.passages)
    distance = on_graph.distances(*graph, 0)
    goal = int(distance.argmax())
    assert np.array_equal(on_grid.distances(exits, 0), distance)
    assert np.array_equal(on_grid.regions(exits), on_graph.regions(*graph))
    assert np.array_equal(on_grid.degrees(exits), on_graph.degrees(*graph))
    for goals in ([goal], np.random.default_rng(seed).integers(width * height, size=3).tolist()):
        np.testing.assert_equal(route(exits, 0, goals), on_graph.route(*graph, 0, goals))


@given(seeds, st.integers(1, 50), st.integers(0, 200))
def test_the_twins_for_any_graph_are_plain_kruskal_even_in_pieces_and_with_ties(seed, nodes, edges):
    rng = np.random.default_rng(seed)
    graph, weights = Graph(nodes, rng.integers(nodes, size=(edges, 2), dtype=np.int32)), rng.integers(9, size=edges)
    expected = plain_kruskal(graph, lightest_first(weights), None)
    assert np.array_equal(whole_arrays.kruskal(graph, lightest_first(weights)), expected)
    assert np.array_equal(filtered_kruskal(graph, weights), expected)


@given(st.lists(st.floats(allow_nan=False)) | st.lists(st.integers(-(2**63), 2**63 - 1)) | st.lists(st.booleans()))
def test_the_packed_sort_is_the_plain_sort(values):
    weights = np.array(values * 2)
    assert np.array_equal(order.lightest_first(weights), lightest_first(weights))


@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_twin_in_the_table_is_its_plain_algorithm(name, mode):
    board, algorithm = Square(9, 7), ALGORITHMS[name]
    expected = [plain(name, 9, 7, seed, root=20) for seed in range(3)]
    for twin in algorithm.twins:
        assert np.array_equal(twin.run(Job(board, 20, key_of(0))), expected[0])
    if algorithm.many:
        mazes = np.zeros_like(expected)
        algorithm.many(board.graph, np.arange(board.wall_count), 20, key_of(np.arange(3)), mazes)
        assert np.array_equal(mazes, expected)
