import json
import re
from dataclasses import asdict
from itertools import islice

import networkx as nx
import pytest
from playwright.sync_api import expect

from spanmaze.lab import measure
from spanmaze.lab.tally import BOARD, all_mazes, tally
from spanmaze.playground.examples import EXAMPLES
from spanmaze.playground.service import answer

LOOK = 0


def open_lesson(page, name):
    """The lesson's card, its data, and the two cells of each wall: by id, and in the order of the run."""
    page.goto("/?view=learn")
    card = page.locator(f"#{name}")
    card.wait_for()
    data = json.loads(answer("replay", list(EXAMPLES[name].items())).content)
    ends, events = data["board"]["ends"], data["runs"][0]["events"]
    walls = list(zip(ends[::2], ends[1::2], strict=True))
    order = [walls[wall] for kind, wall in zip(events[::3], events[1::3], strict=True) if kind == LOOK]
    return card, data, walls, order


def sentence(card):
    return card.locator(".sentence").inner_text()


def numbers(card):
    return [int(number) for number in re.findall(r"\d+", sentence(card))]


def opened(data, walls):
    graph = nx.empty_graph(len(data["board"]["centres"]) // 2)
    graph.add_edges_from(walls)
    return graph


def spot(card, data, cell):
    board, box = data["board"], card.locator(".surface").bounding_box()
    x, y = board["centres"][2 * cell : 2 * cell + 2]
    return {"x": box["width"] * x / board["width"], "y": box["height"] * y / board["height"]}


def test_unchecked_removal_counts_regions_loops_and_routes_as_networkx_does(page):
    card, data, _, order = open_lesson(page, "unchecked")
    seen = set()
    for removed in range(20, 46):
        card.locator(".scrubber").fill(str(removed))
        graph = opened(data, order[:removed])
        routes = len(list(islice(nx.all_simple_paths(graph, data["board"]["start"], data["board"]["goals"]), 2)))
        assert numbers(card) == [removed, nx.number_connected_components(graph), len(nx.cycle_basis(graph))]
        assert ("No route", "Exactly one", "More than one")[routes] in sentence(card)
        seen.add((routes, not nx.is_forest(graph)))
    assert {(1, True), (2, True)} <= seen  # a loop need not give the goal a second route


def test_two_cells_picked_by_keys_get_their_one_route(page):
    card, data, _, order = open_lesson(page, "one-route")
    tree = opened(data, [])
    for a, b in order:
        if not nx.has_path(tree, a, b):
            tree.add_edge(a, b)
    for key in ("ArrowUp", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Space"):
        card.locator(".surface").press(key)
    assert numbers(card) == [len(tree) - 1, nx.shortest_path_length(tree, 1, 1 + 2 * data["board"]["width"])]
    card.locator("[data-action=rewind]").click()
    assert "No route" in sentence(card)


@pytest.mark.browser(has_touch=True, viewport={"width": 375, "height": 700})
def test_a_touched_region_grows_into_the_whole_board(page):
    card, data, walls, order = open_lesson(page, "connected")
    card.locator(".surface").tap(position=spot(card, data, 29))
    for looked in (0, 15, 30):
        card.locator(".scrubber").fill(str(looked))
        region = nx.node_connected_component(opened(data, order[:looked]), 29)
        assert numbers(card) == [len(region), nx.cut_size(opened(data, walls), region)]
    card.locator(".scrubber").press("End")
    assert numbers(card) == [35, 34]


def test_the_lightest_wall_of_each_cut_is_in_the_minimum_tree(page):
    card, data, walls, _ = open_lesson(page, "cut-rule")
    graph = opened(data, [(*wall, {"weight": weight}) for wall, weight in zip(walls, data["weights"], strict=True)])
    in_tree = {weight for *_, weight in nx.minimum_spanning_tree(graph).edges(data="weight")}
    side = {0, 1, 5, 6}
    for cell in (6, 13, 19, 0, 1, 5, 13):
        card.locator(".surface").click(position=spot(card, data, cell))
        side ^= {cell}
        cut = [weight for *_, weight in nx.edge_boundary(graph, side, data="weight")]
        assert numbers(card) == [len(cut), min(cut)]
        assert min(cut) in in_tree
    card.locator(".surface").click(position=spot(card, data, 19))
    assert "A cut needs a cell on each side" in sentence(card)


def test_union_find_opens_one_step_before_a_compression_and_takes_a_new_maze(page):
    card, *_ = open_lesson(page, "union-find")
    expect(card.locator("figcaption")).to_contain_text("find(")
    card.locator("[data-action=forward]").click()
    expect(card.locator("figcaption")).to_contain_text("Path compression")
    card.get_by_text("New maze").click()
    expect(card.locator("figcaption")).not_to_contain_text("Path compression")
    expect(card.locator(".forest rect")).to_have_count(16)


def test_the_bars_add_up_every_batch_and_stand_over_their_own_mazes(page):
    page.goto("/?view=learn")
    card = page.locator("#favourites")
    for total in (200, 300):
        card.get_by_role("button", name="100 more").click()
        expect(card.locator(".sentence").first).to_contain_text(f"made {total} mazes")
    for algorithm in ("kruskal", "prim", "wilson"):
        seen = tally(algorithm, range(300))
        bars = card.locator(f"rect[data-algorithm={algorithm}]")
        heights = bars.evaluate_all("bars => bars.map(bar => bar.height.baseVal.value)")
        shares = [height / sum(heights) for height in heights]
        assert shares == pytest.approx([seen[maze] / 300 for maze in all_mazes()], abs=1e-5)
    for drawing, maze in zip(card.locator(".walls").all(), all_mazes(), strict=True):
        middles = [[(a % 3 + b % 3 + 1) / 2, (a // 3 + b // 3 + 1) / 2] for a, b in BOARD.graph.ends.tolist()]
        standing = drawing.evaluate("(path, at) => at.map(([x, y]) => path.isPointInStroke({x, y}))", middles)
        assert standing == [wall not in maze for wall in range(7)]
    card.get_by_role("button", name="10,000 more").click()
    card.get_by_role("button", name="Start again").click()
    expect(card.locator(".sentence").first).to_contain_text("made 100 mazes")


def test_the_slider_gives_the_published_counts(page):
    page.goto("/?view=learn")
    for side, shown in ((3, "has 192 "), (6, "has 32,565,539,635,200 "), (7, "has 20 digits")):  # OEIS A007341
        page.get_by_label("Board size").fill(str(side))
        expect(page.locator(".growth-of-count .sentence")).to_contain_text(shown)


@pytest.mark.server_only
def test_a_tally_past_its_limits_is_refused(page):
    for query in ("seed=0&samples=1001", "seed=0&samples=0", "seed=x&samples=5", f"seed={2**53 - 1}&samples=2", ""):
        reply = page.request.get(f"/api/odds/tallies?{query}")
        assert reply.status == 400 and "must be a whole number from" in reply.json()["error"]


def test_every_lesson_turns_to_hebrew(page):
    open_lesson(page, "unchecked")
    page.locator("#language").click()
    texts = page.locator(".lesson :is(h2, p)").all_inner_texts()
    assert len(texts) > 20
    assert [text for text in texts if not re.search("[א-ת]", text)] == []


@pytest.mark.server_only
def test_the_lab_says_that_it_is_measuring_then_shows_each_result(page):
    waiting = []
    page.route("**/api/lab?*", lambda route: waiting.append(route))
    for attempt, budget in enumerate((0.05, 1e-9)):  # with the second, no variant finishes a board
        with page.expect_request("**/api/lab?*"):
            page.get_by_text("Measure again").click() if attempt else page.goto("/?view=lab")
        expect(page.locator(".lab [role=status]")).to_contain_text("Measuring")
        results = measure(seed=1, budget=budget)
        waiting.pop().fulfill(json=asdict(results))
        expect(page.locator(".lab [role=status]")).to_contain_text("Measured")
        for series in results.variants:
            shown = page.locator(f"tr[data-variant={series.name}] td").first.inner_text()
            line = page.locator(f".chart:first-of-type [data-variant={series.name}]")
            assert line.locator("circle").count() == len(series.points)
            if series.operations_exponent is None:
                assert not re.search(r"\d", shown)
            else:
                assert float(shown) == pytest.approx(series.operations_exponent, abs=0.0051)
                expect(line.locator(".exponent")).to_have_text(shown)
