import httpx
import pytest
from playwright.sync_api import expect
from screen import forgive, paste_graph, seek_end

from spanmaze.playground.files import MAX_PASTED

pytestmark = pytest.mark.browser(reduced_motion="reduce")


def assert_figures(page, **figures):
    for name, value in figures.items():
        expect(page.locator(f"[data-figure={name}]")).to_have_text(str(value))


def test_a_pasted_list_is_spanned_and_replayed(page):
    page.goto("/?view=graph")
    assert_figures(page, weight=23, saving=44, components=1)
    paste_graph(page, "<b> חיפה 0.1\nחיפה Acre 0.2\nAcre <b> 4\nX Y -1\n")
    assert_figures(page, weight=-0.7, saving=4, components=2)
    seek_end(page)
    expect(page.locator("[data-counter=weight]")).to_have_text(["-0.7"] * 2)
    expect(page.locator(".node text")).to_contain_text(["<b>"])
    page.locator("[name=maximum]").check()
    assert_figures(page, weight=3.2, saving=0.1)


def test_the_edges_taken_download_as_the_command_writes_them(page, run, tmp_path):
    edges = "=A חיפה 0.1\nחיפה Acre 0.2\nAcre =A 4\n"
    (tmp_path / "edges.txt").write_text(edges, "utf-8")
    assert run("mst", "edges.txt", "-o", "tree.csv").status == 0
    page.goto("/?view=graph")
    paste_graph(page, edges)
    assert_figures(page, weight=0.3)
    with page.expect_download() as started:
        page.get_by_role("button", name="Download the edges taken").click()
    assert started.value.path().read_bytes() == (tmp_path / "tree.csv").read_bytes()


def test_pasted_points_are_joined_and_the_reading_is_told(page):
    page.goto("/?view=graph")
    paste_graph(page, "x,y\n0,0\n3,4\n3,10\n")
    assert_figures(page, weight=11, edges=3)
    expect(page.locator("[data-figure=saving]")).to_have_count(0)
    expect(page.locator(".read-as")).to_contain_text("points, parted by commas; header on line 1")


def test_a_bad_row_is_named_and_the_old_answer_goes(page):
    page.goto("/?view=graph&lang=he")
    assert_figures(page, weight=23)
    paste_graph(page, "A B 1\nB C 2\nC D x\n")
    expect(page.locator(".complaint")).to_contain_text("אינו מספר")
    expect(page.locator(".complaint")).to_contain_text("שורה 3")
    expect(page.locator(".spanned")).to_have_count(0)
    expect(page.locator("[name=edges]")).to_have_value("A B 1\nB C 2\nC D x\n")
    forgive(page)


@pytest.mark.browser(viewport={"width": 1366, "height": 650})
def test_the_option_that_an_error_asks_for_is_offered(page):
    page.goto("/?view=graph")
    paste_graph(page, "from,to,km,minutes\nA,B,1,30\nB,C,2,20\nA,C,3,10\n")
    expect(page.locator(".complaint")).to_contain_text("under “Weight column”")
    box, frame = (page.locator(part).bounding_box()["height"] for part in ("[name=edges]", ".editor"))
    assert box == pytest.approx(frame, abs=3)  # both have grown beside the open options
    page.locator("[name=weight]").fill("minutes")
    page.keyboard.press("Enter")
    assert_figures(page, weight=30)
    forgive(page)


def test_a_graph_too_large_to_draw_still_gets_its_figures(page):
    page.goto("/?view=graph")
    paste_graph(page, "\n".join(f"n{node} n{node + 1} 2" for node in range(500)))
    assert_figures(page, weight=1000, nodes=501)
    expect(page.locator(".replay")).to_have_count(0)


def test_a_list_past_the_limit_is_refused(server):
    reply = httpx.post(f"{server}api/graph", content=b"\n" * (MAX_PASTED + 1), trust_env=False)
    assert reply.status_code == 400 and "1 MB" in reply.json()["error"]
