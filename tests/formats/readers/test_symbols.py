"""Which symbol is a wall, a mark or a drawn solution, and the options that say so."""

import io
import json

import numpy as np
import pytest

from spanmaze import SpanmazeError, Square, generate, load
from spanmaze.formats import reading

MARKED = "#######\n#S#   #\n# # # #\n#   #G#\n#######\n"
GAPS = "# #####\n# #   #\n# # # #\n#   # #\n##### #\n"


def read(text, **legend):
    return reading.read(text.encode(), **legend)


def spelt(text, symbols, between=""):
    """The text with other symbols for wall, floor, start and goal."""
    table = dict(zip("# SG", symbols, strict=False))
    return "".join(between.join(table.get(each, each) for each in row) + "\n" for row in text.splitlines())


@pytest.mark.parametrize("symbols", ["0 ", "XO", "OX", "21", "+ ", ". ", "#-", "WP", "TF", "#0", "ox", "🧱🟩", "1 "])
def test_of_two_symbols_the_borders_is_the_wall(symbols):
    assert read(spelt(GAPS, symbols)) == read(GAPS)
    assert read(spelt(MARKED, symbols)) == read(MARKED)


@pytest.mark.parametrize("symbols", [("255", "0"), ("-1", "0"), ("True", "False"), ("2", "1"), ("W", ""), ("1", "")])
@pytest.mark.parametrize("between", [",", ";", "\t", ", "])
def test_an_entry_may_be_any_number_or_be_empty(symbols, between):
    assert read(spelt(GAPS, symbols, between)) == read(GAPS)


@pytest.mark.parametrize("text", [spelt(GAPS, "01"), spelt(MARKED, "01", ","), spelt(GAPS, ".#")])
def test_a_maze_that_is_closed_only_in_reverse_is_a_question(text):
    with pytest.raises(SpanmazeError, match=r"--wall .* or --wall"):
        read(text)
    assert read(text, wall=text[0]).inspect().perfect


def test_an_open_field_has_1_for_a_wall():
    assert read("00000\n01010\n00000\n").board.cell_count == 13


@pytest.mark.parametrize(
    "text, legend",
    [
        (spelt(MARKED, "0123"), {"wall": 0, "marks": (2, 3)}),
        (spelt(MARKED, "1023", " "), {"marks": "2,3"}),
        (spelt(MARKED, "10mc", " ").replace("1", "4", 3), {"wall": "1,4", "marks": "m,c"}),
        (spelt(MARKED, ["10", "7", "-2", "99"], ","), {"wall": [10], "marks": [-2, 99]}),
        ("5 7\n1 1\n3 5\n" + spelt(MARKED, "10mc", " "), {"marks": "m,c"}),
        ("5x7# .12\n" + spelt(MARKED, "# 12"), {"marks": "1,2"}),
        (spelt(MARKED, "# GS"), {"marks": "G,S"}),
    ],
)
def test_a_legend_settles_any_grid(text, legend):
    assert read(text, **legend) == read(MARKED)


def test_a_legend_settles_an_array():
    np.save(file := io.BytesIO(), np.array([[int(each) for each in row] for row in spelt(MARKED, "0123").split()]) * 50)
    assert reading.read(file.getvalue(), wall=0, marks=(100, 150)) == read(MARKED)


def test_marks_serve_a_line_drawing_too():
    assert read("+-+-+\n|1 2|\n+-+-+\n", marks="2,1").solve() == [(0, 1), (0, 0)]


def test_letters_can_be_declared_no_marks():
    assert read("#####\n#SEB#\n#####\n", wall="#", marks="none").start is None


@pytest.mark.parametrize("times", [2, 3])
@pytest.mark.parametrize("plain", [GAPS, MARKED])
def test_a_tile_may_be_several_characters_wide(plain, times):
    wide = spelt(plain, ["█" * times, " " * times, "S".ljust(times), "G" * times])
    assert read(wide.replace("GG", "G ")) == read(plain)


@pytest.mark.parametrize("trail", "+X*.o")
def test_a_drawn_solution_is_floor(trail):
    solved = "#########\n#S#***  #\n#*#*#*# #\n#***#E# #\n#########\n"
    assert read(solved.replace("*", trail)) == read(solved.replace("*", " "))


def test_one_x_between_a_start_and_an_end_is_a_solution():
    assert read("######\n#SXE #\n######\n").goals == ((1, 3),)


@pytest.mark.parametrize(
    "text, ends",
    [
        ("#####\n#S  #\n### #\n", ((1, 1), ((2, 3),))),
        ("#####\n#G  #\n### #\n", ((2, 3), ((1, 1),))),
        ("# ###\n#S  #\n### #\n", ((1, 1), ((2, 3),))),
        ("#S###\n#   #\n### #\n", ((0, 1), ((2, 3),))),
        ("+-+-+\n|S  |\n+-+ +\n", ((0, 0), ((0, 1),))),
        ("#### ##\n#S    #\n#### ##\n", ((1, 1), ())),
    ],
)
def test_one_mark_and_one_gap_are_the_ends(text, ends):
    assert (read(text).start, read(text).goals) == ends


def test_a_pacman_ghost_is_no_goal():
    assert read("%%%%%%%%\n%P.Go..%\n%%%%%%%%\n").goals == ()
    assert read("%%%%%%%%\n%P G G.%\n%%%%%%%%\n").goals == ((1, 6),)


@pytest.mark.parametrize(
    "text, legend, cause",
    [
        ("######\n#S   #\n#----#\n#   G#\n######\n", {}, "'-' on line 3.*--wall"),
        ("#######\n#S X  #\n#  X E#\n#######\n", {}, "'X' on line 2"),
        ("########\n#P  G..#\n########\n", {}, "goal or a ghost"),
        ("SFFF\nFHFH\nFFFH\nHFFG\n", {}, "--wall"),
        (spelt(MARKED, "1023"), {}, "'2' on line 2.*--marks"),
        (MARKED, {"wall": "1"}, "no 1, which --wall names"),
        (MARKED, {"wall": "##"}, "not one character"),
        (MARKED, {"wall": 1.5}, "wall must be a string or a whole number"),
        (MARKED, {"wall": ""}, "characters or whole numbers"),
        (MARKED, {"marks": "S,E"}, "no 'E', which --marks names"),
        (MARKED, {"marks": "S"}, "two different symbols"),
        (MARKED, {"wall": "#", "marks": "#,G"}, "both"),
    ],
)
def test_a_second_reading_or_a_wrong_legend_is_refused(text, legend, cause):
    with pytest.raises(SpanmazeError, match=cause):
        read(text, **legend)


@pytest.mark.parametrize("format", ["json", "png", "svg", "movingai"])
@pytest.mark.parametrize("option", ["wall", "marks"])
def test_a_legend_is_refused_where_it_means_nothing(format, option):
    with pytest.raises(SpanmazeError, match=f"--{option} .* means nothing"):
        reading.read(generate(Square(3, 3), seed=1).render(format), **{option: "2,3"})


def test_every_command_that_reads_takes_a_legend(run, tmp_path):
    (tmp_path / "a.txt").write_text(spelt(MARKED, "0123"))
    legend = ("--wall", "0", "--marks", "2,3")
    assert json.loads(run("inspect", "a.txt", *legend, "--json").out)["solution_moves"] == 10
    assert run("solve", "a.txt", *legend).out.count(".") == 9
    assert run("convert", "a.txt", *legend).out == MARKED
    assert load(tmp_path / "a.txt", wall=0, marks=(2, 3)) == read(MARKED)


@pytest.mark.parametrize("command", ["solve", "convert"])
def test_a_command_never_writes_over_its_input(command, refused, tmp_path):
    (tmp_path / "a.txt").write_text(MARKED)
    assert "same file" in refused(command, "a.txt", "-o", "./a.txt")
    assert (tmp_path / "a.txt").read_text() == MARKED
