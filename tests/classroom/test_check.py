import json
import random
from functools import partial
from xml.etree import ElementTree

import pytest
from PIL import Image

from spanmaze import SpanmazeError
from spanmaze.classroom import exam
from spanmaze.classroom.cases import boards, mazes
from spanmaze.classroom.check import check_generator, check_solver

GENERATORS = ["kruskal", "relabel", "prim", "prim_by_scanning", "recursive", "backtracker", "aldous_broder", "wilson"]


@pytest.mark.parametrize("name", GENERATORS)
def test_a_right_generator_passes(code, name):
    verdict = check_generator(code[name])
    assert verdict and verdict.repeatable and verdict.case is None and verdict.passed > 300


@pytest.mark.parametrize(
    "name, shortest", [("bfs", True), ("dijkstra", True), ("every_route", True), ("dfs", False), ("mouse", False)]
)
def test_a_right_solver_passes_and_is_told_whether_its_routes_are_shortest(code, name, shortest):
    verdict = check_solver(code[name])
    assert verdict.ok and verdict.shortest is shortest
    assert ("not always the shortest" in verdict.sentence) != shortest


@pytest.mark.parametrize(
    "name, kind, words, board",
    [
        ("no_find", "loop", "this wall closed this loop", "2x2 square"),
        ("one_short", "unreached", "this cell was never reached", "2x1 square"),
        ("ten_columns", "unreached", "these cells were never reached", "40x30 square"),
        ("both_ways", "twice", "the same wall twice", "2x1 square"),
        ("four_ways", "answer", "no wall between them", "3x2 triangle"),
        ("no_yield", "answer", "write: yield a, b", "2x1 square"),
        ("yields_cells", "answer", "not two cells", "2x1 square"),
    ],
)
def test_a_wrong_generator_gets_its_sentence_and_its_smallest_board(code, name, kind, words, board):
    verdict = check_generator(code[name])
    assert (verdict.ok, verdict.kind, str(verdict.case.maze.board)) == (False, kind, f"{board} board")
    assert words in verdict.sentence and not any("global" in note for note in verdict.notes)


@pytest.mark.parametrize(
    "name, kind, words, cells",
    [
        ("through_walls", "wall", "goes through a wall", 2),
        ("backwards", "start", "it is backwards", 2),
        ("no_start", "start", "not at the start", 2),
        ("fixed_start", "start", "not at the start", 2),
        ("no_goal", "goal", "not a goal", 2),
        ("only_ends", "jump", "not neighbours", 3),
        ("first_goal", "missed", "gave None, though a route exists", 3),
        ("yields_route", "missed", "hand the route back with return", 1),
        ("says_true", "answer", "Return a list of cells", 1),
    ],
)
def test_a_wrong_solver_gets_its_sentence_and_its_smallest_maze(code, name, kind, words, cells):
    verdict = check_solver(code[name])
    assert (verdict.ok, verdict.kind, verdict.case.maze.board.cell_count) == (False, kind, cells)
    assert words in " ".join((verdict.sentence, *verdict.notes))


@pytest.mark.parametrize(
    "name, words",
    [
        ("key_error", "KeyError: (0, 0)"),
        ("empty_choice", "1x1 square board"),
        ("exits", "tried to end the program"),
        ("asks", "nobody is there to type"),
        ("bottomless", "RecursionError"),
    ],
)
def test_an_exception_shows_the_users_own_line(code, name, words):
    verdict = check_generator(code[name])
    assert verdict.kind == "error" and words in verdict.sentence
    assert verdict.place.code.endswith("# here") and f"wrong_code.py, line {verdict.place.line} (" in verdict.sentence


def test_only_what_the_failing_run_printed_is_shown(code, capsys):
    assert check_generator(code["key_error"]).printed == "starting on 2x1 square board"
    assert capsys.readouterr() == ("", "")


def test_a_function_of_the_other_kind_is_pointed_to_its_check(code):
    assert "--solver" in str(check_generator(code["no_rng"])) and "check_generator" in str(
        check_solver(code["kruskal"])
    )


def test_a_set_that_outlives_the_call_is_suspected(code):
    assert "default argument" in check_generator(code["remembers"]).notes[-1]


def test_the_random_module_and_an_unused_seed_pass_with_a_note(code):
    state, verdict = random.getstate(), check_generator(code["global_random"])
    assert verdict.ok and not verdict.repeatable and "same seed gave another maze" in verdict.notes[0]
    assert random.getstate() == state
    assert "Every seed gave the same maze" in check_generator(code["no_shuffle"]).notes[0]


def test_recursion_that_is_too_deep_only_on_a_large_board_passes_with_a_note(code):
    def snake(board, rng):
        def deeper(calls):
            return deeper(calls - 1) if calls else code["kruskal"](board, rng)

        return deeper(10**6 if len(board.cells) > 1000 else 10)

    verdict = check_generator(snake)
    assert verdict.ok and "40x30" in verdict.notes[0] and "recursion" in verdict.notes[0]


def test_slow_code_is_spared_the_large_boards(code, monkeypatch):
    monkeypatch.setattr(exam, "LONG", -1)
    monkeypatch.setattr(exam, "MARGIN", 0)
    verdict = check_generator(code["kruskal"])
    assert verdict.ok and "It is slow" in verdict.notes[0]


def test_lambdas_partials_and_our_own_solvers_can_be_checked(code):
    assert check_generator(partial(code["prim"], start=None)) and check_solver(lambda maze: maze.solve())


def test_the_cases_grow_and_hold_every_kind():
    sizes = [board.cell_count for board in boards()]
    assert sizes == sorted(sizes) and all(board.is_connected for board in boards())
    small = [maze for maze in mazes() if maze.board.cell_count == 9]
    assert any(maze.start in maze.goals for maze in small) and any(len(maze.goals) > 1 for maze in small)
    assert any(maze.solve() is None for maze in small) and any(maze.passages.all() for maze in small)


def test_a_loop_is_drawn_with_its_wall():
    assert check_generator(lambda board, rng: board.walls).drawing.splitlines()[1:] == [
        "+-------+-------+",
        "|               |",
        "|  0,0*****0,1  |",
        "|   *       *   |",
        "+   *   X   *   +",
        "|   *   X   *   |",
        "|  1,0**X**1,1  |",
        "|       X       |",
        "+-------X-------+",
        "Cells are row,column; * the loop; X the wall.",
    ]


@pytest.mark.parametrize("board", [board for board in boards() if board.wall_count >= board.cell_count], ids=str)
def test_a_case_on_any_board_shows_in_a_terminal_a_notebook_and_json(code, board, tmp_path):
    verdict = check_generator(lambda given, rng: given.walls if given == board else code["kruskal"](given, rng))
    assert verdict.case.maze.board == board and "X" in verdict.drawing.rsplit("\n", 1)[0]
    assert str(verdict).isascii() and max(map(len, verdict.drawing.splitlines())) < 80
    assert repr(verdict).startswith("<wrong: lambda removed") and "<img" in verdict._repr_html_()
    assert json.loads(json.dumps(verdict.to_dict()))["case"]["shape"] == board.shape
    verdict.save(tmp_path / "case.svg")
    ElementTree.parse(tmp_path / "case.svg")


def test_a_picture_needs_a_case_and_a_known_extension(code, tmp_path):
    wrong = check_solver(code["through_walls"])
    wrong.save(tmp_path / "case.png")
    Image.open(tmp_path / "case.png").close()
    with pytest.raises(SpanmazeError, match="SVG or PNG"):
        wrong.save(tmp_path / "case.pdf")
    with pytest.raises(SpanmazeError, match="no failing case"):
        check_generator(code["kruskal"]).save(tmp_path / "case.svg")
