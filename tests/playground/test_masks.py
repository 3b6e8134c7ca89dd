import zlib
from base64 import urlsafe_b64encode

import httpx
import numpy as np
import pytest
from playwright.sync_api import expect
from screen import assert_shows, oval, settle, visit

import spanmaze
from spanmaze.player.data import game_data
from spanmaze.playground.files import MAX_UPLOAD
from spanmaze.playground.masks import pack, unpack

pytestmark = pytest.mark.browser(reduced_motion="reduce")


def assert_maze_on(page, board, **options):
    settle(page)
    expect(page.locator("[name=size]")).to_have_value(board.size)
    assert_shows(page.locator(".surface"), spanmaze.generate(board, seed=1, **options))


def test_a_picture_is_refitted_while_the_tab_has_it_and_its_link_outlives_it(page):
    visit(page, "/?view=play&seed=1&shape=hex")
    page.locator("[name=picture]").set_input_files({"name": "oval.png", "mimeType": "image/png", "buffer": oval()})
    page.wait_for_url("**mask=*")
    page.locator("[name=shape]").select_option("square")
    settle(page)
    page.locator("[name=side]").fill("21")
    board = spanmaze.board(21, mask=oval())
    assert_maze_on(page, board)
    page.reload()
    assert_maze_on(page, board)
    expect(page.locator("[name=size]")).to_be_disabled()
    page.get_by_role("button", name="Whole board").click()
    settle(page)
    assert_shows(page.locator(".surface"), spanmaze.generate(spanmaze.Square(20, 12), seed=1))


def test_a_word_a_difficulty_and_a_shape_reach_the_maze_and_the_menu(page):
    visit(page, "/?view=play&seed=1&word=Hi")
    page.locator("[name=difficulty]").select_option("hard")
    assert_maze_on(page, spanmaze.board(word="Hi"), difficulty="hard")
    page.locator("[name=word]").fill("")
    page.locator("[name=shape]").select_option("circle")
    expect(page.get_by_label("Rings")).to_have_value("10")
    expect(page.locator("[name=side]")).to_have_attribute("max", "89")
    page.locator(".recipe .downloads summary").click()
    expect(page.locator(".recipe [data-format=svg]")).to_be_visible()
    expect(page.locator(".recipe [data-format=text]")).to_be_hidden()


def test_a_noisy_mask_of_the_largest_board_fits_in_an_address(server):
    mask = np.random.default_rng(1).random((150, 150)) < 0.5
    mask[::2] = mask[:, 0] = True  # so that it holds together
    query = {"size": 150, "seed": 1, "mask": pack(mask.ravel())}
    reply = httpx.get(f"{server}api/game", params=query, timeout=120, trust_env=False)
    maze = spanmaze.generate(spanmaze.Masked(spanmaze.Square(150, 150), mask), seed=1)
    assert reply.json()["open"] == game_data(maze)["open"]
    assert len(pack(np.random.default_rng(1).random(150 * 150) < 0.5)) < 4000


@pytest.mark.parametrize(
    "text",
    [
        pack(np.ones(63, bool)),
        pack(np.ones(64, bool))[:-3],
        "64.א",
        "64." + urlsafe_b64encode(zlib.compress(bytes(10**6))).decode(),
    ],
    ids=["another board", "cut short", "not base64", "too long"],
)
def test_a_damaged_mask_is_refused(text):
    with pytest.raises(spanmaze.SpanmazeError, match="cut short"):
        unpack(text, 64)


@pytest.mark.parametrize(("length", "field"), [(0, "picture"), (10, "picture"), (MAX_UPLOAD + 1, "upload")])
def test_a_bad_upload_of_no_declared_length_is_refused(server, length, field):
    reply = httpx.post(f"{server}api/mask", content=iter([bytes(length)]), timeout=120, trust_env=False)
    assert (reply.status_code, reply.json()["field"]) == (400, field)


def test_a_picture_that_the_browser_cannot_read_gets_a_sentence(page):
    page.goto("/?seed=1")
    page.evaluate("() => { File.prototype.arrayBuffer = () => Promise.reject(new DOMException()) }")
    page.set_input_files("[name=picture]", {"name": "gone.png", "mimeType": "image/png", "buffer": b"x"})
    expect(page.locator(".complaint")).to_contain_text("could not be read")
