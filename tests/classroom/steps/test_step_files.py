import csv
import io
import json
import re
import subprocess
from xml.etree import ElementTree

import pytest

from spanmaze import SpanmazeError
from spanmaze.classroom.steps import steps
from spanmaze.classroom.steps.markup import marked, plain, wrapped
from spanmaze.networks.reading import read

ROADS = "from,to,km\nAsh,Birch,4\nBirch,Cedar,2\nAsh,Cedar,3\nCedar,Dell,9\n"
ODD = 'from,to,w\n=1+1,a_b & 50%,3\n"P, TX",$x^2$,-4\n=1+1,$x^2$,4\n\\input{x},<b>|*c*,2\n'
FORMATS = ["txt", "md", "csv", "tex", "pdf", "json"]


def pages(pdf):
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]


@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "boruvka"])
def test_worksheets_with_different_answers_differ_only_in_their_weights(algorithm):
    pairs, texts = ["A,B", "A,C", "B,C", "B,D", "C,D", "D,E", "C,E"], []
    for weights in ([1, 2, 3, 4, 5, 6, 7], [7, 5, 1, 6, 3, 2, 4]):
        rows = sorted(zip(weights, pairs, strict=True))  # as a lecturer's own file may be
        network = read(("from,to,w\n" + "".join(f"{pair},{weight}\n" for weight, pair in rows)).encode())
        table = steps(network, algorithm, blank=True, start="A" if algorithm == "prim" else None)
        assert (table.steps, table.weight) == ([], None)
        files = [table.render(name).decode() for name in FORMATS if name != "pdf"]
        whole = "".join([*files, *pages(table.render("pdf")), table._repr_html_()])
        texts.append(re.sub(r"(?<![\d.])[1-7](?![\d.])", "#", whole))
    assert texts[0] == texts[1]


def test_a_maze_worksheet_draws_no_walls_and_its_key_does():
    assert "[wall]" not in steps("3x3", seed=1, blank=True).render("tex").decode()
    assert steps("3x3", seed=1).render("tex").decode().count("[taken]") == 8


def test_names_stay_text():
    table = steps(read(ODD.encode()))
    rows = list(csv.reader(io.StringIO(table.render("csv").decode("utf-8-sig"))))
    assert rows[1][2] == "-4" and rows[3][1] == "'=1+1 – a_b & 50%"
    markdown = table.render("md").decode()
    assert "<b>" not in markdown and r"\<b\>\|\*c\*" in markdown
    assert {len(re.findall(r"(?<!\\)\|", line)) for line in markdown.splitlines() if line[:1] == "|"} == {6}
    latex = table.render("tex").decode()
    assert r"\input" not in latex and r"a\_b \&~50\%" in latex
    assert "<b>|*c*" in "".join(ElementTree.fromstring(table._repr_html_()).itertext())
    assert "a_b & 50%" in pages(table.render("pdf"))[0]
    assert '{"P, TX"}' in repr(steps(read(ODD.encode()), "boruvka"))


def test_hebrew_reads_from_right_to_left_and_needs_no_font_in_latex():
    table = steps(read("from,to,w\nחיפה,תל אביב,95\n".encode()))
    assert pages(table.render("pdf"))[0].count("תל אביב") == 6  # in the drawing, and in five lists or cells
    assert all(line.isascii() or line[0] == "%" for line in table.render("tex").decode().splitlines())


def test_a_letter_that_the_font_lacks_is_refused_by_name():
    table = steps(read("from,to,w\n東京,b,1\n".encode()))
    for name in ("pdf", "tex"):
        with pytest.raises(SpanmazeError, match=r"no '東'.*--font"):
            table.render(name)


def test_a_long_table_repeats_its_headings_and_loses_no_row():
    texts = pages(steps("6x6", seed=1).render("pdf", paper="letter"))
    assert len(texts) > 2 and all("Sets afterwards" in text for text in texts[1:])
    assert re.findall(r"^ *(\d+) +\w+–\w+ +\d+ +(?:take|reject)", "".join(texts), re.M) == [*map(str, range(1, 61))]


@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "boruvka"])
def test_a_worksheet_of_ten_nodes_is_one_page(algorithm):
    assert len(pages(steps(10, algorithm, 3, blank=True).render("pdf"))) == 1


@pytest.mark.parametrize("source", ["1x1", b"from,to,w\na,a,1\n", b"from,to,w\na,b,inf\nb,c,-inf\n"])
@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "boruvka"])
def test_the_smallest_and_oddest_graphs_have_every_format(source, algorithm):
    for blank in (False, True):
        table = steps(read(source) if isinstance(source, bytes) else source, algorithm, blank=blank)
        assert all(table.render(name) for name in FORMATS) and table._repr_html_()
        json.loads(table.render("json"), parse_constant=pytest.fail)


def test_the_command_says_how_it_read_the_file(run, tmp_path):
    (tmp_path / "roads.csv").write_text(ROADS)
    status, out, _ = run("steps", "roads.csv", "-a", "prim", "--start", "dell")
    assert status == 0 and out.startswith("read as edge list") and "Total weight: 14" in out
    answer = json.loads(run("steps", "roads.csv", "--weight", "km", "--json").out)
    assert answer["read_as"] and [step["taken"] for step in answer["steps"]] == [True, True, False, True]
    status, out, err = run("steps", "roads.csv", *(word for name in FORMATS for word in ("-o", f"key.{name}")))
    assert (status, out) == (0, "") and err.startswith("read as") and len(list(tmp_path.glob("key.*"))) == 6


def test_a_drawn_seed_is_told_and_gives_the_same_table(run):
    _, out, err = run("steps", "7")
    assert run("steps", "7", "--seed", err.split()[1]) == (0, out, "")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("3x3 -a wilson", "no step table for 'wilson'"),
        ("3x3 --start A", "kruskal has no start"),
        ("roads.csv -a prim --start Elm", "no node 'Elm'"),
        ("100000x100000", "up to 100 nodes"),
        ("3", "4 to 26 nodes"),
        ("3x3 --weight km", "--weight is for"),
        ("roads.csv --shape hex", "--shape goes with"),
        ("3x3 -o a.md -o b.docx", "cannot be written as b.docx"),
        ("3x3 -o a.md -o b.pdf --font roads.csv", "not a font"),
        ("roads.csv -o ./roads.csv", "same file as the input"),
        ("3x3 --json -o -", "standard output"),
    ],
)
def test_bad_input_gets_one_line(refused, tmp_path, arguments, words):
    (tmp_path / "roads.csv").write_text(ROADS)
    assert words in refused("steps", *arguments.split())


def test_save_never_replaces_the_graphs_file(tmp_path):
    (roads := tmp_path / "roads.csv").write_text(ROADS)
    with pytest.raises(SpanmazeError, match="same file"):
        steps(roads).save(roads)
    steps(roads).save(tmp_path / "key.md")
    assert roads.read_text() == ROADS and "```mermaid" in (tmp_path / "key.md").read_text("utf-8")


@pytest.mark.parametrize("room", range(6, 20))
def test_a_sets_braces_stay_with_a_name_that_is_cut(room):
    lines = list(map(plain, wrapped(f"{{{marked('São Paulo (SP)')}}}", room, lambda text: len(plain(text)))))
    assert "".join(lines) == "{São Paulo (SP)}"
    assert all(line.strip("{}") and len(line) <= room for line in lines)
