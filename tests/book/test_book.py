"""Books are read back with pdfplumber, which shares no code with the writer."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from scipy.spatial import KDTree

from spanmaze import SpanmazeError, Square, Style
from spanmaze.base.fonts import DEFAULT_FONT
from spanmaze.book import make_book
from spanmaze.book.contents import Contents
from spanmaze.book.layout import Pagination, parse_trim
from spanmaze.book.rising import puzzles

MM = 72 / 25.4


@pytest.fixture(scope="module", params=[("8.5x11", 1, 5), ("6x9", 2, 7), ("5x8", 4, 10), ("8.27x11.69", 6, 13)])
def printed(request, tmp_path_factory):
    trim, per_page, count = request.param
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    book = make_book(path, count, trim=trim, per_page=per_page, seed=3)
    with pdfplumber.open(path) as pdf:
        yield book, pdf, trim


def drawings(page):
    return page.curves + page.lines + page.rects


def test_pages_have_the_trim_and_mirrored_margins(printed):
    book, pdf, trim = printed
    width, height = (72 * float(side) for side in trim.split("x"))
    assert len(pdf.pages) == book.pages and book.pages % 2 == 0
    for page in pdf.pages:
        assert (page.width, page.height) == pytest.approx((width, height), abs=0.01)
        left, right = (45, 36) if page.page_number % 2 else (36, 45)
        for thing in drawings(page) + page.chars:
            assert thing["x0"] > left - 0.1 and thing["x1"] < width - right + 0.1
            assert thing["top"] > 34 and thing["bottom"] < height - 34


def test_lines_letters_and_greys_keep_the_print_rules(printed):
    _, pdf, _ = printed
    assert min(line["linewidth"] for page in pdf.pages for line in drawings(page) if line["stroke"]) >= 0.75
    assert min(letter["size"] for letter in pdf.chars) >= 6.999
    for thing in (thing for page in pdf.pages for thing in drawings(page)):
        (grey,) = np.ravel(thing["stroking_color" if thing["stroke"] else "non_stroking_color"])
        assert grey <= 0.9
    assert not pdf.images and not pdf.annots
    assert not re.search(rb"/(Outlines|Encrypt|Transparency|SMask|ExtGState)\b", pdf.path.read_bytes())


def test_every_font_is_embedded(printed):
    _, pdf, _ = printed
    fonts = [font.resolve() for font in pdfplumber.utils.resolve(pdf.pages[0].page_obj.resources["Font"]).values()]
    assert {letter["fontname"][7:] for letter in pdf.chars} == {"DejaVuSansBold"}
    assert all(font["DescendantFonts"][0].resolve()["FontDescriptor"].resolve()["FontFile2"] for font in fonts)


def test_puzzles_and_answers_name_each_others_pages(printed):
    book, pdf, _ = printed
    puzzles, answers = [], []
    for page in pdf.pages[2:]:
        text, here = page.extract_text(), page.page_number
        if text.startswith("Answers"):
            answers += [(int(maze), int(to), here) for maze, to in re.findall(r"Maze (\d+), page (\d+)", text)]
        else:
            pairs = zip(re.findall(r"Maze (\d+)", text), re.findall(r"Answer on page (\d+)", text), strict=True)
            puzzles += [(int(maze), here, int(to)) for maze, to in pairs]
        assert not text or text.split()[-1] == str(here)
    assert puzzles == answers
    assert [maze for maze, *_ in puzzles] == list(range(1, len(book.puzzles) + 1))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
def test_the_finest_puzzle_leaves_room_for_a_pencil(tmp_path, shape):
    make_book(tmp_path / "book.pdf", 2, trim="4x6", shape=shape, seed=1)
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        walls = [line for line in drawings(pdf.pages[3]) if not line["fill"] and not np.any(line["stroking_color"])]
    corners = np.array([point for wall in walls for point in wall["pts"]])
    apart = KDTree(corners).query(corners, k=12)[0]
    room = apart[apart > 0.2].min() - walls[0]["linewidth"]
    assert 2.97 * MM <= room < 5 * MM


def test_puzzles_are_perfect_different_mixed_and_ever_harder(tmp_path):
    book = make_book(tmp_path / "book.pdf", 24, trim="6x9", per_page=2, shape=["square,HEX", "circle", "hex"], seed=5)
    reports = [maze.inspect() for maze in book.puzzles]
    scores = [report.difficulty for report in reports]
    assert all(report.perfect for report in reports) and len(set(book.puzzles)) == 24
    assert scores == sorted(scores) and scores[-1] > 3 * scores[0]
    assert Counter(report.shape for report in reports) == {"square": 6, "hex": 12, "circle": 6}


def test_the_command_and_the_call_give_the_same_bytes_for_a_seed(run):
    status, out, err = run("book", "-n", 2, "--trim", "5x8", "-a", "wilson", "-o", "a.pdf")
    assert (status, out) == (0, "") and "6 pages" in err and "24" in err
    seed = int(re.search(r"seed (\d+)", err)[1])
    for name, each in (("b.pdf", seed), ("c.pdf", seed + 1)):
        make_book(name, 2, trim="5x8", algorithm="wilson", seed=each)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes() != Path("c.pdf").read_bytes()


@pytest.mark.parametrize(
    "title, left_to_right",
    [
        ('<b>&" {nb} **x** (\\)', None),
        ("Ζωή, Zoë и " + "very long " * 18, None),
        ("W" * 200, None),
        ("שלום 12", "12 םולש"),
    ],
)
def test_a_title_prints_as_typed_within_the_margins(tmp_path, title, left_to_right):
    make_book(tmp_path / "book.pdf", 1, title=title, trim="5x8", font=DEFAULT_FONT, seed=1)
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        text = pdf.pages[0].within_bbox((45, 36, 324, 540)).extract_text()
    assert "".join(text.split()) == "".join((left_to_right or title).split()) + "Onepuzzle"


@pytest.mark.parametrize("count, least", [(118, 0.375), (119, 0.5), (300, 0.625), (500, 0.75), (660, 0.875)])
def test_the_gutter_grows_with_the_page_count(count, least):
    layout = Pagination(parse_trim("6x9"), count, 1)
    assert layout.live(3).x == 432 - layout.live(4).right == 72 * (least + 0.25)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["-n", 0], "number of puzzles"),
        (["-n", 471], "at most 590"),
        (["-n", 661, "--trim", "6x9"], "at most 828"),
        (["--trim", "large"], "not a trim"),
        (["--trim", "210x297"], "inches"),
        (["--per-page", 5], "1, 2, 4, 6"),
        (["--trim", "4x6", "--per-page", 6], "too fine for a pencil"),
        (["--level", "harsh"], "unknown level 'harsh'"),
        (["--level", "hard-easy"], "Write easy-hard"),
        (["--language", "xx"], "unknown language"),
        (["--look", "pipes"], "unknown look"),
        (["--author", " "], "author is empty"),
        (["--word", "A", "--word", "B", "-n", 1], "are 2 puzzles"),
        (["--word", "Supercalifragilisticexpialidocious"], "No trim is large enough"),
        (["--mask", "missing.png"], "cannot read"),
        (["--save", __file__], "not a folder"),
        (["--save", "no/where"], "no folder"),
        (["--shape", "square,star"], "unknown shape 'star'"),
        (["-a", "magic"], "unknown algorithm"),
        (["--title", " "], "empty"),
        (["--title", "a" * 201], "201 letters"),
        (["--title", "迷路"], "U+8FF7"),
        (["--font", __file__], "not a font"),
        (["-o", "book.png"], ".pdf"),
        (["-o", "nowhere/book.pdf"], "no folder"),
    ],
)
def test_bad_input_names_its_cause(refused, arguments, cause):
    output = [] if "-o" in arguments else ["-o", "book.pdf"]
    assert cause in refused("book", *output, *arguments)


def test_shapes_mostly_take_turns_and_boards_do_not_shrink():
    defaults = Contents(Style(), levels=None, shapes=None, algorithm=None, outlines=[], own={})
    made, _ = defaults.puzzles(Pagination(parse_trim("8.5x11"), 40, 1), seed=3)
    boards = [puzzle.maze.board for puzzle in made]
    assert sum(one.shape == other.shape for one, other in pairwise(boards)) <= 4
    assert all(one.cell_count < 1.5 * other.cell_count for one, other in pairwise(boards))


def test_a_board_that_runs_out_of_mazes_is_refused():
    assert len({puzzle.maze for puzzle in puzzles([Square(2, 2)] * 4, "kruskal", 1)}) == 4
    with pytest.raises(SpanmazeError, match="too few different mazes"):
        puzzles([Square(2, 2)] * 5, "kruskal", 1)
