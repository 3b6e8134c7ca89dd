"""`spanmaze check`, and `spanmaze lab` with a function."""

import json
from pathlib import Path

import pytest

from spanmaze.classroom import apart

RIGHT, WRONG = (Path(__file__).with_name(name) for name in ("right_code.py", "wrong_code.py"))
IMPATIENT = "from spanmaze.classroom import guard; guard.SECONDS = 0.4; "


@pytest.fixture
def checked(run, tmp_path):
    """The JSON for the function `f` of this source. The exit status must agree with it."""

    def checked(source):
        (tmp_path / "mine.py").write_text(source)
        status, out, _ = run("check", "mine.py:f", "--json")
        found = json.loads(out)
        assert status == (0 if found["ok"] else 1)
        return found

    return checked


def test_right_code_exits_with_0_and_wrong_code_with_1_and_a_picture(run, tmp_path):
    assert run("check", f"{RIGHT}:bfs", "--solver").status == 0
    status, out, _ = run("check", f"{WRONG}:no_find", "-o", "case.svg")
    assert status == 1 and out.startswith("Wrong: no_find") and "+-------+" in out and (tmp_path / "case.svg").exists()


def test_the_json_is_alone_on_standard_output_and_its_fields_are_in_the_manual(checked, tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit")  # it must not hide the library
    found = checked("import os, random\nprint('hello')\nos.write(1, b'hello')\nf = lambda board, rng: print(1) or []")
    assert (found["kind"], found["case"]["cells"], found["printed"]) == ("unreached", [[0, 1]], "1")
    manual = (Path(__file__).parents[2] / "docs/own-code.md").read_text("utf-8")
    assert [name for name in (*found, *found["case"]) if f"`{name}`" not in manual] == []


def test_a_file_may_check_itself_on_import(checked):
    assert checked(f"{RIGHT.read_text()}\nimport spanmaze\nf = kruskal\nassert spanmaze.check_generator(f)")["ok"]


@pytest.mark.parametrize(
    "source, words",
    [
        ("def f(:", "mine.py, line 1 (def f(:): SyntaxError"),
        ("import spanmaze\nspanmaze.Square(0, 0)", "failed on import, at mine.py, line 2"),
        ("exit()", "tried to end the program"),
        ("size = input()", "nobody is there to type"),
        ("x = 1\nwhile x:\n    print(x)", "does not end on import"),
        ("import os\nos._exit(0)", "made Python quit"),
    ],
)
def test_a_file_that_fails_to_load_is_wrong(checked, monkeypatch, source, words):
    monkeypatch.setattr(apart, "_SERVE", IMPATIENT + apart._SERVE)
    found = checked(source)
    assert not found["ok"] and words in found["sentence"]


def test_an_endless_loop_inside_one_call_into_c_is_stopped(checked, monkeypatch):
    monkeypatch.setattr(apart, "_SERVE", "from spanmaze.classroom import apart; apart.SILENCE = 2; " + apart._SERVE)
    found = checked("import itertools\ndef f(board, rng):\n    return sum(itertools.count())")
    assert (found["kind"], found["place"]["line"]) == ("endless", 3)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["missing.py:f"], "no Python file"),
        (["kruskal"], "FILE.py:FUNCTION"),
        ([f"{RIGHT}:eller"], "It defines join, kruskal"),
        ([f"{RIGHT}:prim", "--like", "eller"], "Choose from"),
        ([f"{RIGHT}:bfs", "--solver", "--like", "prim"], "not solvers"),
        ([f"{RIGHT}:prim", "-o", "case.pdf"], "SVG or PNG"),
    ],
)
def test_a_bad_command_is_refused(refused, arguments, cause):
    assert cause in refused("check", *arguments)


def test_the_lab_times_a_function_beside_ours_and_says_what_it_does_not_count(run, tmp_path):
    status, out, _ = run("lab", f"{RIGHT}:relabel", "--budget", 0.05, "--json", "-o", "chart.svg")
    *ours, own = json.loads(out)["variants"]
    assert (status, len(ours), own["name"], own["label"]) == (0, 7, "own", "relabel")
    assert own["points"][0]["operations"] is None and own["points"][0]["seconds"] > 0
    assert "operations are not counted" in (tmp_path / "chart.svg").read_text()
    assert "Yours\n  relabel" in run("lab", f"{RIGHT}:relabel", "--budget", 0.01).out


@pytest.mark.parametrize("name, words", [("no_find", "closed this loop"), ("yields_for_ever", "does not end")])
def test_the_lab_reports_wrong_code_and_draws_no_chart(run, tmp_path, name, words):
    status, out, _ = run("lab", f"{WRONG}:{name}", "-o", "chart.svg")
    assert status == 1 and words in out and not (tmp_path / "chart.svg").exists()
