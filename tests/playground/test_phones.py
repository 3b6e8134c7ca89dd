import pytest
from playwright.sync_api import expect
from screen import assert_perfect_run, on_screen, route_of, swipe, visit

from spanmaze import Square, generate

pytestmark = pytest.mark.browser(
    reduced_motion="reduce", has_touch=True, is_mobile=True, viewport={"width": 320, "height": 568}
)

MAZE = generate(Square(20, 20), "kruskal", seed=3)
ROUTE = route_of(MAZE)


@pytest.fixture
def zoomed(page):
    visit(page, "./?view=play&size=20&seed=3")
    page.get_by_label("Zoom in").check()


def is_inside(box, point):
    return 5 < point[0] - box["x"] < box["width"] - 5 and 5 < point[1] - box["y"] < box["height"] - 5


def test_a_zoomed_board_holds_still_under_the_finger_and_the_finish_is_seen(page, zoomed):
    left = ROUTE
    while len(left) > 1:
        box, points = page.locator(".stage").bounding_box(), on_screen(page, MAZE.board, left)
        count = next((index for index, point in enumerate(points) if not is_inside(box, point)), len(points))
        assert count > 1
        swipe(page, points[:count])
        left = left[count - 1 :]
        expect(page.locator(".game")).to_have_attribute("data-cell", str(left[0]))
    assert_perfect_run(page, MAZE)
    expect(page.locator(".status")).to_be_in_viewport(ratio=1)


def test_a_stroke_away_from_the_dot_pans_to_the_goal(page, zoomed):
    box = page.locator(".stage").bounding_box()
    expect(page.locator(".to-goal")).to_be_in_viewport()
    for _ in range(3):
        swipe(page, [(box["x"] + offset, box["y"] + offset) for offset in (20, 100, 180)])
    expect(page.locator(".to-goal")).to_be_hidden()
    assert is_inside(box, *on_screen(page, MAZE.board, ROUTE[-1:]))
    expect(page.locator("dd.moves")).to_have_text("0")


@pytest.mark.parametrize("size", [(568, 320), (844, 390)])
def test_a_phone_on_its_side_shows_the_whole_game_at_once(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visit(page, "./?view=play&size=20x12&seed=3")
    for part in (".surface", ".status", ".hint", ".recipe .another"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["en", "he"])
def test_no_tab_scrolls_sideways(page, language, server, measured_lab):
    def assert_fits(what):
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, what

    page.route(f"{server}runtime/*", lambda route: None)  # the Code tab is laid out without its Python
    visit(page, f"./?size=5&seed=3&lang={language}")
    views = page.locator(".masthead nav a").evaluate_all("(tabs) => tabs.map((tab) => tab.dataset.view)")
    if "code" not in views:  # leave room for it all the same
        page.locator(".masthead nav").evaluate("(nav) => nav.append(nav.children[2].cloneNode(true))")
    for opener in ("[data-mode=solving]", ".more", ".recipe summary"):
        page.locator(opener).first.click()
        assert_fits(opener)
    expect(page.locator(".recipe .menu")).to_be_visible()
    menu = page.locator(".recipe .menu").bounding_box()
    assert 0 <= menu["x"] <= 320 - menu["width"]
    for view in views:
        page.locator(f".masthead [data-view={view}]").first.click()
        page.wait_for_selector(".chart" if view == "lab" else "main[aria-busy=false] > :visible")
        assert_fits(view)
