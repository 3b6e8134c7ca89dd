import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from oracles import random_walls

from spanmaze import ALGORITHMS, Circle, Hex, Masked, SpanmazeError, Square, Triangle
from spanmaze.fast import chunk, grid_search, order, search, stitch, whole_arrays
from spanmaze.fast.area import wall_halves
from spanmaze.fast.byte_grid import read_walls
from spanmaze.fast.filtered_kruskal import filtered_kruskal
from spanmaze.fast.kruskal import kruskal
from spanmaze.fast.many_trees import flags_of_walls
from spanmaze.fast.prim import prim
from spanmaze.fast.ways import GraphWays, RectangleWays, degrees
from spanmaze.graphs import search as on_graph
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal as plain_kruskal
from spanmaze.graphs.kruskal import lightest_first
from spanmaze.kernels import randomness
from spanmaze.kernels.choice import forced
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


def test_a_chunk_with_too_many_walls_to_number_is_refused():
    with pytest.raises(SpanmazeError, match="side of a chunk"):
        kruskal(600, 600, key_of(1), chunk=chunk.MAX_CHUNK + 1)


@given(sides, sides, seeds, st.integers(1, 12))
def test_chunked_kruskal_settles_ties_by_wall_id(width, height, seed, side):
    def coarse(key, wall):
        return randomness.weight(key, wall) & np.uint32(0xC0000001)  # four grades, of two weights each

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
    passages = np.empty(Square(width, height).wall_count, np.bool_)
    read_walls(prim(width, height, root, key_of(np.array([seed])), draws)[0], *wall_halves(passages, width, height))
    assert np.array_equal(passages, plain("prim", width, height, seed, root))


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("board", [Square(450, 350), Square(3, 900), Hex(200, 150)], ids=str)
def test_the_twin_for_a_large_board_is_its_plain_algorithm(name, board):
    job = Job(board, board.cell_count - 1, key_of(4))
    with forced("compiled"):
        assert np.array_equal(ALGORITHMS[name].carve(job), ALGORITHMS[name].plain(board.graph, job.root, job.key, None))


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize(
    "board",
    [Square(1, 1), Square(45, 38), Hex(9, 4), Triangle(7, 5), Circle(20), Masked(Square(4, 3), np.arange(12) != 5)],
)
def test_the_stand_in_is_its_plain_algorithm(name, board):
    for seed in range(3):
        job = Job(board, seed * 7 % board.cell_count, key_of(seed))
        expected = ALGORITHMS[name].plain(board.graph, job.root, job.key, None)
        assert np.array_equal(ALGORITHMS[name].stand_in.run(job), expected)


@given(width=sides, height=sides, seed=seeds)
@example(width=1, height=1, seed=0)
def test_every_search_is_plain_search(mode, width, height, seed):
    maze = random_walls(width, height, seed, 0.6)
    graph, sources = (maze.board.graph, maze.passages), np.unique([0, seed % (width * height)])
    distance = on_graph.nearest(*graph, sources)
    for ways in RectangleWays(width, height), GraphWays(maze.board.graph):
        exits = ways.exits(maze.passages)
        assert np.array_equal(degrees(exits), on_graph.degrees(*graph))
        for twin, fresh in (
            (search, lambda e=exits: e),
            (grid_search, lambda: grid_search.grid_of(width, height, graph[1])),
        ):
            assert np.array_equal(twin.nearest(fresh(), sources), distance)
            assert np.array_equal(twin.regions(fresh()), on_graph.regions(*graph))
            for goals in (
                [int(distance.argmax())],
                np.random.default_rng(seed).integers(width * height, size=3).tolist(),
            ):
                found, table = twin.route(fresh(), 0, goals), ways if twin is search else RectangleWays(width, height)
                np.testing.assert_equal(found and (found[0], table.walls(found[1])), on_graph.route(*graph, 0, goals))


@given(seeds, st.integers(1, 50), st.integers(0, 200))
def test_the_twins_for_any_graph_are_plain_kruskal_even_in_pieces_and_with_ties(seed, nodes, edges):
    rng = np.random.default_rng(seed)
    graph, weights = Graph(nodes, rng.integers(nodes, size=(edges, 2), dtype=np.int32)), rng.integers(9, size=edges)
    expected = plain_kruskal(graph, lightest_first(weights), None)
    assert np.array_equal(whole_arrays.kruskal(graph, weights.__getitem__), expected)
    assert np.array_equal(filtered_kruskal(graph, weights), expected)


@given(st.lists(st.floats(allow_nan=False)) | st.lists(st.integers(-(2**63), 2**63 - 1)) | st.lists(st.booleans()))
def test_the_packed_sort_is_the_plain_sort(values):
    weights = np.array(values * 2)
    assert np.array_equal(order.lightest_first(weights), lightest_first(weights))


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("width, height", [(9, 7), (1, 6), (5, 1), (2, 2), (1, 1), (3, 15)])
def test_every_twin_in_the_table_is_its_plain_algorithm(name, mode, width, height):
    board, algorithm, root = Square(width, height), ALGORITHMS[name], 20 % (width * height)
    expected = [plain(name, width, height, seed, root) for seed in range(3)]
    for twin in algorithm.twins:
        assert np.array_equal(twin.run(Job(board, root, key_of(0))), expected[0])
    mazes = algorithm.many(board.graph, width, root, key_of(np.arange(3))).reshape(3, -1)
    assert np.array_equal(mazes[:, flags_of_walls(width, height)], expected)
    assert mazes.sum() == 3 * (board.cell_count - 1)
