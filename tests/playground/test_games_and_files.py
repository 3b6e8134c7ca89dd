import httpx
import numpy as np
import pytest
from playwright.sync_api import expect
from screen import (
    assert_perfect_run,
    assert_shows,
    colors_at,
    download,
    forgive,
    on_screen,
    open_downloads,
    route_of,
    settle,
    visit,
    walk_by_keys,
)

from spanmaze import Maze, Square, generate
from spanmaze.playground.files import MAX_UPLOAD

pytestmark = pytest.mark.browser(reduced_motion="reduce")

WALLS = np.array([[0, 0, 0, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0], [1, 1, 0, 1, 1]])
MAP = Maze.from_floor(WALLS)


def test_rooms_loops_and_corridors_reach_the_game_and_the_download(page):
    visit(page, "/?size=9x7&seed=2&loops=0.25")
    page.locator("[name=rooms]").select_option("2")
    settle(page)
    page.get_by_role("button", name="See them in Play").click()
    maze = generate(Square(9, 7), seed=2, rooms=2, loops=0.25, corridor=3)
    assert_shows(page.locator(".game .surface"), maze)
    open_downloads(page)
    page.locator("[name=corridor]:visible").select_option("3")
    assert download(page, "csv").path().read_bytes() == maze.render("csv") and "corridor=3" in page.url


def test_a_chosen_map_is_given_its_ends_and_played(page):
    page.goto("/?view=open")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").press("Enter")
    chooser.value.set_files({"name": "<b>.csv", "mimeType": "text/csv", "buffer": MAP.render("csv")})
    settle(page)
    expect(page.locator(".file-name")).to_have_text("<b>.csv")
    middles = np.argwhere(WALLS >= 0)[:, ::-1] + 0.5
    assert np.array_equal(colors_at(page.locator(".surface"), middles, ["ink"]) == "ink", WALLS.ravel())
    for cell in on_screen(page, MAP.board, map(MAP.board.cell_at, [(1, 0), (3, 2)])):
        page.mouse.click(*cell)
    expect(page.locator(".findings h2")).to_contain_text("more than one way")
    maze = MAP.with_ends((1, 0), (3, 2))
    walk_by_keys(page, maze.board, route_of(maze))
    assert_perfect_run(page, maze)
    open_downloads(page)
    assert download(page, "blocks").path().read_bytes() == maze.render("blocks")

    page.get_by_role("button", name="another start").click()
    for key in ("Enter", "Shift+ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".findings h2")).to_contain_text("cannot be solved")


def test_a_dropped_file_is_opened_or_refused(page):
    def drop(text):
        script = "(text) => { const t = new DataTransfer(); t.items.add(new File([text], 'a.txt')); return t; }"
        page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(script, text)})

    maze = generate(Square(6, 4), seed=9)
    visit(page, "/?view=play&size=3")
    drop(maze.render("json").decode())
    expect(page.locator(".findings h2")).to_contain_text("only one way")
    assert_shows(page.locator(".surface"), maze)
    drop("Dear diary")
    expect(page.get_by_role("alert")).to_contain_text("could not be opened")
    expect(page.locator(".findings")).to_have_count(0)
    forgive(page)


def test_the_symbols_of_a_grid_can_be_named(page):
    page.goto("/?view=open")
    grid = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"00000\n02130\n00000\n"}
    page.locator("input[name=maze]").set_input_files(grid)
    expect(page.get_by_role("alert")).to_contain_text("neither wall nor floor")
    page.get_by_label("Wall symbols").fill("0")
    page.get_by_label("Start and goal marks").fill("2,3")
    page.get_by_role("button", name="Read again").click()
    expect(page.locator(".findings h2")).to_contain_text("only one way")
    page.locator("input[name=maze]").set_input_files(grid | {"buffer": b"#####\n#S#G#\n#####\n"})
    expect(page.locator(".findings h2")).to_contain_text("cannot be solved")
    expect(page.get_by_label("Wall symbols")).to_have_value("")
    forgive(page)


def test_a_file_past_the_limit_is_refused_without_a_stated_length(server):
    chunks = (b"#" * 10**6 for _ in range(MAX_UPLOAD // 10**6 + 1))
    reply = httpx.post(f"{server}api/inspect", content=chunks, timeout=60, trust_env=False)
    assert reply.status_code == 400 and "10 MB" in reply.json()["error"]
