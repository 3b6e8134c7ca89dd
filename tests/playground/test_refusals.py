"""Errors and titles, as the page words them in each language."""

import ast
import pickle
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect
from screen import download, forgive, open_downloads, paste_graph

import spanmaze
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.playground.query import FieldError
from spanmaze.playground.service import answer

pytestmark = pytest.mark.browser(reduced_motion="reduce")

# Functions that add a value of their own to those that they are given.
ADDED = {"fault": {"line"}, "forbid": {"place"}, "forbid_all_but": {"place"}}
WORDING = "(await import('./playground/web/refusals/wording.js'))"


def raised():
    """Each code in the source, with the names of its values."""
    sources = (file.read_text("utf-8") for file in Path(spanmaze.__file__).parent.rglob("*.py"))
    for source in (source for source in sources if "code=" in source):
        for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
            named = {keyword.arg: keyword.value for keyword in call.keywords}
            if isinstance(code := named.pop("code", None), ast.Constant):
                yield code.value, set(named) | ADDED.get(ast.unparse(call.func).rpartition(".")[2], set())


def complaint(page, *parts):
    """Wait for a complaint with these parts, whatever marks of direction lie among their letters."""
    for part in parts:
        expect(page.locator(".complaint")).to_contain_text(re.compile("[\u2068\u2069]?".join(map(re.escape, part))))
    return page.locator(".complaint").text_content()


def test_every_code_has_words_in_both_languages_that_use_only_its_values(page):
    page.goto("./?view=open")
    wordings = page.evaluate(f"async () => {WORDING}.wordings")
    codes = list(raised())
    for code, names in codes:
        english, hebrew = wordings[code]
        assert set(re.findall(r"\{(\w+)\}", english + hebrew)) <= names, code
        assert re.search("[א-ת]", hebrew) or not re.search("[a-z]", re.sub(r"\{\w+\}", "", hebrew)), code
    unused = wordings.keys() - dict(codes).keys()
    assert {code.partition(".")[0] for code in unused} == {"at", "label", "field"}
    assert not [code for code, texts in wordings.items() if re.search(r"--|spanmaze [a-z]|\w\(", " ".join(texts))]


def test_every_control_that_a_wording_names_has_a_label(page):
    page.goto("./?view=open")
    expect(page.locator(".invitation")).to_be_visible()
    missing = page.evaluate(f"""async () => {{
        const {{ wordings }} = {WORDING}, {{ hasWords }} = await import('./player/web/i18n.js');
        const keys = Object.values(wordings).flat().flatMap((text) => text.match(/(?<=\\[)[\\w.-]+(?=\\])/g) ?? []);
        return keys.filter((key) => !["en", "he"].every((it) => hasWords(key, it) || hasWords(`option.${{key}}`, it)));
    }}""")
    assert not missing


@pytest.mark.parametrize("language", ["en", "he"])
def test_an_error_without_a_code_gets_a_sentence_for_its_field(page, language):
    page.goto(f"./?view=open&lang={language}")
    expect(page.locator(".invitation")).to_be_visible()
    sentences = page.evaluate("""async () => {
        const { Refusal } = await import('./playground/web/api.js');
        return ["file", "graph", "picture", "rooms", "goal", null].map((it) => new Refusal("Pass --it.", it).sentence);
    }""")
    assert len(set(sentences)) == 5
    assert all("--" not in each and bool(re.match("[א-ת]", each)) == (language == "he") for each in sentences)


def test_a_refusal_has_the_line_and_the_command_s_own_sentence():
    refusal = answer("graph", body=b"A B 1\nB C {x}\nC D 3\nA D 4\n")
    assert refusal.error == "Line 2 has the weight '{x}', which is not a number that can be read. Mend or delete it."
    assert (refusal.code, refusal.values["line"], refusal.values["cell"]) == ("number.unreadable", 2, "{x}")


def test_an_error_keeps_its_code_and_values_through_a_pickle():
    error = TooLargeError("{name} is past {limit:,}.", code="large", name="{it}", limit=1000)
    for each in (error, FieldError("size", error)):
        copy = pickle.loads(pickle.dumps(each))
        assert (type(copy), str(copy), vars(copy)) == (type(each), "{it} is past 1,000.", vars(each))
    assert str(SpanmazeError("no {template}")) == "no {template}"


@pytest.mark.browser(viewport={"width": 360, "height": 640})
def test_a_graph_s_error_names_the_line_and_the_control_in_either_language(page):
    page.goto("./?view=graph")
    paste_graph(page, "<b> חיפה 1\nחיפה Acre 2\nACRE <b> 3\n")
    assert "--" not in complaint(page, "Line 2: “Acre” here and “ACRE” on line 3", "“Merging of alike names”")
    expect(page.locator("[name=merge-names]")).to_be_visible()
    expect(page.locator(".complaint")).to_be_in_viewport()
    page.locator("#language").click()
    assert "\u2068Acre\u2069" in complaint(page, "שורה 2: ", "„איחוד שמות דומים”")
    page.locator("[name=merge-names]").select_option("yes")
    expect(page.locator(".read-as")).to_contain_text("רשימת קשתות, הפרדה ברווחים; ללא כותרת")
    forgive(page)


def test_a_recipe_and_a_file_are_refused_in_hebrew_with_the_cause(page):
    page.goto("./?lang=he&size=5&seed=1&rooms=9")
    complaint(page, "מתוך 9")
    page.goto("./?lang=he&view=open")
    maze = b"#######\n#S    #\n# ##? #\n#    G#\n#######\n"
    page.locator("[name=maze]").set_input_files({"name": "maze.txt", "mimeType": "text/plain", "buffer": maze})
    assert not re.search("[a-z]", complaint(page, "הסימן „?” בשורה 3", "„סימני הקיר”"))
    forgive(page)


@pytest.mark.parametrize(
    ("address", "format", "hebrew", "english"),
    [
        ("view=play", "html", "מבוך ריבועים 5x4, קרוסקל, זרע 1234", "5x4 square maze, kruskal, seed 1234"),
        ("shape=hex", "replay", "מבוך משושים 5x4, זרע 1234", "5x4 hex maze, seed 1234"),
        ("solve=bfs", "replay", "מבוך ריבועים 5x4, קרוסקל, זרע 1234", "5x4 square maze, kruskal, seed 1234"),
    ],
)
def test_a_page_saved_in_hebrew_opens_in_hebrew(page, tmp_path, address, format, hebrew, english):
    page.goto(f"./?lang=he&size=5x4&seed=1234&{address}")
    open_downloads(page)
    download(page, format).save_as(tmp_path / "saved.html")
    page.goto((tmp_path / "saved.html").as_uri())
    for title in (hebrew, english):
        expect(page.locator(".caption")).to_have_text(title)
        expect(page).to_have_title(title)
        page.locator("#language").click()


def test_a_drawing_saved_in_hebrew_has_a_hebrew_title_and_still_opens():
    drawing, printed = (answer("download", parse_qsl(f"size=5&seed=7&lang=he&format={it}")) for it in ("svg", "pdf"))
    assert "<title>מבוך 5x5, זרע 7</title>" in drawing.content.decode()
    assert "מבוך".encode("utf-16-be").hex().encode() in printed.content.lower()
    assert answer("inspect", body=drawing.content).media_type == "application/json"
