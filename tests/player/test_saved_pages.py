from base64 import b64decode

import pytest
from playwright.sync_api import expect
from screen import assert_perfect_run, assert_shows, route_of, seek_end, visit, walk_by_keys

import spanmaze
from spanmaze.mazes.algorithms import Story

BOARD = spanmaze.Square(12, 7)
pytestmark = pytest.mark.browser(offline=True)


def test_a_saved_maze_is_played_offline(page, run, tmp_path):
    assert run("make", "12x7", "-a", "prim", "--seed", 9, "-o", "maze.html").status == 0
    maze = spanmaze.generate(BOARD, "prim", seed=9)
    visit(page, (tmp_path / "maze.html").as_uri())
    assert_shows(page.locator(".surface"), maze)
    walk_by_keys(page, BOARD, route_of(maze))
    assert_perfect_run(page, maze)
    page.locator("#language").click()
    expect(page.locator(".status")).to_contain_text("פתרון מושלם")


@pytest.mark.browser(java_script_enabled=False)
def test_a_preview_that_runs_no_script_shows_the_maze_and_the_way_to_play(page, tmp_path):
    maze = spanmaze.generate(BOARD, seed=9)
    maze.save(tmp_path / "maze.html")
    page.goto((tmp_path / "maze.html").as_uri())
    expect(page.get_by_text("open this file in a web browser")).to_be_visible()
    still = b64decode(page.locator("img").get_attribute("src").partition(",")[2])
    assert maze.render("svg").startswith(still.removesuffix(b"</svg>\n"))


@pytest.mark.browser(viewport={"width": 360, "height": 640})
def test_on_a_phone_the_title_shares_one_row_with_the_buttons(page, tmp_path):
    spanmaze.generate(BOARD, "prim-weighted", seed=123456789).save(tmp_path / "maze.html")
    visit(page, (tmp_path / "maze.html").as_uri())
    title, buttons = (page.locator(part).bounding_box() for part in (".caption", ".settings"))
    assert title["x"] + title["width"] <= buttons["x"]
    expect(page.locator(".still")).to_have_count(0)


def test_a_saved_replay_runs_offline(page, run, tmp_path):
    algorithms = ("kruskal", "prim")
    assert run("replay", "12x7", "-a", algorithms[0], "-a", algorithms[1], "--seed", 9, "-o", "race.html").status == 0
    visit(page, (tmp_path / "race.html").as_uri())
    seek_end(page)
    for surface, algorithm in zip(page.locator(".surface").all(), algorithms, strict=True):
        assert_shows(surface, spanmaze.generate(BOARD, algorithm, seed=9))


@pytest.mark.parametrize("story", [Story(), spanmaze.ALGORITHMS["backtracker"].story], ids=["default", "stack"])
def test_an_algorithm_without_words_is_replayed_under_its_own_name(page, tmp_path, monkeypatch, story):
    monkeypatch.setitem(spanmaze.ALGORITHMS, "newcomer", spanmaze.ALGORITHMS["backtracker"]._replace(story=story))
    spanmaze.replay(BOARD, tmp_path / "race.html", "newcomer", seed=9)
    visit(page, (tmp_path / "race.html").as_uri())
    expect(page.locator("h2")).to_have_text("newcomer")
    seek_end(page)
    assert_shows(page.locator(".surface"), spanmaze.generate(BOARD, "backtracker", seed=9))
