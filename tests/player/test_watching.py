import re

import numpy as np
import pytest
from playwright.sync_api import expect
from screen import assert_shows, colors_at, seek_end, visit, wall_looks, wall_middles

import spanmaze
from spanmaze import ALGORITHMS, Square

pytestmark = pytest.mark.browser(reduced_motion="reduce")

# Goes to each frame in turn, and gives a digest of all that the pane shows there.
STATES = """(frames) => {
  const pane = document.querySelector(".pane"), scrubber = document.querySelector(".scrubber");
  return frames.map((frame) => {
    if (typeof frame === "string") document.querySelector(`[data-action=${frame}]`).click();
    else {
      scrubber.value = frame;
      scrubber.dispatchEvent(new Event("input"));
    }
    const digests = [...pane.querySelectorAll("canvas")].map((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      const pixels = new Int32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      let digest = 0;
      for (let at = 0; at < pixels.length; at++) digest = (Math.imul(digest, 31) + pixels[at]) | 0;
      return digest;
    });
    const line = pane.querySelector(".code [aria-current]")?.textContent;
    return [...digests, pane.textContent, line, pane.querySelector(".forest svg")?.innerHTML].join();
  });
}"""


def last_frame(page):
    return int(page.locator(".scrubber").get_attribute("max"))


def counter(pane, name):
    return int(pane.locator(f"[data-counter={name}]").text_content().replace(",", ""))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_last_frame_is_the_generated_maze(page, algorithm):
    maze = spanmaze.generate(Square(23, 14), algorithm, seed=5)
    visit(page, f"/?size=23x14&seed=5&algorithm={algorithm}")
    assert "" not in wall_looks(page.locator(".surface"), maze.board)
    seek_end(page)
    assert_shows(page.locator(".surface"), maze)
    assert counter(page, "removed") == maze.passages.sum()
    assert counter(page, "kept") == (~maze.passages).sum()


@pytest.mark.browser(viewport={"width": 500, "height": 500})
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_stepping_back_restores_each_state(page, algorithm):
    visit(page, f"/?size=4x3&seed=2&algorithm={algorithm}")
    steps = last_frame(page)
    forwards = page.evaluate(STATES, [0] + ["forward"] * steps)
    assert len(set(forwards)) == steps + 1
    assert page.evaluate(STATES, ["back"] * steps) == forwards[-2::-1]


@pytest.mark.browser(viewport={"width": 500, "height": 500})
@pytest.mark.parametrize(("size", "algorithm"), [("24x21", "prim"), ("70", "kruskal"), ("100", "kruskal")])
def test_painting_only_the_changes_gives_the_same_picture_as_painting_all(page, size, algorithm):
    visit(page, f"/?size={size}&seed=3&algorithm={algorithm}")
    middle = last_frame(page) // 2
    crept = page.evaluate(STATES, list(range(middle - 200, middle + 1, 10)))[-1]
    page.evaluate("document.dispatchEvent(new Event('settings'))")
    assert page.evaluate(STATES, [middle]) == [crept]


def test_with_removals_alone_kruskal_keeps_step_with_prim(page):
    visit(page, "/?size=10&seed=1&algorithm=kruskal&algorithm=prim")
    kruskal, prim = page.locator(".pane").all()
    page.locator(".scrubber").fill("270")
    assert counter(kruskal, "removed") < counter(prim, "removed")
    expect(page.locator(".seems-slower")).to_be_visible()
    page.get_by_label("Removals only").check()
    expect(page.locator(".seems-slower")).to_be_hidden()
    for frame in (150, 270, last_frame(page)):
        page.locator(".scrubber").fill(str(frame))
        assert counter(kruskal, "removed") == counter(prim, "removed") == frame // 3
    assert_shows(kruskal.locator(".surface"), spanmaze.generate(Square(10, 10), "kruskal", seed=1))


def test_the_switch_for_removals_stays_at_the_same_moment(page):
    visit(page, "/?size=10&seed=1&algorithm=kruskal")
    before = page.evaluate(STATES, [1])
    page.get_by_label("Removals only").check()
    expect(page.locator(".scrubber")).to_have_value("1")
    assert page.evaluate(STATES, [1]) == before


def test_one_click_goes_to_each_kept_wall_and_the_forest_shows_its_one_root(page):
    maze = spanmaze.generate(Square(4, 3), "kruskal", seed=7)
    kept = sorted(maze.board.graph.ends[~maze.passages].tolist())
    visit(page, "/?size=4x3&seed=7&algorithm=kruskal")
    shown = []
    for _ in range(len(kept) + 1):
        page.get_by_role("button", name="Next kept wall").click()
        a, b, root = map(int, re.findall(r"\d+", page.locator(".forest code").inner_text()))
        marked = page.locator(".forest rect:is(.lit, .compressed) + text").all_text_contents()
        assert {a, b, root} <= set(map(int, marked))
        shown.append(sorted((a, b)))
    assert sorted(shown[:-1]) == kept and shown[-1] == shown[0]
    page.get_by_label("Removals only").check()
    expect(page.get_by_role("button", name="Next kept wall")).to_be_hidden()


def test_no_pointer_of_the_forest_passes_behind_a_third_cell(page):
    visit(page, "/?size=8&seed=7&algorithm=kruskal")
    seek_end(page)
    touched = page.locator(".forest svg").evaluate("""(forest) => [...forest.querySelectorAll("path")].map((path) => {
      const points = Array.from({ length: 41 }, (_, at) => path.getPointAtLength((path.getTotalLength() * at) / 40));
      const discs = [...forest.querySelectorAll("rect")];
      return discs.filter((disc) => points.some((point) => disc.isPointInFill(point))).length;
    })""")
    assert touched == [2] * 63


def test_kruskal_lights_up_the_wall_that_python_chose(page):
    board = Square(9, 9)
    first_wall = spanmaze.trace(spanmaze.Recipe(board, "kruskal", 4))[0, 1]
    visit(page, "/?size=9&seed=4&algorithm=kruskal")
    page.keyboard.press("ArrowRight")
    lit = colors_at(page.locator(".surface"), wall_middles(board), ["chosen"], marks=True)
    assert np.flatnonzero(lit == "chosen").tolist() == [first_wall]


@pytest.mark.browser(reduced_motion="no-preference")
def test_the_first_screen_plays_kruskal_beside_prim_to_the_end(page):
    visit(page, "/?seed=8")
    expect(page.locator(".pane h2")).to_have_text(["Kruskal", "Prim"])
    page.locator(".speed").press("End")
    expect(page.locator(".sentence")).to_contain_text(["Done.", "Done."])
    for surface, algorithm in zip(page.locator(".surface").all(), ("kruskal", "prim"), strict=True):
        assert_shows(surface, spanmaze.generate(Square(20, 12), algorithm, seed=8))


def test_with_reduced_motion_nothing_moves_until_asked(page):
    visit(page, "/")
    expect(page.locator("[data-action=play]")).to_be_visible()
    expect(page.locator(".scrubber")).to_have_value("0")
    page.keyboard.press("Space")
    expect(page.locator(".scrubber")).not_to_have_value("0")


def test_a_single_cell_is_done_at_once(page):
    visit(page, "/?size=1")
    seek_end(page)
    expect(page.locator(".sentence")).to_contain_text(["Done.", "Done."])
    expect(page.locator(".seems-slower")).to_have_count(0)
