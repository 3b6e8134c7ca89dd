"""What a teacher hands out or gets back must make sense away from the terminal."""

import json

import pytest

from spanmaze import check_generator
from spanmaze.classroom.steps import steps
from spanmaze.drawing import diagrams


@pytest.mark.parametrize("code", ["lost.py:generate", "mine.py:lost", "mine.py"])
def test_an_autograder_gets_an_object_when_the_code_is_missing(run, tmp_path, code):
    (tmp_path / "mine.py").write_text("def generate(board, rng): pass")
    status, out, err = run("check", code, "--json")
    verdict = json.loads(out)
    assert (status, verdict["ok"], verdict["kind"]) == (2, False, "command")
    assert err == f"error: {verdict['sentence']}\n"


@pytest.mark.parametrize("command", ["steps 3x3", "check mine.py:generate", "lab"])
@pytest.mark.parametrize("option", ["--weave", "--floors", "--endpoints", "--look", "--title", "--word", "--threads"])
def test_an_option_of_make_is_refused_with_a_reason(refused, command, option):
    assert f"has no {option}: " in refused(*command.split(), option, "2")


@pytest.mark.parametrize("source", [6, "2x2"])
def test_a_sheet_shows_the_name_that_is_its_seed(source):
    table = steps(source, seed="Dana Levi")
    assert b'seed "Dana Levi"' in table.render("md")
    assert table.steps == steps(source, seed=table.seed).steps
    assert b"seed 7" in steps(source, seed="7").render("md")


def test_a_saved_case_says_what_is_wrong_and_what_its_colours_mean(tmp_path):
    check_generator(lambda board, rng: board.walls).save(tmp_path / "case.svg")
    drawing = (tmp_path / "case.svg").read_text("utf-8").partition("</title>")[2]
    assert "removed the wall" in drawing
    assert "Blue is the loop." in drawing


def test_a_diagram_draws_letters_that_its_first_font_lacks():
    def drawn(words):
        text = diagrams.text(2, 15, words, "black")
        return diagrams.as_png(f'<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20">{text}</svg>')

    assert drawn("א") != drawn("ב")
