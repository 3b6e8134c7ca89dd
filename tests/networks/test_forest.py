from decimal import Decimal
from fractions import Fraction
from math import inf, nan

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import coo_array

from spanmaze import SpanmazeError, minimum_spanning_forest
from spanmaze.networks.forest import ALGORITHMS

PALETTES = [
    [0, 1, 2],
    [-inf, -1.5, -0.0, 0.0, 5e-324, 1.0, 1.0000000000000002, inf],
    [-(2**63), 2**53, 2**53 + 1, 2**63 - 2, 2**63 - 1],
    [1, 2**64 - 1, 2**64 - 2],
    [-1, 0.5, 2**53, 2**53 + 1, 2**63 + 1, 10**30],
    [Fraction(1, 3), Decimal("0.3333333333333333333333"), 1],
    [False, True],
]
nodes = st.integers(0, 7)
multigraphs = st.sampled_from(PALETTES).flatmap(
    lambda palette: st.lists(st.tuples(nodes, nodes, st.sampled_from(palette)), max_size=60)
)


def by_networkx(edges, maximum=False):
    """Ties go by edge order, so give NetworkX each edge's place in that order."""
    graph = nx.MultiGraph()
    order = sorted(range(len(edges)), key=lambda edge: edges[edge][2], reverse=maximum)
    graph.add_edges_from((*edges[edge][:2], edge, {"weight": place}) for place, edge in enumerate(order))
    return sorted(key for _, _, key in nx.minimum_spanning_edges(graph, data=False))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@settings(max_examples=150)
@given(multigraphs, st.booleans())
def test_the_forest_is_networkxs_on_multigraphs_full_of_ties(algorithm, edges, maximum):
    u, v, weights = ([edge[part] for edge in edges] for part in range(3))
    chosen = minimum_spanning_forest(u, v, weights, algorithm=algorithm, maximum=maximum, verify=True)
    assert chosen.tolist() == by_networkx(edges, maximum)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_graph_large_enough_to_be_compiled_and_filtered(algorithm):
    random = np.random.default_rng(1)
    u, v = random.integers(3000, size=(2, 60_000))
    weights = random.integers(-50, 50, len(u)) / 8
    chosen = minimum_spanning_forest(u, v, weights, algorithm=algorithm, verify=True)
    assert chosen.tolist() == by_networkx(list(zip(u.tolist(), v.tolist(), weights.tolist(), strict=True)))


def test_a_sparse_matrix_keeps_its_zeros_and_both_triangles():
    matrix = coo_array(([3, 3, 0, 5], ([0, 1, 1, 0], [1, 0, 2, 2])), shape=(4, 4))
    assert minimum_spanning_forest(matrix).tolist() == [0, 2]


def test_a_networkx_graph_by_any_attribute():
    graph = nx.MultiGraph([("a", "b", {"km": 2}), ("a", "b", {"km": 1}), ("b", "c", {"km": 0})])
    assert [list(graph.edges)[edge] for edge in minimum_spanning_forest(graph, weight="km")] == [
        ("a", "b", 1),
        ("b", "c", 0),
    ]


def test_huge_node_ids_cost_no_memory():
    assert minimum_spanning_forest([2**62, 5], [5, 2**62], [2, 1]).tolist() == [1]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (([0, 1], [1, 2], [1, nan]), "edge 1 has the weight nan"),
        (([0, 1], [1, 2], np.array([1, nan])), "edge 1 has the weight nan"),
        (([0, 1], [1, 2], [1, "2"]), "edge 1 has the weight '2'"),
        (([0, -1], [1, 2], [1, 1]), "edge 1 has the node -1"),
        (([0, 1], [1, 2.5], [1, 1]), "edge 1 has the node 2.5"),
        ((["a"], [1], [1]), "edge 0 has the node a"),
        (([0, 1], [1, 2], [1]), "edge 1 is incomplete"),
        (([0], [1]), "must each be"),
        (([[0, 1]],), "pass u, v and weights"),
        ((nx.DiGraph([(0, 1)]),), "undirected"),
        ((nx.Graph([(0, 1, {"km": 1})]),), "weight="),
        ((coo_array((2, 3)),), "square"),
        ((coo_array(([3, 1, 3], ([0, 1, 0], [1, 2, 1])), shape=(3, 3)),), r"\(0, 1\) twice"),
    ],
)
def test_a_bad_graph_is_refused_by_its_edge(arguments, cause):
    with pytest.raises(SpanmazeError, match=cause):
        minimum_spanning_forest(*arguments)
