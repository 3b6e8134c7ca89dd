"""The Code tab, on the site and on the server. `make test-site` runs these."""

import pytest
from playwright.sync_api import expect

MENDS = {
    "kruskal": ("yield a, b", "if find(a) != find(b):\n            parent[find(a)] = find(b)\n            yield a, b"),
    "prim": (
        "yield a, b",
        "if b not in reached:\n            reached.add(b)\n"
        "            frontier += [(b, c) for c in board.neighbors(b)]\n            yield a, b",
    ),
    "search": (
        "    return None",
        "        for other in set(maze.neighbors(cell)) - seen:\n"
        "            seen.add(other)\n            waiting.append([*route, other])\n    return None",
    ),
}


@pytest.fixture
def box(page, site_folder):
    page.goto("/?view=code")
    return page.locator("[name=code]")


def press(page, action):
    page.locator(f"[data-action={action}]").click()


def test_each_exercise_fails_as_it_comes_and_passes_once_mended(page, box):
    for exercise, mend in MENDS.items():
        page.locator("[name=exercise]").select_option(exercise)
        expect(page.locator(".task")).to_have_attribute("data-say", f"code.{exercise}.task")
        press(page, "check")
        expect(page.locator(".outcome[data-ok=false] img")).to_be_visible()
        box.fill(box.input_value().replace(*mend))
        press(page, "check")
        expect(page.locator(".outcome")).to_have_attribute("data-ok", "true")
        press(page, "run")
        expect(page.locator(".output .pane")).to_have_count(2)


def test_a_mistake_marks_its_line_and_what_was_printed_stays_text(page, box):
    box.fill("def my_generator(board, rng):\n    print('<b>hi</b>')\n    yield board.walls[10**6]\n")
    press(page, "run")
    expect(page.locator(".outcome")).to_contain_text("IndexError")
    expect(page.locator(".editor[data-marked='3'] [name=code]")).to_be_visible()
    expect(page.locator(".printed pre")).to_have_text("<b>hi</b>")
    for source, said in {"def f(:": "line 1", "x = 1": "my_generator", "import sys\nsys.exit()": "line 2"}.items():
        box.fill(source)
        press(page, "check")
        expect(page.locator(".outcome")).to_contain_text(said)


def test_stop_ends_an_endless_loop_and_check_finds_it(page, box):
    press(page, "run")
    expect(page.locator(".output .pane")).to_have_count(2)
    box.fill("def my_generator(board, rng):\n    while True:\n        pass\n    yield\n")
    press(page, "run")
    press(page, "stop")
    expect(page.locator(".output")).to_contain_text("Stopped")
    press(page, "check")
    expect(page.locator(".outcome h2")).to_contain_text("see line")


def test_the_text_survives_a_reload_and_nothing_runs_until_asked(page, box):
    box.fill("")
    box.press_sequentially("def f():\nprint('ran')\n")
    box.press("Shift+Tab")
    box.press_sequentially("f()")
    page.goto("/?view=code&code=print(1)&run=1")
    expect(box).to_have_value("def f():\n    print('ran')\nf()")
    expect(page.locator(".python-note")).to_have_count(0)
    expect(page.locator(".output")).to_contain_text("Run shows your code")
    press(page, "restart")
    assert "my_generator" in box.input_value()
    box.press("Control+z")
    assert "ran" in box.input_value()


def test_the_server_offers_the_tab_and_is_sent_no_code(page, server, site_folder):
    posted = []
    page.context.on("request", lambda request: request.method != "GET" and posted.append(request.url))
    page.goto(server + "?view=code")
    press(page, "check")
    expect(page.locator(".outcome")).to_contain_text("loop")
    assert not posted
    assert page.request.post(server + "api/code/run", data="print(1)").status == 404


def test_a_site_opened_at_code_starts_one_python_from_bytecode(page, site_folder, serve_files):
    page.goto(serve_files(site_folder) + "?view=code")
    expect(page.locator(".python-note").first).to_be_visible()
    expect(page.locator(".python-note")).to_have_count(0)
    assert len(page.workers) == 1
    page.locator("[name=code]").fill("import numpy, os, random\nprint(random.__file__, os.listdir(numpy.__path__[0]))")
    press(page, "run")
    expect(page.locator(".printed")).to_contain_text("random.pyc")
    expect(page.locator(".printed")).to_contain_text("__pycache__")
