from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from spanmaze.base.errors import TooLargeError
from spanmaze.networks.drawing.svg import MAX_NODES, network_svg
from spanmaze.networks.network import Network


def random_network(names, edges):
    random = np.random.default_rng(edges)
    u, v = random.integers(len(names), size=(2, edges))
    return Network(names, u, v, random.integers(-9, 99, edges))


def drawn(network, chosen, group):
    return ElementTree.fromstring(network_svg(network, chosen)).find(f"*[@id='{group}']")


@pytest.mark.parametrize("nodes, edges", [(1, 0), (1, 3), (2, 9), (30, 12), (40, 200)])
def test_names_lie_apart_and_inside_the_picture(nodes, edges):
    network = random_network([f"{'name' * (node % 5)}{node}" for node in range(nodes)], edges)
    picture = ElementTree.fromstring(network_svg(network, network.span().chosen))
    rectangles = picture.findall("*[@id='nodes']/*/{*}rect")
    boxes = np.array([[float(box.get(key)) for key in ("x", "y", "width", "height")] for box in rectangles])
    lows, highs = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    assert len(boxes) == nodes
    assert (lows >= 0).all() and (highs <= [int(picture.get("width")), int(picture.get("height"))]).all()
    assert not any((lows[a] < highs[b]).all() and (lows[b] < highs[a]).all() for a, b in combinations(range(nodes), 2))


def test_parallel_edges_are_drawn_apart_and_only_the_chosen_one_is_bold():
    written = ["5", "-2.00", "5", "0"]
    network = Network(["A", "B"], np.array([0, 1, 0, 1]), np.array([1, 0, 1, 1]), np.array([5, -2, 5, 0]), written)
    tree, rest = drawn(network, [1], "tree"), drawn(network, [1], "graph")
    assert [path[0].text for path in tree] == ["B to A: -2.00"]
    assert len({path.get("d") for path in [*tree, *rest]}) == 4


def test_names_stay_text():
    names = ["<script>&amp;", "תל אביב", "bell\a", "A" * 40 + " north", "A" * 40 + " south"]
    labels = [text.text for text in drawn(random_network(names, 6), [], "nodes").findall("*/{*}text")]
    assert labels[:3] == ["<script>&amp;", "תל אביב", r"bell\x07"]
    assert labels[3].endswith("north") and labels[4].endswith("south")


def test_a_graph_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="too large to draw"):
        network_svg(random_network([str(node) for node in range(MAX_NODES + 1)], 1), [])
