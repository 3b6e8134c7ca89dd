import networkx as nx
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import connected_graph

from spanmaze import Square
from spanmaze.fast.order import lightest_first
from spanmaze.graphs.certificate import flaw
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.booleans())
def test_a_tree_passes_exactly_when_it_is_as_light_as_networkxs(seed, deep):
    random = np.random.default_rng(seed)
    graph = Square(40, 2).graph if deep else connected_graph(seed)
    weights = random.integers(-4, 4, len(graph.ends))
    misjudged = weights.copy()
    misjudged[random.integers(len(weights))] = random.integers(-4, 4)
    chosen = kruskal(graph, lightest_first(misjudged), None)
    peer = nx.MultiGraph()
    peer.add_weighted_edges_from(np.column_stack((graph.ends, weights)).tolist())
    assert (flaw(graph, weights, chosen) is None) == (
        weights[chosen].sum() == nx.minimum_spanning_tree(peer).size("weight")
    )


def test_a_loop_and_a_missing_edge_are_named():
    triangle, weights = Graph(3, np.array([[0, 1], [1, 2], [0, 2]], np.int32)), np.ones(3)
    assert "loop" in flaw(triangle, weights, np.array([True, True, True]))
    assert "apart" in flaw(triangle, weights, np.array([True, False, False]))
