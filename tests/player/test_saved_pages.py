import pytest
from playwright.sync_api import expect
from screen import assert_perfect_run, assert_shows, route_of, seek_end, visit, walk_by_keys

import spanmaze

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
    expect(page.locator(".status")).to_contain_text("ריצה מושלמת")


def test_a_saved_replay_runs_offline(page, run, tmp_path):
    algorithms = ("kruskal", "prim")
    assert run("replay", "12x7", "-a", algorithms[0], "-a", algorithms[1], "--seed", 9, "-o", "race.html").status == 0
    visit(page, (tmp_path / "race.html").as_uri())
    seek_end(page)
    for surface, algorithm in zip(page.locator(".surface").all(), algorithms, strict=True):
        assert_shows(surface, spanmaze.generate(BOARD, algorithm, seed=9))
