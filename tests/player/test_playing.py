from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from playwright.sync_api import expect
from screen import (
    assert_perfect_run,
    assert_shows,
    colors_at,
    corridors,
    drag,
    key_between,
    on_screen,
    route_of,
    swipe,
    visit,
    walk_by_keys,
)

import spanmaze

BOARD = spanmaze.Square(8, 6)
MAZE = spanmaze.generate(BOARD, "kruskal", seed=3)
ROUTE = route_of(MAZE)


@pytest.fixture
def game(page):
    visit(page, "/?view=play&size=8x6&seed=3&algorithm=kruskal")
    return page.locator(".game")


def cells_marked(page, *colors):
    found = colors_at(page.locator(".surface"), BOARD.plan.centres, colors, marks=True)
    return set(np.flatnonzero(found != "").tolist())


def glide(page, cells, held=True):
    drag(page, on_screen(page, BOARD, cells), held)


@pytest.mark.parametrize("algorithm", spanmaze.ALGORITHMS)
def test_a_maze_is_won_by_keys(page, algorithm):
    maze = spanmaze.generate(BOARD, algorithm, seed=3)
    visit(page, f"/?view=play&size=8x6&seed=3&algorithm={algorithm}")
    assert_shows(page.locator(".surface"), maze)
    walk_by_keys(page, BOARD, route_of(maze))
    assert_perfect_run(page, maze)


@pytest.mark.parametrize("held", [True, False])
def test_a_maze_is_won_by_mouse(page, game, held):
    page.get_by_label("Follow the mouse without a click").set_checked(not held)
    glide(page, ROUTE, held)
    assert_perfect_run(page, MAZE)
    assert cells_marked(page, "start") == set(ROUTE)


@pytest.mark.browser(has_touch=True, is_mobile=True, device_scale_factor=2, viewport={"width": 390, "height": 800})
def test_a_maze_is_won_by_touch_though_the_finger_is_lifted(page, game):
    for stroke in (ROUTE[:5], ROUTE[4:]):
        swipe(page, on_screen(page, BOARD, stroke))
    assert_perfect_run(page, MAZE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_fast_stroke_never_crosses_a_wall(page, game):
    graph, reached = corridors(MAZE), set()
    for target in np.random.default_rng(1).permutation(BOARD.cell_count)[:12]:
        glide(page, [int(game.get_attribute("data-cell")), target])
        head = int(game.get_attribute("data-cell"))
        assert cells_marked(page, "start") == set(nx.shortest_path(graph, ROUTE[0], head))
        reached.add(head)
    assert len(reached) > 3


def test_a_key_does_not_pass_a_wall(page, game):
    graph = corridors(MAZE)
    for here, there in pairwise(ROUTE):
        for other in set(nx.Graph(BOARD.graph.ends.tolist())[here]) - set(graph[here]):
            page.keyboard.press(key_between(BOARD, here, other))
        walk_by_keys(page, BOARD, [here, there])
    assert_perfect_run(page, MAZE)


def test_backing_up_shortens_the_trail_and_the_finish_counts_it(page, game):
    glide(page, ROUTE[:7] + ROUTE[5:3:-1])
    assert cells_marked(page, "start") == set(ROUTE[:5])
    walk_by_keys(page, BOARD, ROUTE[4:2:-1])
    assert cells_marked(page, "start") == set(ROUTE[:4])
    walk_by_keys(page, BOARD, ROUTE[3:])
    best = len(ROUTE) - 1
    expect(page.locator(".status")).to_contain_text(f"Moves: {best + 6}. The best possible: {best}.")


def test_keys_can_run_to_the_next_junction(page, game):
    graph = corridors(MAZE)
    stops = [index for index, cell in enumerate(ROUTE[:-1]) if not index or graph.degree[cell] > 2]
    assert len(stops) < len(ROUTE) - 1
    page.get_by_label("Keys run to the next junction").check()
    for index in stops:
        walk_by_keys(page, BOARD, ROUTE[index : index + 2])
    assert_perfect_run(page, MAZE)


def test_a_hint_shows_the_way_on_and_the_finish_mentions_it(page, game):
    walk_by_keys(page, BOARD, ROUTE[:3])
    page.get_by_role("button", name="Hint").click()
    assert cells_marked(page, "route") == set(ROUTE[3:9])
    walk_by_keys(page, BOARD, ROUTE[2:])
    expect(page.locator(".status")).to_contain_text("With a little help")


def test_restarting_clears_the_trail_the_solution_and_the_clock(page, game):
    page.get_by_label("Show the solution").check()
    assert cells_marked(page, "route") == set(ROUTE[1:])
    walk_by_keys(page, BOARD, ROUTE[:4])
    page.evaluate("() => { const later = performance.now() + 61_000; performance.now = () => later; }")
    expect(page.locator("dd.clock")).to_contain_text("1:")
    page.get_by_role("button", name="Restart").click()
    assert cells_marked(page, "start", "route") == {ROUTE[0]}
    expect(page.locator(".counters dd")).to_have_text(["0", "0:00"])
    walk_by_keys(page, BOARD, ROUTE)
    assert_perfect_run(page, MAZE)
    expect(page.locator(".status")).not_to_contain_text("help")


@pytest.mark.browser(viewport={"width": 390, "height": 800})
def test_a_zoomed_board_can_always_be_zoomed_out(page):
    visit(page, "/?view=play&size=25&seed=3")
    page.get_by_label("Zoom in").check()
    expect(page.locator(".surface")).to_have_attribute("data-scale", "30")
    page.set_viewport_size({"width": 700, "height": 900})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.get_by_label("Zoom in").uncheck()
    expect(page.locator(".surface")).not_to_have_attribute("data-scale", "30")
