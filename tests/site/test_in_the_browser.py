"""The static site, under a sub-path of a plain file server. `make test-site` runs these."""

import io
import json
import os
import shutil
import zipfile
from base64 import b64decode, b64encode
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect
from screen import assert_shows, oval, settle, visit

import spanmaze
from spanmaze import Style
from spanmaze.formats.reading import read
from spanmaze.formats.table import FORMATS
from spanmaze.playground.service import answer

RELEASE = Path(__file__).parent.parent / "release"
pytestmark = pytest.mark.browser(reduced_motion="reduce")

_ASK = """async ([name, query, body]) => {
  const { request } = await import("./playground/web/api.js");
  const options = body === null ? {} : { method: "POST", body: Uint8Array.from(atob(body), (c) => c.charCodeAt(0)) };
  try {
    const bytes = new Uint8Array(await (await request(name, query, options)).arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch (refusal) {
    return { field: refusal.field, sentence: refusal.sentence ?? String(refusal) };
  }
}"""


@pytest.fixture(scope="module")
def address(site_folder, serve_files):
    return serve_files(site_folder.parent.parent) + "class/mazes/"


@pytest.fixture(scope="module")
def tab(browser, address):
    """One tab for many questions, so that Python starts once."""
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(address + "?view=open&lang=en")
        yield tab


@pytest.fixture
def ask(tab):
    def ask(name, query="", body=None):
        reply = tab.evaluate(_ASK, [name, query, body and b64encode(body).decode()])
        return b64decode(reply) if isinstance(reply, str) else reply

    return ask


def served(name, query="", body=None):
    return answer(name, parse_qsl(query), body).content


def test_it_is_under_40_mb_and_names_no_other_host(site_folder):
    assert sum(file.stat().st_size for file in site_folder.rglob("*")) < 40_000_000
    ours = [file for file in site_folder.rglob("*.*") if file.parent.name != "runtime"]
    assert not [file for file in ours if b"https://" in file.read_bytes()]


def test_the_pinned_recipes_give_their_mazes(tab, ask):
    source = (RELEASE / "recipes.py").read_text() + (
        "\nwrong = [name for name, make in SMALL_RECIPES.items() if 'dataset' not in name and make() != PINNED[name]]"
        "\nprint(len(SMALL_RECIPES) > 250, wrong)"
    )
    source = f"PINNED = {(RELEASE / 'pinned.json').read_text()}\n{source}"
    reply = json.loads(ask("code/check", "kind=generator", source.encode()))
    assert reply["printed"] == "True []\n", reply


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("replay", "size=7x5&algorithm=boruvka&algorithm=wilson&seed=9007199254740991"),
        ("replay", "size=9x7&shape=triangle&loops=0.5&solve=astar&solve=wall-follower&seed=3"),
        ("game", "size=150x150&seed=5&rooms=8"),
        ("game", "size=9&shape=circle&difficulty=hard&seed=5"),
        ("game", "word=MAZE&shape=hex&seed=7"),
        *(("mask", f"word={word}&size={size}") for word in ("Emma", "שלום", "Happy Birthday 8") for size in (100, 131)),
        ("odds/tallies", "seed=100&samples=50"),
    ],
)
def test_a_link_gives_what_the_server_gives(ask, name, query):
    assert json.loads(ask(name, query)) == json.loads(served(name, query))


@pytest.mark.parametrize("format", FORMATS)
def test_each_download_holds_the_maze_and_opens_again(ask, format):
    maze = spanmaze.generate(spanmaze.Square(16, 16), seed=4)
    content = ask("download", f"size=16&seed=4&format={format}")
    if format == "pdf":
        assert pdfplumber.open(io.BytesIO(content)).pages[0].objects.keys() & {"line", "curve"}
    elif format == "html":
        assert content == served("download", "size=16&seed=4&format=html")
    else:
        if FORMATS[format].companions(Style()):
            archive = zipfile.ZipFile(io.BytesIO(content))
            content, tiles = map(archive.read, archive.namelist())
            assert [tiles] == list(FORMATS[format].companions(Style()).values())
        assert np.array_equal(read(content).to_tiles()[1:-1], maze.to_tiles()[1:-1])  # micromouse has no gaps
        assert json.loads(ask("inspect", "", content)) == json.loads(served("inspect", "", content))


def test_a_png_of_another_shape_is_the_servers_picture(ask):
    query = "size=8&shape=circle&seed=4&format=png&solution=1"
    here, there = (np.asarray(Image.open(io.BytesIO(call("download", query))), int) for call in (ask, served))
    assert np.abs(here - there).mean() < 1


@pytest.mark.parametrize("kind", ["png", "jpeg", "svg"])
def test_a_picture_gives_the_servers_mask(ask, kind):
    assert ask("mask", "size=30", oval(kind)) == served("mask", "size=30", oval(kind))
    assert ask("mask", "size=30", oval(kind)[:40])["field"] == "picture"


def test_the_releases_png_opens_and_a_strangers_needs_the_program(ask):
    ours = (RELEASE / "saved/masked.png").read_bytes()
    assert ask("inspect", "", ours) == served("inspect", "", ours)
    assert "installed program" in ask("inspect", "", oval("jpeg"))["sentence"]


def test_a_graph_is_spanned_and_drawn(ask):
    edges = "".join(f"n{a},n{(a * 7 + step) % 60},{a * step % 11 + 0.5}\n" for a in range(60) for step in (1, 4))
    here, there = (json.loads(call("graph", "", f"from,to,cost\n{edges}".encode())) for call in (ask, served))
    assert (here["figures"], here["csv"], here["replay"]["runs"]) == (
        there["figures"],
        there["csv"],
        there["replay"]["runs"],
    )


def test_the_first_screen_the_lessons_and_the_lab_need_no_python(page, address):
    page.context.route("**/runtime/*", lambda route: None)  # it never comes
    visit(page, address)
    expect(page.locator(".python-note")).to_have_text("Loading Python…")
    page.locator("nav [data-view=play]").click()
    settle(page)
    assert_shows(page.locator(".surface"), spanmaze.generate(spanmaze.Square(20, 12), seed=7))
    page.locator("nav [data-view=learn]").click()
    expect(page.locator(".lesson")).to_have_count(6)
    page.locator("nav [data-view=lab]").click()
    expect(page.locator(".chart").first).to_be_visible()


@pytest.mark.parametrize("fault", ["pyodide.asm.wasm", "library-", "pyodide.js", "policy"])
def test_the_page_says_so_if_python_cannot_start(page, site_folder, serve_files, fault):
    class Faulty(serve_files.__wrapped__.__defaults__[0]):
        def translate_path(self, path):
            return super().translate_path(path.replace(fault, "missing"))

        def end_headers(self):
            if fault == "policy":
                self.send_header("Content-Security-Policy", "script-src 'self'")
            super().end_headers()

    page.goto(serve_files(site_folder, Faulty) + "?seed=1")
    expect(page.locator(".complaint")).to_contain_text("Python could not start")
    page.problems.clear()


def test_a_newer_request_calls_off_a_long_one(tab):
    outcome = tab.evaluate("""async () => {
      const { ask } = await import("./playground/web/api.js");
      const endless = { method: "POST", body: "while True: pass", signal: AbortSignal.timeout(8000) };
      const first = await ask("code/run", "kind=generator&seed=1", endless).catch((error) => error.name);
      return [first, (await ask("game", "size=3x2&seed=1")).board.width];
    }""")
    assert outcome == ["TimeoutError", 3]


def test_firefox_gives_the_same_maze_and_runs_code(address):
    if not (driver := shutil.which("geckodriver")) or not (
        program := shutil.which("firefox-esr") or shutil.which("firefox")
    ):
        pytest.skip("this needs Firefox and geckodriver on PATH")
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        firefox.implicitly_wait(120)
        firefox.set_script_timeout(120)
        firefox.get(address)
        firefox.find_element("css selector", ".surface[data-scale]")
        script = "return (" + _ASK.replace('"./', 'location.pathname + "') + ")(arguments)"
        for name, query, body in (("game", "word=Hi&shape=hex&seed=7", None), ("mask", "size=30", oval("png"))):
            reply = firefox.execute_script(script, name, query, body and b64encode(body).decode())
            assert json.loads(b64decode(reply)) == json.loads(served(name, query, body))
        for selector in ("nav [data-view=code]", "[data-action=check]"):
            firefox.find_element("css selector", selector).click()
        assert "loop" in firefox.find_element("css selector", ".outcome").text
