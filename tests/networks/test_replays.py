import networkx as nx
import numpy as np
import pytest
from playwright.sync_api import expect
from screen import seek_end

from spanmaze.networks.network import Network
from spanmaze.networks.replay import network_page

pytestmark = pytest.mark.browser(offline=True, reduced_motion="reduce")


def show(page, folder, network, maximum=False):
    (folder / "replay.html").write_text(network_page(network, maximum), "utf-8")
    page.goto((folder / "replay.html").as_uri())
    seek_end(page)


@pytest.mark.parametrize("maximum", [False, True])
@pytest.mark.parametrize("nodes, edges", [(1, 0), (14, 12), (30, 160)])
def test_both_panes_end_in_the_forest_that_networkx_finds(page, tmp_path, nodes, edges, maximum):
    random = np.random.default_rng(nodes)
    (u, v), weights = random.integers(nodes, size=(2, edges)), random.integers(-3, 4, edges)
    graph = nx.MultiGraph()
    for edge in range(edges):  # ties go to the earlier edge
        graph.add_edge(u[edge], v[edge], edge, weight=(-1 if maximum else 1) * weights[edge] * edges + edge)
    forest = sorted(edge for _, _, edge in nx.minimum_spanning_edges(graph, data=False))

    show(page, tmp_path, Network([str(node) for node in range(nodes)], u, v, weights), maximum)
    expect(page.locator("[data-counter=weight]")).to_have_text([str(weights[forest].sum())] * 2)
    for pane in page.locator(".pane").all():
        looks = pane.locator(".edges path").evaluate_all("paths => paths.map((path) => path.dataset.look)")
        assert looks == ["taken" if edge in forest else "skipped" for edge in range(edges)]


@pytest.mark.browser(locale="he", viewport={"width": 360, "height": 700})
def test_odd_names_and_a_huge_weight_are_shown_as_they_are_on_a_phone(page, tmp_path):
    names = ["</script><b>", "חיפה", "{total} $data"]
    show(page, tmp_path, Network(names, np.array([0, 1]), np.array([1, 2]), np.array([2**63 - 1, 2])))
    expect(page.locator("h1")).to_have_text("יער פורש מינימלי")
    expect(page.locator(".node text")).to_have_text(names * 2)
    expect(page.locator("[data-counter=weight]")).to_have_text([str(2**63 + 1)] * 2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
