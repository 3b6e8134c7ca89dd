"""A user's generator or solver works wherever a built-in name does."""

import inspect
import json
from pathlib import Path

import networkx as nx
import pytest

import spanmaze
from spanmaze import Circle, Hex, Maze, Recipe, SpanmazeError, Square, generate
from spanmaze.formats.reading import read


def labels(board, rng):
    label = {cell: cell for cell in board.cells}
    rng.shuffle(board.walls)
    while board.walls:
        a, b = board.walls.pop()
        if (old := label[a]) != label[b]:
            label.update({cell: label[b] for cell in label if label[cell] == old})
            yield b, a


def paths(maze):
    queue = [[maze.start]]
    for path in queue:
        yield path[-1]
        if path[-1] in maze.goals:
            return path
        queue += [[*path, cell] for cell in maze.neighbors(path[-1]) if cell not in path]
    return None


@pytest.mark.parametrize(
    "board", [Square(1, 1), Square(5, 3), Hex(4, 4), Circle(3), spanmaze.board(24, word="O")], ids=str
)
def test_they_work_on_every_board_and_leave_it_whole(board):
    maze = generate(board, labels, seed=7)
    assert nx.is_tree(maze.to_networkx()) and maze == generate(board, labels, seed=7)
    assert len(board.walls) == board.wall_count
    assert maze.solve(algorithm=paths) == nx.shortest_path(maze.to_networkx(), maze.start, maze.goals[0])


def test_the_options_of_a_recipe_apply():
    assert generate(Square(6, 6), labels, 1, loops=1).inspect().loops > 0
    easy, hard = (generate(Square(6, 6), labels, 1, difficulty=level).inspect() for level in ("easy", "hard"))
    assert easy.difficulty < hard.difficulty


def test_a_saved_maze_holds_no_code_and_a_file_can_name_none(tmp_path, monkeypatch):
    maze = generate(Square(4, 3), labels, seed=7)
    saved = json.loads(maze.render("json"))
    assert saved["recipe"] is None and read(maze.render("json")) == maze == read(maze.render("svg"))
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text("open('ran', 'w')")
    for load in (
        lambda: read(json.dumps(saved | {"recipe": {"algorithm": "mine.py:f", "seed": 1}}).encode()),
        lambda: generate(maze.board, "mine.py:f"),
        lambda: maze.solve(algorithm="mine.py:f"),
    ):
        with pytest.raises(SpanmazeError, match="unknown"):
            load()
    assert not Path("ran").exists()


def test_a_trace_shows_the_loop_as_it_closes_and_the_cells_left_out():
    def round_the_block(board, rng):
        return [((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 1), (1, 0)), ((1, 0), (0, 0))]

    assert str(spanmaze.trace(Recipe(Square(3, 2), round_the_block, 1))[-4:]).splitlines() == [
        "open (0, 0) | (1, 0)",
        "loop (0, 0) | (1, 0)",
        "cut off (0, 2)",
        "cut off (1, 2)",
    ]


BEND = Maze(Square(2, 2), [True, True, True, False], (1, 0), ((1, 1),))


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ([(1, 0), (1, 1)], "through a wall"),
        ([(1, 0), (0, 1), (1, 1)], "not neighbours"),
        ([(1, 1), (0, 1), (0, 0), (1, 0)], "backwards"),
        ([(1, 0), (0, 0)], "not a goal"),
        ([(1, 0), (5, 5)], "no cell"),
        (3, "list of cells"),
    ],
)
def test_what_is_no_route_is_refused(route, cause):
    with pytest.raises(SpanmazeError, match=cause):
        BEND.solve(algorithm=lambda maze: route)


@pytest.mark.parametrize("format", ["text", "blocks", "svg", "png", "pdf", "json", "tmj"])
def test_a_given_walk_is_drawn_in_place_of_the_shortest(format):
    maze = generate(Square(6, 5), seed=2)
    route, none, whole = maze.solve(), maze.render(format), maze.render(format, solution=True)
    assert maze.render(format, solution=route) == whole and maze.render(format, solution=[]) == none
    parts = [maze.render(format, solution=walk) for walk in (route[:3], route[:4] + route[2:1:-1])]
    assert len({none, whole, *parts}) == 4
    assert maze.render(format, solution=route[3:4])


def test_a_partial_walk_is_on_its_own_tiles_and_one_through_a_wall_is_refused():
    rows = BEND.render("blocks", solution=[(0, 0), (0, 1)]).decode().splitlines()
    assert rows[1] == "#...#" and "." not in "".join(rows[2:5])
    with pytest.raises(SpanmazeError, match="through a wall"):
        BEND.render("svg", solution=[(1, 0), (1, 1)])


def test_the_commands_load_a_function_from_a_file(run):
    Path("random.py").write_text("print('hello')\n" + inspect.getsource(labels) + inspect.getsource(paths))
    status, out, _ = run("make", "5x4", "-a", "random.py:labels", "--seed", 3, "--format", "json")
    assert status == 0 and read(out.encode()) == generate(Square(5, 4), labels, 3)
    Path("m.json").write_text(out)
    assert run("solve", "m.json", "-a", "random.py:paths").out == run("solve", "m.json").out


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def f(board, rng):\n    yield board.walls[999]\n", "line 2 (yield board.walls[999]): IndexError"),
        ("def f(board, rng)\n", "line 1"),
        ("def g(board, rng): ...\n", "It defines g"),
        ("def f(board, rng):\n    while True:\n        yield board.walls[0]\n", "does not end"),
        ("def f(board):\n    yield\n", "f(board, rng)"),
    ],
)
def test_a_mistake_in_the_file_is_one_line(refused, source, said):
    Path("mine.py").write_text(source)
    assert said in refused("make", "3x3", "-a", "mine.py:f", "-o", "maze.svg")


def test_solve_says_when_a_solver_does_worse_than_it_might(run):
    generate(Square(12, 6), seed=3, loops=1).save("m.json")
    assert "The shortest route has" in run("solve", "m.json", "-a", "dfs").err
    status, _, err = run("solve", "m.json", "-a", "wall-follower", "--start", "3,4")
    assert status == 1 and "island" in err and "there is one" in err
