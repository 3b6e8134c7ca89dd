"""Weaves and floors, played and replayed."""

from itertools import groupby, pairwise

import numpy as np
import pytest
from playwright.sync_api import expect
from screen import assert_perfect_run, colors_at, download, drag, on_screen, route_of, seek_end, visit, walk_by_keys

import spanmaze
from spanmaze.classroom.steps import steps
from spanmaze.player.gif import frames
from spanmaze.player.gif.palette import Paint
from spanmaze.player.races import making

ADDRESS = "/?size=7x6&weave=1&floors=2&seed=2&algorithm=kruskal"
MAZE = spanmaze.generate(spanmaze.Square(7, 6), "kruskal", seed=2, weave=1, floors=2)
BOARD, ROUTE = MAZE.board, route_of(MAZE)
LEGS = [list(cells) for _, cells in groupby(ROUTE, lambda cell: cell // BOARD.flat.cell_count)]  # floor by floor
MOVES = set(map(frozenset, pairwise(ROUTE)))
UNDER = [
    crossing
    for tunnel, crossing in zip(*BOARD.links[:2], strict=True)
    if frozenset(BOARD.graph.ends[tunnel].tolist()) in MOVES and crossing not in ROUTE
]
PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 320, "height": 700}}


def test_a_woven_tower_is_won_by_keys_and_its_trail_goes_under_the_bridges(page):
    visit(page, f"{ADDRESS}&view=play")
    for leg in LEGS[:-1]:
        walk_by_keys(page, BOARD, leg)
        expect(page.locator(".status")).to_contain_text("Tap the dot, or press Enter.")
        page.keyboard.press("Enter")
    walk_by_keys(page, BOARD, LEGS[-1])
    assert_perfect_run(page, MAZE)
    assert UNDER and not any(colors_at(page.locator(".surface"), BOARD.centres[UNDER], ["start"], marks=True))


def test_a_saved_tower_of_tubes_is_won_by_mouse(page, tmp_path):
    MAZE.save(tmp_path / "play.html", look="tubes", title="Help <b>Emma</b> home")
    visit(page, (tmp_path / "play.html").as_uri())
    expect(page.locator("h1")).to_have_text("Help <b>Emma</b> home")
    corner_and_centre = [BOARD.centres[0] + 0.5, BOARD.centres[0]]
    assert colors_at(page.locator(".surface"), corner_and_centre, ["floor", "ground"]).tolist() == ["", "floor"]
    for leg in LEGS:
        points = on_screen(page, BOARD, leg)
        drag(page, points)  # it begins on a stair, which a drag must not take
        page.mouse.click(*points[-1])
    assert_perfect_run(page, MAZE)


@pytest.mark.browser(**PHONE)
def test_on_a_phone_taps_win_and_the_view_follows_to_the_next_floor(page):
    visit(page, f"{ADDRESS}&view=play")
    for leg in LEGS:
        expect(page.locator(".floor").nth(leg[0] // BOARD.flat.cell_count)).to_be_in_viewport()
        for point in on_screen(page, BOARD, [*leg[1:], leg[-1]]):
            page.touchscreen.tap(*point)
    assert_perfect_run(page, MAZE)


def test_a_replay_ends_with_the_mazes_own_tunnels_and_stairs(page):
    visit(page, ADDRESS)
    seek_end(page)
    surface, (tunnels, _, stairs) = page.locator(".surface"), BOARD.links
    a, b = BOARD.centres[BOARD.graph.ends[tunnels].T]
    assert (colors_at(surface, a + (b - a) / 4, ["ground"]) == "").tolist() == MAZE.passages[tunnels].tolist()
    signs = colors_at(surface, BOARD.centres[BOARD.graph.ends[stairs, 0]] + (0.28, 0.25), ["ink"], marks=True)
    assert (signs == "ink").tolist() == MAZE.passages[stairs].tolist()


def test_a_gif_ends_with_the_route_going_under_the_bridges():
    *_, (picture, _) = frames.frames(making([MAZE.recipe]))
    scale = frames.scale_of(BOARD)
    left, top = (BOARD.centres * scale.cell + scale.inset).astype(int).T
    routed = set(np.flatnonzero(picture[top + frames.HEADING, left] == Paint.ROUTE).tolist())
    assert routed == {cell for leg in LEGS for cell in leg[1:-1]}  # each leg ends on a sign or a mark


def test_a_replays_limit_counts_all_floors():
    with pytest.raises(spanmaze.SpanmazeError, match="of 3 floors is too large for a page"):
        spanmaze.watch(spanmaze.Square(100, 100), floors=3)


def test_the_form_puts_links_and_finishes_in_the_address_and_the_download(page):
    visit(page, "/?view=play&size=7x6&seed=2")
    page.get_by_role("button", name="More").click()
    for name, value in {"weave": "1", "floors": "2", "look": "tubes"}.items():
        page.locator(f"[name={name}]").select_option(value)
    expect(page.locator(".floor")).to_have_count(2)
    page.locator(".recipe summary").click()
    expect(page.locator(".recipe .shared")).to_contain_text("tunnels or stairs")
    page.locator(".recipe [name=title]").fill("For Emma")
    assert download(page, "svg").path().read_bytes() == MAZE.render("svg", look="tubes", title="For Emma")
    page.locator("[name=shape]").select_option("hex")
    expect(page.locator("[name=weave]")).to_be_hidden()
    assert "weave" not in page.url and "title=For+Emma" in page.url


def test_a_step_table_refuses_links():
    with pytest.raises(spanmaze.SpanmazeError, match="tunnels or stairs"):
        steps(BOARD)
