"""What the lessons, the lab and the replays show can be read, and misleads nobody."""

import re
from itertools import pairwise, product

import pytest
from playwright.sync_api import expect
from screen import at_each_frame, forgive, paste_graph

PHONE = {"width": 360, "height": 700}
LESSONS = ["unchecked", "one-route", "connected", "cut-rule", "union-find", "favourites"]
TOWNS = "Jerusalem Haifa 4\nHaifa Beersheba 9\nBeersheba Eilat 3\nJerusalem Beersheba 2\nNazareth Haifa 1\n"

pytestmark = pytest.mark.browser(reduced_motion="reduce")


def visit(page, query):
    page.goto(f"/?{query}")
    page.locator("main[aria-busy=false]").wait_for()


def cut_off(page):
    """From now on no request gets through."""
    page.route("**", lambda route: route.abort())
    page.on("console", lambda _: forgive(page, "ERR_FAILED"))


def contrast(*colors):
    """The ratio of WCAG 2, for two colours written as #rrggbb."""

    def luminance(color):
        channels = [value / 255 for value in bytes.fromhex(color[1:])]
        linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


def color_of(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element).getPropertyValue(name)", f"--{name}")


@pytest.mark.browser(viewport=PHONE)
def test_the_lab_compares_like_with_like_and_a_phone_shows_all_of_it(page, measured_lab):
    visit(page, "view=lab")
    last = re.search(r"same five boards, of [\d,]+ to ([\d,]+) cells", page.locator(".fitted-range").inner_text())[1]
    expect(page.locator(".measurements thead")).to_contain_text(f"at {last} cells")
    expect(page.locator(".chart .fitted")).to_have_count(2)
    expect(page.locator("tr[data-variant=union-find]")).to_contain_text("no rank, no compression")
    assert "same counts" not in page.locator(".lab").inner_text()

    assert all(part.is_visible() for part in page.locator(".measurements :is(small, .caption, th, tbody td)").all())
    assert page.locator(".measurements").evaluate("table => table.scrollWidth <= table.clientWidth")

    on_site = page.evaluate("'site' in document.documentElement.dataset")
    expect(page.get_by_text("measured beforehand")).to_have_count(int(on_site))
    expect(page.get_by_role("button", name="Measure again")).to_have_count(int(not on_site))

    for _ in ("light", "dark"):
        for row in page.locator("tr[data-variant]").all():
            assert contrast(color_of(row, "variant"), color_of(row, "card")) >= 3
        page.get_by_label("Light or dark").click()


def test_compression_and_union_never_share_a_frame(page):
    visit(page, "view=learn")
    card = page.locator("#union-find")
    for compressed, linked, sentence in ((2, 0, "Path compression"), (0, 1, "two sets become one")):
        card.locator("[data-action=forward]").click()
        expect(card.locator(".sentence")).to_contain_text(sentence)
        expect(card.locator("path.compressed")).to_have_count(compressed)
        expect(card.locator("path.lit")).to_have_count(linked)

    visit(page, "size=5&seed=1&algorithm=kruskal")
    states = at_each_frame(
        page, "() => ['.forest path', '.forest path.compressed'].map((part) => document.querySelectorAll(part).length)"
    )
    new_pointers = [after - before for (before, _), (after, moved) in pairwise(states) if moved]
    assert new_pointers and not any(new_pointers)


def test_the_lessons_have_keys_show_their_values_and_explain_their_terms_first(page):
    visit(page, "view=learn")
    for name in LESSONS:
        expect(page.locator(f"#{name} :is(.legend, .keys)")).to_be_visible()
    values = [float(value) for value in page.locator(".tally text").all_text_contents()]
    assert len(values) == 45 and sum(values) == 300
    text = " ".join(page.locator(".lesson .prose p").all_inner_texts())
    for term, explanation in {
        "region": "joined to each other form a region",
        "frontier": "are called its frontier",
        "Wilson": "Wilson's, walks at random",
        "weight": "a number, its weight",
        "rank": "has a rank, which starts at 0",
    }.items():
        assert text.index(term) == text.index(explanation) + explanation.index(term)


def test_each_lesson_has_an_address_that_opens_at_it(page):
    visit(page, "view=learn#cut-rule")
    expect(page.locator("#cut-rule h2")).to_be_in_viewport()
    links = page.locator(".contents a")
    assert links.evaluate_all("links => links.map(link => link.hash.slice(1))") == LESSONS
    page.locator("#unchecked .scrubber").fill("3")
    links.nth(4).click()
    expect(page.locator("#union-find h2")).to_be_in_viewport()
    expect(page.locator("#unchecked .scrubber")).to_have_value("3")
    assert page.url.endswith("#union-find")
    page.reload()
    expect(page.locator("#union-find h2")).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_line_stands_out_from_every_cell_and_each_has_a_key(page, theme):
    visit(page, f"size=4&seed=1&theme={theme}")
    lines = ["ink", "undecided", "frontier", "chosen", "route", "start", "goal", "fault"]
    cells = ["floor", "reached", "walked", "waiting", "again", "lost", *(f"set{number}" for number in range(10))]
    colors = {name: color_of(page.locator("body"), name) for name in lines + cells}
    pairs = [*product(lines, cells), ("ink", "undecided")]
    assert [(a, b) for a, b in pairs if contrast(colors[a], colors[b]) < 3] == []
    keyed = page.locator(".legend li").evaluate_all("items => items.map(item => item.dataset.look)")
    assert {"ink", "undecided", "frontier", "chosen", "goal", "reached", "set0"} <= set(keyed)


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (1366, 650), (360, 700)])
def test_the_forests_labels_stay_readable_on_8x8(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    visit(page, "size=8&seed=1")
    sizes = at_each_frame(
        page,
        """() => {
          const label = document.querySelector(".forest rect + text");
          return Number.parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
        }""",
        stride=9,
    )
    assert min(sizes) > 9.5


@pytest.mark.parametrize(
    "query",
    [
        "seed=7",
        "seed=1&size=8&lang=he",
        "seed=1&size=6&algorithm=kruskal",
        "seed=1&size=9&algorithm=wilson&algorithm=boruvka",
        "seed=1&solve=bfs&solve=astar",
        "seed=1&solve=astar",
        "view=graph",
    ],
)
@pytest.mark.parametrize(("width", "height"), [(1280, 800), (1366, 650)])
def test_the_lit_line_of_pseudocode_is_in_view(page, query, width, height):
    page.set_viewport_size({"width": width, "height": height})
    visit(page, query)
    hidden = at_each_frame(
        page,
        """() => [...document.querySelectorAll(".code")].flatMap((code) => {
          const lit = [...code.querySelectorAll("[aria-current]")].at(-1);
          if (!lit) return [];
          const [line, box] = [lit, code].map((element) => element.getBoundingClientRect());
          return line.top < box.top - 1 || line.bottom > Math.min(box.bottom, innerHeight) + 1 ? [lit.textContent] : [];
        })""",
        stride=1 + int(page.locator(".scrubber").get_attribute("max")) // 25,
    )
    assert not any(hidden)


def test_long_names_keep_the_forest_and_fit_their_plates(page):
    visit(page, "view=graph")
    paste_graph(page, TOWNS)
    expect(page.locator(".forest svg")).to_contain_text("Beersheba")
    fitting = at_each_frame(
        page,
        """() => [...document.querySelectorAll(".forest rect")].every(
          (plate) => plate.nextSibling.getBBox().width < plate.getBBox().width)""",
    )
    assert all(fitting)
    page.locator(".scrubber").fill("2")
    expect(page.locator(".code [aria-current]").first).to_be_in_viewport()


def test_graph_numbers_its_lines_and_marks_the_bad_one(page):
    visit(page, "view=graph")
    rows = [f"N{number} N{number + 1} {number}" for number in range(30)]
    paste_graph(page, "\n".join([*rows[:20], "", "N3 N9 heavy", *rows[20:]]))
    editor = page.locator(".graph-form .editor")
    expect(editor).to_have_attribute("data-marked", "22")
    expect(editor.locator(".marked-line")).to_be_in_viewport()
    assert editor.locator(".line-numbers").inner_text().split() == [str(line) for line in range(1, 33)]
    paste_graph(page, TOWNS)
    expect(editor.locator(".marked-line")).to_be_hidden()
    forgive(page)


@pytest.mark.parametrize("view", ["learn", "lab"])
def test_a_view_that_cannot_be_loaded_says_so(page, view):
    visit(page, "size=4&seed=1")
    cut_off(page)
    page.locator(f"nav [data-view={view}]").click()
    expect(page.locator(".complaint")).to_contain_text("could not be loaded")
    page.locator("#language").click()
    expect(page.locator(".complaint")).to_contain_text("לא הצלחנו לטעון")


@pytest.mark.server_only
@pytest.mark.parametrize("view", ["learn", "lab"])
def test_a_loaded_view_says_that_the_server_has_stopped(page, view):
    visit(page, "size=4&seed=1")
    page.evaluate("Promise.all(['lab', 'lessons'].map((name) => import(`./playground/web/learn/${name}.js`)))")
    cut_off(page)
    page.locator(f"nav [data-view={view}]").click()
    expect(page.get_by_text("The server does not answer")).to_be_visible()
    page.locator("#language").click()
    expect(page.get_by_text("השרת אינו מגיב")).to_be_visible()
