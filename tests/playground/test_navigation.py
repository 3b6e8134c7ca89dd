"""Nothing is lost on the way through the page, and keys and downloads do what the screen suggests."""

import re

import pytest
from playwright.sync_api import expect
from screen import (
    assert_perfect_run,
    assert_shows,
    download,
    forgive,
    on_screen,
    open_downloads,
    route_of,
    settle,
    visit,
    walk_by_keys,
)

from spanmaze import Square, generate

pytestmark = pytest.mark.browser(reduced_motion="reduce")

GAME = "./?view=play&size=8x6&seed=3"
MAZE = generate(Square(8, 6), "kruskal", seed=3)
ROUTE = route_of(MAZE)


def tab(page, view):
    return page.locator(f".masthead [data-view={view}]")


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    settle(page)


def save(page, format, solution=False):
    open_downloads(page)
    page.locator("[name=solution]:visible").set_checked(solution)
    return download(page, format)


def refuse_a_picture(page):
    page.locator("[name=picture]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"words"})
    expect(page.locator(".complaint")).not_to_be_empty()
    forgive(page)


def assert_at(page, moves):
    expect(page.locator("dd.moves")).to_have_text(str(moves))
    expect(page.locator(".game")).to_have_attribute("data-cell", str(ROUTE[moves]))


@pytest.mark.parametrize("button", ["New maze", "See the forest", "Show alone", "Solving"])
def test_back_returns_to_the_maze_before(page, button):
    visit(page, "./?size=12&seed=3")
    before = page.url
    press(page, "Run")  # the same maze again is no step
    press(page, button)
    page.go_back()
    expect(page.locator("[name=seed]")).to_have_value("3")
    expect(page.locator("[name=size]")).to_have_value("12")
    expect(page.locator(".pane h2")).to_have_text(["Kruskal", "Prim"])
    assert sorted(page.url.split("?")[1].split("&")) == sorted(before.split("?")[1].split("&"))
    page.go_back()
    assert page.url == "about:blank"


def test_back_undoes_a_refused_picture(page):
    visit(page, GAME)
    refuse_a_picture(page)
    page.go_back()
    expect(page.locator(".complaint")).to_be_empty()
    settle(page)
    assert "mask" not in page.url and not page.locator(".complaint").inner_text()
    assert_shows(page.locator(".surface"), MAZE)


def test_back_keeps_the_language_and_the_theme(page):
    visit(page, GAME)
    tab(page, "watch").click()
    page.locator("#language").click()
    page.locator("#theme").click()
    page.go_back()
    expect(page).to_have_url(re.compile("view=play.*lang=he&theme=dark"))
    page.reload()
    expect(page.locator("html[lang=he][data-theme=dark] .game")).to_be_visible()


def test_a_lesson_keeps_its_anchor_and_its_place(page):
    visit(page, "./?view=learn")
    name = page.locator(".lesson").nth(3).get_attribute("id")
    page.goto("about:blank")
    visit(page, f"./?view=learn#{name}")
    expect(page.locator(f"#{name} h2")).to_be_in_viewport()
    place = page.evaluate("scrollBy({ top: 123, behavior: 'instant' }), scrollY")
    tab(page, "play").dispatch_event("click")
    expect(page.locator(".game")).to_be_visible()
    assert "#" not in page.url
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator("main[aria-busy=false] .lessons")).to_be_visible()
        assert page.url.endswith(f"#{name}") and page.evaluate("scrollY") == pytest.approx(place, abs=2)


def test_an_anchor_does_not_rebuild_the_lessons(page):
    visit(page, "./?view=learn")
    lesson = page.locator(".lesson").nth(3).element_handle()
    lesson.evaluate("(lesson) => { location.hash = lesson.id; }")
    page.wait_for_function("scrollY > 0")
    page.go_back()
    page.wait_for_function("scrollY === 0")
    settle(page)
    assert lesson.evaluate("(lesson) => lesson.isConnected")


def test_a_game_outlasts_another_tab_another_maze_another_look_and_a_reload(page):
    visit(page, GAME)
    walk_by_keys(page, MAZE.board, ROUTE[:4])
    tab(page, "watch").click()
    expect(page.locator(".replay")).to_be_visible()
    tab(page, "play").click()
    assert_at(page, 3)
    press(page, "New maze")
    expect(page.locator("dd.moves")).to_have_text("0")
    page.go_back()
    assert_at(page, 3)
    walk_by_keys(page, MAZE.board, ROUTE[3:5])
    press(page, "More")
    page.locator("[name=look]").select_option("tubes")
    settle(page)
    assert_at(page, 4)
    page.reload()
    assert_at(page, 4)
    walk_by_keys(page, MAZE.board, ROUTE[4:])
    assert_perfect_run(page, MAZE)


def test_a_graph_and_its_options_outlast_a_reload(page):
    page.goto("./?view=graph")
    page.locator("[name=edges]").fill("A B 1\nB C 2\nA C 4")
    page.locator("[name=maximum]").check()
    page.reload()
    expect(page.locator("[name=edges]")).to_have_value("A B 1\nB C 2\nA C 4")
    expect(page.locator("[data-figure=weight]")).to_have_text("6")


def test_the_tree_of_an_edited_graph_cannot_be_saved_until_it_is_found_again(page):
    page.goto("./?view=graph")
    button = page.get_by_role("button", name="Download the edges taken")
    expect(button).to_be_enabled()
    page.locator("#language").click()
    page.locator("[name=edges]").fill("X Y 1")
    expect(page.locator(".outdated-note:visible")).to_contain_text("לפני העריכה")
    page.locator("#language").click()
    expect(button).to_be_disabled()
    page.locator(".graph-form .primary").click()
    with page.expect_download() as started:
        button.click()
    assert '"X","Y",1' in started.value.path().read_text()


def test_after_a_refusal_download_saves_the_maze_on_the_screen_or_nothing(page):
    visit(page, GAME)
    refuse_a_picture(page)
    assert_shows(page.locator(".surface"), MAZE)
    assert save(page, "json").path().read_bytes() == MAZE.render("json")
    tab(page, "watch").click()
    expect(page.locator(".complaint")).not_to_be_empty()
    expect(page.locator(".recipe .downloads")).to_have_attribute("inert", "")
    forgive(page)


def test_different_files_have_different_names(page):
    visit(page, GAME)
    files = [save(page, "svg"), save(page, "svg", solution=True), save(page, "ascii")]
    for name, value in (("loops", {"index": 1}), ("shape", {"value": "hex"})):
        page.locator(f"[name={name}]").select_option(**value)
        settle(page)
        files.append(save(page, "svg"))
    names = [file.suggested_filename.removeprefix("maze-kruskal-") for file in files]
    assert names[:3] == ["8x6-3.svg", "8x6-3-solution.svg", "8x6-3-ascii.txt"]
    assert names[3].startswith("8x6-3-loops") and names[4].startswith("hex-")


def test_a_format_that_cannot_be_had_says_why(page):
    visit(page, "./?view=play&shape=hex&word=Alexander&seed=1")
    page.locator(".recipe summary").click()
    expect(page.locator(".recipe [data-format=pdf]:disabled")).to_be_visible()
    expect(page.locator(".recipe .reason:visible")).to_contain_text(["Too fine for A4", "need a board of squares"])


@pytest.mark.parametrize("control", [".recipe .another", "[data-action=forward]", "#theme", ".speed"])
def test_space_plays_and_pauses_after_a_click_on_a_control(page, control):
    visit(page, "./?size=12&seed=3")
    page.locator(control).click()
    settle(page)
    address = page.url
    for action in ("pause", "play"):
        page.keyboard.press("Space")
        expect(page.locator(".transport .primary")).to_have_attribute("data-action", action)
    assert page.url == address


def test_arrows_steer_after_a_list_was_clicked_but_not_after_it_was_tabbed_to(page):
    visit(page, GAME + "&algorithm=prim")
    algorithm = page.locator("[name=algorithm]")
    algorithm.click()
    page.keyboard.press("Escape")
    algorithm.select_option("kruskal")
    settle(page)
    walk_by_keys(page, MAZE.board, ROUTE[:4])
    assert_at(page, 3)
    expect(algorithm).to_have_value("kruskal")
    algorithm.focus()
    for key in ("Tab", "Shift+Tab", "ArrowDown"):
        page.keyboard.press(key)
    expect(algorithm).not_to_have_value("kruskal")


def test_the_mouse_leads_the_dot_only_while_its_button_is_down(page):
    visit(page, GAME)
    points = on_screen(page, MAZE.board, ROUTE)
    page.mouse.move(*points[0])
    page.mouse.down()
    page.mouse.move(*points[1])
    page.mouse.up()
    for point in points[1:5]:
        page.mouse.move(*point)
    press(page, "Hint")
    assert_at(page, 1)


def test_each_tab_names_the_window_in_the_readers_language(page):
    visit(page, GAME)
    for view in ("open", "graph", "learn", "watch"):
        tab(page, view).click()
        expect(page).to_have_title(f"{view.title()} · spanmaze")
    page.locator("#language").click()
    expect(page).to_have_title("צפייה · spanmaze")
