import networkx as nx
import numpy as np
import pytest
from playwright.sync_api import expect
from screen import assert_perfect_run, colors_at, drag, on_screen, route_of, visit

import spanmaze
from spanmaze.graphs.trace import BACK, ERASE, REACH, WALK

pytestmark = pytest.mark.browser(reduced_motion="reduce")

SIZES = {"hex": "12x10", "triangle": "15x8", "circle": "6"}

# A player who tries the arrows on a copy of the walk and takes the fewest presses to each next cell of the route.
FIND_KEYS = """async (route) => {
  const { unpack } = await import("/player/web/unpack.js"), { Walk } = await import("/player/web/walk.js");
  const maze = unpack(await (await import("/playground/web/api.js")).ask("game", location.search.slice(1)));
  const arrows = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
  const after = (keys) => {
    const walk = new Walk(maze);
    for (const key of keys) walk.head(arrows[key], false);
    return walk.cell;
  };
  return route.slice(1).reduce((keys, cell) => {
    for (let tries = [keys], depth = 0; depth < 5; depth++) {
      tries = tries.flatMap((each) => Object.keys(arrows).map((key) => [...each, key]));
      const found = tries.find((each) => after(each) === cell);
      if (found) return found;
    }
    throw new Error(`no arrows lead to cell ${cell}`);
  }, []);
}"""

# How much creeping to the middle and painting it afresh differ at most. Both are blurred, since the browser
# smooths the single pixel where walls meet in more than one way.
LEFTOVERS = """() => {
  const scrubber = document.querySelector(".scrubber"), canvas = document.querySelector("canvas");
  const pixels = () => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    copy.fillStyle = "white";
    copy.fillRect(0, 0, canvas.width, canvas.height);
    copy.filter = "blur(1px)";
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  for (let back = 300; back >= 0; back -= 3) {
    scrubber.value = (scrubber.max >> 1) - back;
    scrubber.dispatchEvent(new Event("input"));
  }
  const crept = pixels();
  document.dispatchEvent(new Event("settings"));
  return pixels().reduce((most, value, at) => Math.max(most, Math.abs(value - crept[at])), 0);
}"""


def test_each_shape_is_won_by_mouse_and_by_four_arrows(page):
    for shape, size in SIZES.items():
        maze = spanmaze.generate(spanmaze.board(size, shape), seed=3)
        route = route_of(maze)
        visit(page, f"/?view=play&shape={shape}&size={size}&seed=3&algorithm=kruskal")
        drag(page, on_screen(page, maze.board, route))
        assert_perfect_run(page, maze)
        corners = maze.board.walk(np.array(route))[:, :2]
        assert set(colors_at(page.locator(".surface"), corners[:-2], ["start"], marks=True)) == {"start"}
        page.get_by_role("button", name="Restart").click()
        for key in page.evaluate(FIND_KEYS, route):
            page.keyboard.press(key)
        expect(page.locator(".game")).to_have_attribute("data-won", "true")


@pytest.mark.browser(viewport={"width": 600, "height": 600})
def test_partial_repaints_leave_nothing_behind_on_any_shape(page):
    for shape, size, algorithm in (("hex", 24, "wilson"), ("triangle", 30, "prim"), ("circle", 13, "backtracker")):
        visit(page, f"/?shape={shape}&size={size}&seed=3&algorithm={algorithm}")
        assert page.evaluate(LEFTOVERS) < 48, shape


def test_wilson_shows_its_first_long_loop_and_then_erases_it(page):
    board = spanmaze.Hex(7, 6)
    events = spanmaze.trace(spanmaze.Recipe(board, "wilson", 2)).tolist()
    walk, frame = [], 0
    for kind, cell, _ in events[1:]:
        assert kind in (WALK, ERASE)
        if kind == WALK and cell in walk[:-2]:
            break
        if kind == WALK:
            frame += 2 if cell in walk else 1
            walk = walk[: walk.index(cell) + 1] if cell in walk else [*walk, cell]
    visit(page, "/?shape=hex&size=7x6&seed=2&algorithm=wilson")
    surface = page.locator(".surface")
    page.locator(".scrubber").fill(str(frame + 1))
    loop = colors_at(surface, board.centres, ["goal"], marks=True)
    assert set(np.flatnonzero(loop == "goal")) == set(walk[walk.index(cell) :])
    page.locator("[data-action=forward]").click()
    expect(page.locator(".sentence")).to_contain_text("erased")
    left = colors_at(surface, board.centres, ["walked"])
    assert set(np.flatnonzero(left == "walked")) == set(walk[: walk.index(cell) + 1])


def test_the_backtrackers_stack_is_the_way_from_the_entrance(page):
    maze = spanmaze.generate(spanmaze.Circle(4), "backtracker", seed=2)
    events = spanmaze.trace(maze.recipe)
    before = events[: np.flatnonzero(events[:, 0] == BACK)[0]]
    reached = before[before[:, 0] == REACH, 1]
    visit(page, "/?shape=circle&size=4&seed=2&algorithm=backtracker")
    page.locator(".scrubber").fill(str(3 * (len(reached) - 1) + 1))
    tree = nx.Graph(maze.board.graph.ends[maze.passages].tolist())
    stack = colors_at(page.locator(".surface"), maze.board.centres, ["walked"]) == "walked"
    assert set(np.flatnonzero(stack)) == set(nx.shortest_path(tree, reached[0], reached[-1])[:-1])


@pytest.mark.parametrize("length", [1200, 22_500])
def test_a_walk_too_long_for_a_page_is_refused(length):
    with pytest.raises(spanmaze.TooLargeError, match="too many steps"):
        spanmaze.watch(spanmaze.Square(length, 1), "wilson", 1)
