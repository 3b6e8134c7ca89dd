import re
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from screen import assert_shows, download, forgive, open_downloads, route_of, seek_end, settle, visit, walk_by_keys

import spanmaze
from spanmaze import Square, Style
from spanmaze.boards.shapes import whole_board
from spanmaze.formats.table import FORMATS

pytestmark = pytest.mark.browser(reduced_motion="reduce")


def enter(page, name, text):
    page.locator(f"[name={name}]").fill(text)
    page.keyboard.press("Enter")


def test_the_size_and_the_slider_keep_in_step(page):
    visit(page, "/?view=play&size=9&seed=1")
    size, slider = page.locator("[name=size]"), page.locator("[name=side]")
    expect(slider).to_have_value("9")
    size.fill("12")
    expect(slider).to_have_value("12")
    slider.press("ArrowRight")
    expect(size).to_have_value("13")
    settle(page)
    assert_shows(page.locator(".surface"), spanmaze.generate(Square(13, 13), "kruskal", seed=1))


def test_the_address_gives_the_same_maze_again(page):
    visit(page, "/?view=play")
    page.locator("[name=algorithm]").select_option("prim")
    enter(page, "size", "11x7")
    page.get_by_role("button", name="New maze").click()
    settle(page)
    link = page.url
    maze = spanmaze.generate(Square(11, 7), "prim", seed=int(parse_qs(urlsplit(link).query)["seed"][0]))
    assert_shows(page.locator(".surface"), maze)
    page.reload()
    settle(page)
    assert page.url == link
    assert_shows(page.locator(".surface"), maze)
    page.get_by_role("link", name="Watch").click()
    seek_end(page)
    assert_shows(page.locator(".surface").first, maze)
    page.go_back()
    assert_shows(page.locator(".game .surface"), maze)


@pytest.mark.parametrize("shape", ["square", "circle"])
def test_a_link_without_a_size_gives_the_commands_board(page, shape):
    visit(page, f"/?view=play&shape={shape}")
    expect(page.locator("[name=size]")).to_have_value(whole_board(shape).size)


def test_the_forest_is_a_click_away_from_any_board(page):
    visit(page, "/?size=9&floors=3&seed=1")
    page.get_by_role("button", name="See the forest").click()
    expect(page.locator(".forest")).to_be_visible()


def test_the_form_chooses_the_ends_and_closes_the_border(page):
    visit(page, "/?view=play&size=7x5&seed=2&closed=1")
    expect(page.get_by_label("Closed border")).to_have_value("true")
    page.locator("[name=endpoints]").select_option(label="farthest apart")
    settle(page)
    open_downloads(page)
    maze = spanmaze.generate(Square(7, 5), seed=2, endpoints="farthest", closed=True)
    assert download(page, "json").path().read_bytes() == maze.render("json")
    page.get_by_label("Closed border").select_option(label="no")
    assert "closed" not in page.url
    page.get_by_role("link", name="Watch").click()
    expect(page.locator("[name=endpoints]")).to_be_hidden()  # a replay of the making ends before they are placed
    page.locator("[name=difficulty]").select_option("hard")
    expect(page.locator("[name=endpoints][aria-invalid]")).to_be_visible()
    forgive(page)


def test_one_pane_alone_is_a_click_away(page):
    visit(page, "/")
    page.locator("[data-algorithm=prim] [data-offer=alone]").click()
    expect(page.locator(".pane h2")).to_have_text(["Prim"])


@pytest.mark.parametrize(("name", "text", "cause"), [("size", "151", "up to 150"), ("seed", "-1", "whole number")])
def test_a_refusal_is_shown_until_it_is_put_right(page, name, text, cause):
    visit(page, "/")
    enter(page, name, text)
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.locator("[aria-invalid]")).to_have_attribute("name", name)
    page.locator("#language").click()
    expect(page.get_by_role("alert")).to_contain_text("דרוש מספר שלם" if name == "seed" else "צריך להיות")
    enter(page, name, "7")
    settle(page)
    expect(page.locator(".complaint")).to_be_empty()
    forgive(page)


@pytest.mark.server_only
def test_a_server_that_has_gone_is_reported(page):
    visit(page, "/")
    page.route("**/api/**", lambda route: route.abort())
    enter(page, "size", "7")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    forgive(page, "ERR_FAILED")


@pytest.mark.server_only
def test_a_slow_reply_never_overwrites_a_newer_one(page):
    visit(page, "/?view=play&size=5&seed=1")
    # The next reply has arrived in full, too late to be called off, but is held back.
    page.evaluate("""() => {
      const { fetch } = window;
      window.fetch = async (address) => {
        window.fetch = fetch;
        const data = await (await fetch(address)).json();
        document.body.classList.add("held");
        await new Promise((resolve) => { window.release = resolve; });
        return { ok: true, json: async () => data };
      };
    }""")
    enter(page, "size", "20")
    page.wait_for_selector(".held")
    enter(page, "size", "8")
    settle(page)
    page.evaluate("release(), new Promise((done) => setTimeout(done))")
    assert_shows(page.locator(".surface"), spanmaze.generate(Square(8, 8), "kruskal", seed=1))


@pytest.mark.server_only
def test_each_download_is_what_python_writes(page):
    def save(name):
        open_downloads(page)
        return download(page, name)

    maze = spanmaze.generate(Square(7, 5), "prim", seed=6)
    visit(page, "/?view=play&size=7x5&seed=6&algorithm=prim")
    for name, format in FORMATS.items():
        file = save(name)
        saved = {file.suggested_filename: file.path().read_bytes()}
        if format.companions(Style()):
            with ZipFile(file.path()) as archive:
                saved = {member: archive.read(member) for member in archive.namelist()}
        kind = f"-{name}" if name in ("ascii", "blocks", "micromouse") else ""
        assert saved == {f"maze-prim-7x5-6{kind}{format.extension}": maze.render(name), **format.companions(Style())}
    assert save("replay").suggested_filename == "replay-prim-7x5-6.html"
    page.locator(".recipe [name=solution]").dispatch_event("click")
    assert save("svg").path().read_bytes() == maze.render("svg", solution=True)


@pytest.mark.browser(locale="he-IL", color_scheme="dark")
def test_hebrew_runs_right_to_left_with_the_maze_unmirrored(page):
    maze = spanmaze.generate(Square(7, 5), "kruskal", seed=2)
    visit(page, "/?view=play&size=7x5&seed=2")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert page.locator(".logo").bounding_box()["x"] > page.locator("nav").bounding_box()["x"]
    assert_shows(page.locator(".surface"), maze)
    flips = """(all) => all.map((each) => getComputedStyle(each))
      .some(({ transform, scale }) => transform !== "none" || scale !== "none")"""
    assert not page.locator("canvas, :has(canvas)").evaluate_all(flips)
    walk_by_keys(page, maze.board, route_of(maze))
    expect(page.locator(".status")).to_contain_text("פתרון מושלם")


@pytest.mark.parametrize("algorithm", spanmaze.ALGORITHMS)
def test_switching_to_hebrew_leaves_no_english_behind(page, algorithm):
    visit(page, f"/?size=4&seed=1&algorithm={algorithm}")
    page.locator(".scrubber").fill("9")
    page.locator("#language").click()
    names = page.locator("[aria-label]").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    latin = set(re.findall("[A-Za-z]{2,}", " ".join([page.locator("body").inner_text(), *names])))
    assert latin <= {"spanmaze", "English", "find"}


@pytest.mark.server_only
def test_a_new_option_joins_the_form_and_the_address_under_its_own_name(page):
    choices = page.request.get("/api/choices").json()
    choices["options"].append({"name": "holes", "kind": "SHARE", "default": 0, "offered": [0.5], "shapesTree": False})
    page.route("**/api/choices?*", lambda route: route.fulfill(json=choices))
    visit(page, "/?size=4&seed=1")
    page.get_by_label("holes").select_option(label="50%")
    assert "holes=0.5" in page.url
    page.get_by_label("holes").select_option(label="0%")
    assert "holes" not in page.url


@pytest.mark.parametrize("language", ["en", "he"])
def test_the_maze_is_no_lower_on_a_projector_than_on_a_laptop(page, language):
    visit(page, f"/?seed=7&lang={language}")
    tops = []
    for width in (1280, 1024):
        page.set_viewport_size({"width": width, "height": 768})
        tops.append(page.locator("main").bounding_box()["y"])
    assert tops[1] <= tops[0]
