import json
import re

import pytest
from oracles import random_walls

from spanmaze import Square, __version__, generate, load
from spanmaze.cli import COMMANDS


def test_a_drawn_seed_is_told_and_makes_the_same_maze(run):
    status, out, err = run("make")
    assert status == 0
    assert run("make", "--seed", re.search(r"\d+", err)[0]) == (0, out, "")


@pytest.mark.parametrize("size, board", [("20X12", Square(20, 12)), ("20×12", Square(20, 12)), ("20", Square(20, 20))])
def test_sizes_as_people_type_them(run, size, board):
    assert run("make", size, "-a", "Prim", "--seed", 7).out == f"{generate(board, 'prim', 7)}\n"


def test_several_files_hold_one_maze(run, tmp_path):
    run("make", "9x5", "--format", "ascii", "-o", "a.json", "-o", "a.TXT", "-o", "a.svg")
    maze = load(tmp_path / "a.json")
    assert (tmp_path / "a.TXT").read_bytes() == maze.render("ascii")
    assert (tmp_path / "a.svg").read_bytes() == maze.render("svg")


def test_printed_heat_only_adds_colour(run):
    colored = run("make", "6x4", "--seed", 1, "--heat").out
    assert "\x1b[" in colored and re.sub("\x1b.*?m", "", colored) == run("make", "6x4", "--seed", 1).out


def test_solve_inspect_and_convert_read_what_make_wrote(run):
    run("make", "9x5", "--seed", 1, "-o", "a.json")
    solved = run("make", "9x5", "--seed", 1, "--solution").out
    assert run("solve", "a.json").out == run("convert", "a.json", "--solution").out == solved
    report = json.loads(run("inspect", "a.json", "--json").out)
    assert (report["rows"], report["columns"], report["perfect"], report["unique_solution"]) == (5, 9, True, True)
    assert "exactly one" in run("inspect", "a.json").out


def test_solve_exits_with_1_when_there_is_no_route(run):
    random_walls(5, 5, 0, share=0).save("sealed.json")
    assert run("solve", "sealed.json").status == 1


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("make 0", "at least 1"),
        ("make 5x-2", "at least 1"),
        ("make -5x2", "negative"),
        ("make 20by12", "not a size"),
        ("make 9000000x9000000", "GB"),
        ("make 3000 --cell-size 900 -o a.png", "GB"),
        ("make -a eller", "kruskal, prim, prim-weighted"),
        ("make -o a.svg -o a.doc", ".svg, .png"),
        ("make -o a.svg -o nowhere/a.png", "no folder"),
        ("make --format ascii -o a.png", ".txt"),
        ("make --heat -o a.txt", "picture"),
        ("make --start 12,0", "off the"),
        ("make --goal 3", "not a position"),
        ("make --seed -1", "seed must be a whole number from 0"),
        ("make --wall-color blurple -o a.svg", "not a colour"),
        ("make --wall-width 9 --cell-size 9 -o a.svg", "wall width"),
        ("make --sed 1", "--seed"),
        ("solve missing.json", "No such file"),
        ("mkae", "unknown command"),
    ],
)
def test_bad_input_gets_one_line(refused, arguments, cause):
    assert cause in refused(*arguments.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples(run, name):
    assert f"spanmaze {name}" in run(name, "--help").out.partition("Examples:")[2]


def test_version(run):
    assert run("--version").out == f"spanmaze {__version__}\n"
