import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import as_networkx, connected_graph
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree

from spanmaze import ALGORITHMS, Square, generate
from spanmaze.graphs import trace as events
from spanmaze.graphs.kruskal import kruskal, lightest_first
from spanmaze.graphs.prim_weighted import prim_weighted
from spanmaze.kernels.choice import forced
from spanmaze.kernels.randomness import key_of, weights

seeds = st.integers(0, 2**53 - 1)


@pytest.mark.parametrize("name", ALGORITHMS)
@given(seed=seeds)
def test_every_algorithm_spans_any_connected_graph_alike_in_both_modes(name, seed):
    graph = connected_graph(seed)
    with forced("interpreted"):
        interpreted = ALGORITHMS[name].plain(graph, 3, key_of(seed), None)
    with forced("compiled"):
        compiled = ALGORITHMS[name].plain(graph, 3, key_of(seed), None)
    assert nx.is_tree(as_networkx(graph, interpreted))
    assert np.array_equal(interpreted, compiled)


@pytest.mark.parametrize("width, height", [(2, 2), (17, 9), (1100, 300)])
def test_kruskal_is_scipys_minimum_spanning_tree(width, height):
    board = Square(width, height)
    a, b = board.graph.ends.T
    untied = weights(key_of(5), board.wall_count) * float(board.wall_count) + np.arange(1, board.wall_count + 1)
    tree = minimum_spanning_tree(csr_array((untied, (a, b)), shape=(board.cell_count,) * 2))
    assert np.array_equal(generate(board, seed=5).passages, tree[a, b] != 0)


@given(seeds)
def test_weighted_prim_ends_in_kruskals_tree_even_with_ties(seed):
    graph = connected_graph(seed)
    tied = weights(key_of(seed), len(graph.ends)) % 3
    assert np.array_equal(prim_weighted(graph, 5, tied, None), kruskal(graph, lightest_first(tied), None))


@given(seeds)
def test_weighted_prim_ends_in_kruskals_maze(seed):
    assert generate(Square(9, 7), "prim-weighted", seed) == generate(Square(9, 7), "kruskal", seed)


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_trace_opens_the_trees_edges_and_changes_nothing(name, mode):
    graph, plain = Square(7, 5).graph, ALGORITHMS[name].plain
    kinds, subjects, _ = events.events_of(lambda trace: plain(graph, 34, key_of(1), trace), room=3).T
    assert sorted(subjects[kinds == events.OPEN]) == np.flatnonzero(plain(graph, 34, key_of(1), None)).tolist()
    assert sorted(subjects[np.isin(kinds, (events.OPEN, events.KEEP))]) == list(range(len(graph.ends)))


def test_kruskals_trace_is_enough_to_rebuild_the_forest():
    graph = Square(12, 12).graph
    parent = list(range(144))
    rows = events.events_of(lambda trace: ALGORITHMS["kruskal"].plain(graph, 0, key_of(2), trace), 5000).tolist()
    for kind, node, root in rows:
        if kind == events.FIND:
            while parent[node] != node:
                node = parent[node]
            assert node == root
        elif kind in (events.LINK, events.COMPRESS):
            parent[node] = root
    assert any(kind == events.COMPRESS for kind, _, _ in rows)
