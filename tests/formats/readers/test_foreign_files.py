"""Files as other people type and save them."""

import io
import json
import sys

import numpy as np
import pytest

from spanmaze import SpanmazeError, Square, generate, load
from spanmaze.formats import reading

BLOCKS = "#######\n#S#   #\n# # # #\n#   #G#\n#######\n"
POSTS = "+--+--+--+\n|S |     |\n+  +  +  +\n|     | G|\n+--+--+--+\n"
BOXES = "┌─┬───┐\n│S│   │\n│ ╵ ╷ │\n│   │G│\n└───┴─┘\n"
MATRIX = "".join(",".join(row) + "\n" for row in BLOCKS.replace("#", "1").replace(" ", "0").split())
LISTS = str([row.split(",") for row in MATRIX.split()])
GAPS = "+ +-+-+\n|     |\n+-+ + +\n|   | |\n+-+-+ +\n"
TERRAIN = "type octile\nheight 2\nwidth 3\nmap\n.GS\n@TW\n"


def read(text):
    return reading.read(text.encode())


def spelt(text, old, new):
    return text.translate(str.maketrans(old, new))


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


@pytest.mark.parametrize("text, moves", [(BLOCKS, 10), (MATRIX, 10), (POSTS, 5), (BOXES, 5)])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").lower().encode(),
        lambda text: text.replace("\n", "  \n\n").encode(),
        lambda text: f"# My maze\n\n```text\n{text}```\nGood luck!".encode(),
        lambda text: f"5 7\n{text}".encode(),
        lambda text: "".join(f"\t{row}\n" for row in text.splitlines()).encode(),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(text, moves, saved):
    maze = reading.read(saved(text))
    assert maze == read(text) and len(maze.solve()) - 1 == moves


@pytest.mark.parametrize(
    "text, plain",
    [
        *((spelt(BLOCKS, "# ", pair), BLOCKS) for pair in ("% ", "@.", "* ", "█ ", "X.", "10")),
        *((spelt(BLOCKS, "SG", pair), BLOCKS) for pair in ("SE", "sf", "AB", "AF", "PG", "ex", "P.")),
        *((MATRIX.replace(",", between), BLOCKS) for between in (";", "\t", " ", ", ", "|")),
        ("\n".join(map(" ".join, spelt(BLOCKS, " ", ".").split())), BLOCKS),
        (spelt(BLOCKS, " ", "*"), BLOCKS),
        *((text, BLOCKS) for text in (LISTS, f"My maze\n```js\nconst maze = {LISTS};\nstart = [1, 1]\n```")),
        *((f"m = {quote}\n{BLOCKS}{quote};\n", BLOCKS) for quote in ("`", '"' * 3, "'" * 3)),
        (str([[row] for row in BLOCKS.splitlines()]), BLOCKS),
        ("maze = [\n" + "".join(f'    "{row}",\n' for row in BLOCKS.splitlines()) + "]\n", BLOCKS),
        ("int maze[5][7] = {\n" + "".join(f"  {{{row}}},\n" for row in MATRIX.split()) + "};\n", BLOCKS),
        ('# Exported: 2020-01-02\n# Source: a game\n""\n' + MATRIX, BLOCKS),
        ("int maze[4][2] = {{1, 0}, {1, 0},\n  {0, 0}, {1, 0}};", "10\n10\n00\n10\n"),
        ("2\n2\n10\n10\n", "10\n10\n"),
        ("1.0,0.0\n1.0,0.0\n", "10\n10\n"),
        (",0,1,2\n0,1,0,1\n1,1,0,1\n", "101\n101\n"),
        (spelt(POSTS, "+", "o"), POSTS),
        *((spelt(BOXES, "┌─┬┐│└┴┘", kind), POSTS) for kind in ("┏━┳┓┃┗┻┛", "╔═╦╗║╚╩╝", "╭─┬╮│╰┴╯")),
        ("╷ ╶───┐\n├─╴ ╷ │\n└───┘ ╵\n", GAPS),
        ("   _ _\n|_    |\n|_ _| |\n", GAPS),
        ("".join(f"> {row}\n" for row in GAPS.splitlines()), GAPS),
    ],
)
def test_other_spellings_are_the_same_maze(text, plain):
    assert read(text) == read(plain)


def test_a_run_of_floor_is_one_gap_and_a_short_row_ends_in_floor():
    maze = read("#   ##\n#    #\n#\n######\n")
    assert (maze.start, maze.goals) == ((2, 5), ((0, 2),))


def test_an_arrow_says_which_gap_is_the_start():
    assert read("  +-+-+\n→     |\n  +-+ +\n  |    \n  +-+-+\n").solve() == [(0, 0), (0, 1), (1, 1)]


def test_the_route_ends_at_the_nearest_goal():
    assert read("#######\n#G  SG#\n#######").solve() == [(1, 4), (1, 5)]


def test_a_sealed_cell_is_still_a_cell():
    report = read("o---o---o---o\n| S   G |   |\no---o---o---o\n").inspect()
    assert (report.cells, report.regions) == (3, 2)


@pytest.mark.parametrize("format", ["json", "tmx"])
def test_a_saved_maze_may_keep_the_fence_that_it_was_copied_with(format):
    saved = generate(Square(4, 3), seed=1).render(format).decode()
    assert read(f"```{format}\n{saved}```\n") == read(f"```\n{saved}```\n") == read(saved)


def test_moving_ai_letters_are_terrain():
    maze = read(TERRAIN)
    assert maze.to_tiles().tolist() == [[0, 0, 0], [1, 1, 1]] and maze.start is None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("dtype", ["?", "u1", ">i4", "f2"])
def test_an_array_may_hold_any_type_of_number(dtype):
    assert reading.read(npy(np.array([[1, 0], [1, 0]], dtype))) == read("10\n10\n")


def test_an_array_of_connections_is_read_as_cells():
    maze = generate(Square(4, 3), seed=1)
    assert reading.read(npy(maze.to_connections())) == maze


@pytest.mark.parametrize(
    "content, cause",
    [
        ("", "empty"),
        ("It was a dark night.\nNobody came.\n" * 20, "not read as a maze"),
        ("##########\n# Title  #\n##########\n", "'T' on line 2"),
        ("def f(x):\n    return x * 2  # twice\n\nprint(f(1))\n", "not read as a maze"),
        ("+--+-----+\n|  |     |\n+--+-----+\n|  |     |\n+--+-----+\n", "table"),
        ("┌───┬───┐\n│ A │ B │\n└───┴───┘\n", "table"),
        ("| name | age |\n|------|-----|\n| Lee  |  41 |\n| Kim  |  29 |\n", "not read as a maze"),
        ("1,0,1\n0,7,1\n1,1,0\n", "'7' on line 2"),
        ("1,0,1\n0,0,1\n1,NaN,0\n", "'NaN' on line 3"),
        ("#S###\n#   #\n###Exit###\n", "'i' on line 3"),
        ("smoker,married\n1,0\n0,1\n", "names"),
        ("1,0,1\n0,,1\n1,1,0\n", "empty entry"),
        ("1,0,1\n0,0,1\n1,1\n", "line 3 has 2"),
        (BLOCKS + "\n" + BLOCKS, "line 6 is empty"),
        (spelt(POSTS + "\n" + POSTS, "SG", "  "), "line 6 is empty"),
        *((text, "line . is empty") for text in (GAPS + "\n-----", "-------\n\n" + GAPS)),
        *((text, "one list of rows") for text in ("[[1, 0]]\n[[0, 1]]", "[[[1, 0]], [[0, 1]]]", "[[1, 0], [0, 1],")),
        ("maze = [\n[1, 0, 1],\n[0, 0, 1],\n[1, 1],\n]", "line 4 has 2"),
        (GAPS + "3X2 CELLS; START 0,1; GOAL 1,1", "note on line 6"),
        (BLOCKS.replace("G", "S"), "2 starts"),
        (BLOCKS.replace("G", "B"), "marks B, S"),
        ("#######\n#S * *#\n#   G #\n#######\n", r"'\*' on line 2"),
        (POSTS.replace("+  +  +", "+- +  +"), "no whole wall"),
        (POSTS.replace("|S |", "|S  |"), "not read as a maze"),
        (TERRAIN.replace("height 2", "height 3"), "header"),
        ("<html><body>#</body></html>", "HTML"),
        ('<map width="2"', "damaged"),
        ("%PDF-1.4", "PDF"),
        (b"\x00\xff\x80" * 9, "UTF-8"),
        (npy(np.array([{}])), "Python objects"),
        (npy(np.eye(3))[:-8], "damaged"),
        (npy(np.eye(3) / 2), "whole numbers"),
    ],
)
def test_what_is_no_maze_is_refused_with_the_reason(content, cause):
    with pytest.raises(SpanmazeError, match=cause):
        reading.read(content if isinstance(content, bytes) else content.encode())


def test_only_our_own_json_may_pass_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 20)
    maze = generate(Square(4, 3), seed=1)
    maze.save(tmp_path / "maze.json")
    maze.save(tmp_path / "maze.txt")
    assert load(tmp_path / "maze.json") == maze
    with pytest.raises(SpanmazeError, match="limit"):
        load(tmp_path / "maze.txt")


def test_a_dash_is_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BLOCKS.encode())))
    assert json.loads(run("inspect", "-", "--json").out)["solution_moves"] == 10


def test_without_ends_inspect_reports_and_solve_asks(run, refused, tmp_path):
    (tmp_path / "a.map").write_text(TERRAIN)
    assert json.loads(run("inspect", "a.map", "--json").out)["cells"] == 3
    assert "--start" in refused("solve", "a.map")
    assert "inside a wall" in refused("solve", "a.map", "--start", "1,0", "--goal", "0,0")


def test_convert_widens_the_corridors(run, tmp_path):
    (tmp_path / "a.txt").write_text(POSTS)
    run("convert", "a.txt", "--corridor", 2, "-o", "a.npy")
    assert np.load(tmp_path / "a.npy").shape == (7, 10)
