"""Books in other languages, and with the user's own mazes."""

import re
from itertools import product
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from pdfplumber.utils import get_bbox_overlap, obj_to_bbox, objects_to_bbox

import spanmaze
from spanmaze import SpanmazeError, Square, generate
from spanmaze.base.phrases import MODEL
from spanmaze.book import make_book, saving


def test_a_hebrew_book_has_no_english_and_is_bound_on_the_right(tmp_path):
    make_book(tmp_path / "book.pdf", 2, level="first", language="he", author="דנה לוי", seed=1)
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        assert not any(re.search("[A-Za-z]", page.extract_text()) for page in pdf.pages)
        assert pdf.metadata["Author"] == "דנה לוי" and "דנה לוי"[::-1] in pdf.pages[0].extract_text()
        assert pdf.doc.catalog["Lang"] == b"he" and pdf.doc.catalog["ViewerPreferences"]["Direction"].name == "R2L"
        third, fourth, answers = (page.extract_words() for page in pdf.pages[2:5])
    assert (third[-1]["text"], third[-1]["x0"]) == ("3", pytest.approx(36, abs=0.1))
    assert (fourth[-1]["text"], fourth[-1]["x1"]) == ("4", pytest.approx(612 - 36, abs=0.1))
    assert max(word["x1"] for word in third) == pytest.approx(612 - 45, abs=0.1)
    assert re.findall(r"\d", "".join(word["text"] for word in answers)) == list("42315")


def test_a_file_of_phrases_is_a_language(tmp_path):
    (tmp_path / "fr.toml").write_text(MODEL.read_text().replace("Maze {", "Dédale {"), "utf-8")
    make_book(tmp_path / "book.pdf", 1, level="first", language=tmp_path / "fr.toml")
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        assert pdf.pages[2].extract_text().startswith("Dédale 1")


@pytest.mark.parametrize("look, language", [("walls", "en"), ("tubes", "he")])
def test_own_mazes_of_any_kind_keep_their_order_and_the_print_rules(tmp_path, look, language):
    mazes = [
        generate(Square(8, 8), seed=1, floors=3),
        generate(Square(9, 9), seed=1, weave=0.5, loops=0.3),
        generate(spanmaze.Circle(4), seed=1),
        generate(Square(20, 5), seed=1, start=(2, 0), goal=(2, 9)),
    ]
    book = make_book(tmp_path / "book.pdf", mazes=mazes, look=look, language=language, seed=1)
    assert list(book.puzzles) == mazes
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        assert "Only one way" not in pdf.pages[1].extract_text()
        assert min(letter["size"] for letter in pdf.chars if letter["upright"]) >= 6.999
        for thing in (thing for page in pdf.pages for thing in page.curves + page.lines + page.rects + page.chars):
            assert thing["x0"] > 34 and thing["x1"] < 612 - 34 and thing["top"] > 34 and thing["bottom"] < 792 - 34
            assert np.size(thing["stroking_color" if thing.get("stroke") else "non_stroking_color"]) == 1


def test_the_words_at_ends_close_together_keep_off_each_other_and_off_the_marks(tmp_path):
    mazes = [generate(Square(20, 20), seed=1, start=(0, 2), goal=(0, column)) for column in (4, 5, 7, 16)]
    make_book(tmp_path / "book.pdf", mazes=mazes, seed=1)
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        for page in pdf.pages[2:6]:
            start, finish = (page.search(word)[0] for word in ("START", "FINISH"))
            marks = [curve for curve in page.curves if curve["fill"]]
            assert len(marks) == 2
            for word, other in product((start, finish), (start, finish, *marks)):
                assert word is other or not get_bbox_overlap(obj_to_bbox(word), obj_to_bbox(other))


def test_the_answer_to_a_wide_maze_lies_sideways_and_a_word_is_tinted_on_every_floor(tmp_path):
    mazes = [generate(Square(30, 4), seed=1), generate(spanmaze.board(16, word="Al"), seed=1, floors=2)]
    make_book(tmp_path / "book.pdf", mazes=mazes, seed=1)
    with pdfplumber.open(tmp_path / "book.pdf") as pdf:
        quarter = pdf.pages[4].within_bbox((45, 80, 310, 400))
        left, top, right, bottom = objects_to_bbox(quarter.lines + quarter.curves)
        tint = [each for each in pdf.pages[3].rects + pdf.pages[3].curves if each["non_stroking_color"] == 0.882]
        sides = pdf.pages[3].lines
    assert bottom - top > 295 and right - left < 50
    assert objects_to_bbox(tint)[3] == pytest.approx(max(side["bottom"] for side in sides), abs=0.1)


def test_a_maze_that_cannot_go_in_is_refused_by_name(refused):
    generate(Square(5, 5), seed=1).save("a.json")
    generate(Square(45, 45), seed=1).save("big.json")
    spanmaze.Maze(Square(2, 1), np.array([False]), (0, 0), ((0, 1),)).save("shut.json")
    spanmaze.Maze(Square(2, 1), np.array([True])).save("bare.json")
    assert "same maze" in refused("book", "a.json", "a.json", "-o", "b.pdf")
    assert "shut.json has no route" in refused("book", "shut.json", "-o", "b.pdf")
    assert "bare.json needs a start" in refused("book", "bare.json", "-o", "b.pdf")
    assert re.search("big.json.*Use --trim 8x10", refused("book", "big.json", "--trim", "6x9", "-o", "b.pdf"))


def test_a_saved_puzzle_never_replaces_an_input(refused):
    generate(Square(5, 5), seed=1).save("maze-001.json")
    assert "same file as the input" in refused("book", "maze-001.json", "-n", 2, "--save", ".", "-o", "b.pdf")


def test_a_failed_write_leaves_the_old_book_and_no_new_folder(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError("No space left on device")

    (tmp_path / "book.pdf").write_text("old")
    monkeypatch.setattr(saving.os, "fsync", full)
    with pytest.raises(SpanmazeError, match="No space"):
        make_book(tmp_path / "book.pdf", 1, level="first", save=tmp_path / "saved")
    assert [(Path(file).name, file.read_text()) for file in tmp_path.iterdir()] == [("book.pdf", "old")]
