import re

import pytest
from PIL import Image

import spanmaze
from spanmaze import Square


def test_the_seed_it_tells_makes_the_same_gif_from_python(run, tmp_path):
    status, out, err = run("replay", "4x3", "--start", "1,1", "-o", "race.GIF")
    assert (status, out) == (0, "")
    spanmaze.replay(Square(4, 3), "again.gif", seed=int(re.match(r"seed (\d+)", err)[1]), start=(1, 1))
    assert (tmp_path / "race.GIF").read_bytes() == (tmp_path / "again.gif").read_bytes()


def test_the_page_replays_kruskal_and_prim_by_default(run, tmp_path):
    assert run("replay", "--seed", 7, "-o", "race.html") == (0, "", "")
    assert (tmp_path / "race.html").read_bytes() == spanmaze.watch(Square(20, 12), ["kruskal", "prim"], 7).html.encode()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Add -o"),
        ("-o race.gif -o race.png", ".html or .gif"),
        ("-o race.gif -o missing/race.gif", "no folder"),
        ("101x2 -o race.gif", "100 across"),
        ("1000000x1000000 -o race.gif", "10,000 cells"),
        ("151 -o race.html", "22,500"),
        ("-a dijkstra -o race.gif", "unknown algorithm"),
        ("-a prim " * 5 + "-o race.gif", "from 1 to 4"),
        ("--loops 0.5 -o race.gif", "comes after"),
        ("-a bfs -o race.gif", "--solve"),
        ("-a prim -a wilson --solve bfs -o race.gif", "one -a"),
        ("--solve bfs 1000000x1000000 -o race.gif", "10,000 cells"),
        ("--goal 12,0 -o race.gif", "off the 20x12"),
    ],
)
def test_bad_input_is_refused_before_any_file_is_written(refused, arguments, cause):
    assert cause in refused("replay", *arguments.split())


def test_solvers_race_in_the_maze_that_make_gives_or_in_a_file(run, tmp_path):
    maze = spanmaze.generate(Square(6, 4), "prim", 7, loops=0.5)
    maze.save("maze.json")
    race = ("--solve", "bfs", "--solve", "dfs", "-o")
    assert run("replay", "6x4", "-a", "prim", "--seed", 7, "--loops", 0.5, *race, "a.html") == (0, "", "")
    assert run("replay", "maze.json", *race, "b.html") == (0, "", "")
    expected = spanmaze.watch(maze, ["bfs", "dfs"]).html.encode()
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes() == expected


def test_solvers_race_between_the_ends_that_make_would_choose(run, refused, tmp_path):
    ends = ("--endpoints", "farthest", "--closed")
    assert run("replay", "5x4", "--seed", 1, *ends, "--solve", "bfs", "-o", "race.html").status == 0
    maze = spanmaze.generate(Square(5, 4), seed=1, endpoints="farthest", closed=True)
    assert (tmp_path / "race.html").read_bytes() == spanmaze.watch(maze, "bfs").html.encode()
    assert "comes after that" in refused("replay", *ends, "-o", "race.html")


def test_panes_whose_floors_lie_side_by_side_go_one_above_another(run, tmp_path):
    run("replay", "3x4", "--floors", 2, "-a", "prim", "-o", "one.gif")
    run("replay", "3x4", "--floors", 2, "-o", "two.gif")
    with Image.open(tmp_path / "one.gif") as one, Image.open(tmp_path / "two.gif") as two:
        assert two.size == (one.width, 2 * one.height)


def test_a_mazes_file_needs_no_extension_and_hides_no_size(run):
    for name in "level", "3":
        spanmaze.generate(Square(3, 3), seed=1).save(name, "json")
    assert run("replay", "level", "--solve", "bfs", "-o", "a.html").status == 0
    assert run("replay", "3", "-a", "prim", "--seed", 1, "-o", "a.html").status == 0
