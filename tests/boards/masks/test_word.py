import re

import numpy as np
import pytest
from scipy import ndimage

import spanmaze
from spanmaze.base.fonts import DEFAULT_FONT
from spanmaze.base.fonts.shaping import runs
from spanmaze.boards.masks import cells
from spanmaze.boards.masks.word import word_silhouette


def grid(board):
    return board.mask.reshape(board.base.height, -1)


def least_size(word, shape="square"):
    with pytest.raises(spanmaze.SpanmazeError, match="too small") as refusal:
        spanmaze.board(3, shape, word=word)
    return int(re.search(r"Use (\d+)", str(refusal.value))[1])


@pytest.mark.parametrize("shape", spanmaze.SHAPES)
@pytest.mark.parametrize("word", ["MAZE", "amélie", "שלום 12", "Ελένη", "Андрей"])
def test_a_word_is_one_maze_with_two_gaps_far_apart(word, shape):
    board = spanmaze.board(shape=shape, word=word)
    assert board.is_connected
    assert max(map(int, board.size.split("x"))) <= 150
    ends = board.default_ends()
    assert [board.outer_sides[board.side_of(gap)] for gap in board.gaps_for(*ends)] == [True, True]
    assert np.ptp([board.centres[board.cell_at(end), 0] for end in ends]) > 0.9 * np.ptp(board.centres[:, 0])


@pytest.mark.parametrize(
    ("word", "pieces", "holes"), [("MAZE", 4, 1), ("amélie", 8, 3), ("Zoë", 5, 2), ("Bijö", 8, 3), ("שלום", 4, 1)]
)
@pytest.mark.parametrize("smallest", [False, True])
def test_letters_and_dots_stay_apart_and_holes_stay_open(monkeypatch, word, pieces, holes, smallest):
    monkeypatch.setattr(cells, "bridged", lambda board, land: land)
    ink = grid(spanmaze.board(least_size(word) if smallest else None, word=word))
    assert ndimage.label(ink)[1] == pieces
    assert ndimage.label(~np.pad(ink, 1), np.ones((3, 3)))[1] == holes + 1


@pytest.mark.parametrize("shape", spanmaze.SHAPES)
def test_the_size_that_a_refusal_names_is_the_least_that_works(shape):
    least = least_size("Noa", shape)
    assert spanmaze.board(least, shape, word="Noa").size.split("x")[0] == str(least)
    with pytest.raises(spanmaze.SpanmazeError, match="too small"):
        spanmaze.board(least - 1, shape, word="Noa")


def test_runs_are_in_the_order_they_are_seen():
    assert [(text, leftwards) for text, leftwards, _ in runs("אב 12 גד cd")] == [
        ("cd", False),
        (" גד ", True),
        ("12", False),
        ("אב ", True),
    ]


def test_the_first_hebrew_letter_is_on_the_right():
    ink = word_silhouette("לם").ink  # only the lamed is tall
    assert np.flatnonzero(ink[0]).min() > ink.shape[1] / 2


def test_arabic_letters_join():
    assert word_silhouette("سلم").parts.max() == 0


def test_an_accent_may_be_typed_apart_and_the_font_named():
    assert spanmaze.board(word=" Zoe\u0308\n", font=DEFAULT_FONT) == spanmaze.board(word="Zoë")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--word", ""], "empty"),
        (["--word", " \u200f"], "empty"),
        (["--word", "迷"], "has no '迷'"),
        (["--word", "a" * 61], "limit is 60"),
        (["1", "--word", "I"], "too small"),
        (["--word", "A", "--mask", "a.png"], "not both"),
        (["--font", "a.ttf"], "only for a word"),
        (["--word", "A", "--font", "a.ttf"], "cannot read a.ttf"),
        (["--mask", "a.png"], "cannot read a.png"),
    ],
)
def test_bad_options_get_one_line_with_their_cause(refused, arguments, cause):
    assert cause in refused("make", *arguments, "-o", "maze.svg")


def test_a_long_name_takes_two_lines_and_fits_on_paper():
    ink = word_silhouette("Maximilian Alexander").ink
    assert ndimage.label(ink.any(axis=1))[1] == 2
    assert spanmaze.generate(spanmaze.board(word="Maximilian Alexander"), seed=1).render("pdf").startswith(b"%PDF")


def test_a_line_runs_in_the_direction_of_its_whole_text():
    assert [text for text, _, _ in runs("Noa!", part_of="יום הולדת שמח Noa!")] == ["!", "Noa"]


@pytest.mark.parametrize("text", ["Anna-Maria 12", "Zoë, $3.50!", "Ab Ωμ Яд", "(1+2) 迷路", "e\u0301a"])
def test_text_that_runs_rightwards_is_split_as_the_bidirectional_algorithm_splits_it(text, monkeypatch):
    at_once = list(runs(text))
    monkeypatch.setattr("spanmaze.base.fonts.shaping.RIGHTWARDS", set())
    assert at_once == list(runs(text))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle"])
@pytest.mark.parametrize("word, leftwards", [("Emma", False), ("Tim", False), ("נועה", True), ("2 דנה", True)])
def test_a_word_is_solved_as_it_is_read(word, leftwards, shape, tmp_path):
    maze = spanmaze.generate(spanmaze.board(shape=shape, word=word), "prim", 1)
    x = maze.board.centres[:, 0] * (-1 if leftwards else 1)
    assert x[maze.start_cell()] < x.min() + 1 and x[maze.goal_cells()[0]] > x.max() - 1
    assert [gap.position for gap in maze.gaps] == [maze.start, *maze.goals]
    maze.save(tmp_path / "word.json")
    assert spanmaze.make(spanmaze.load(tmp_path / "word.json").recipe) == maze


def test_a_text_of_two_lines_starts_in_the_first_and_ends_in_the_last():
    board = spanmaze.board(word="Hi Bartholomew")
    (top, left), (bottom, right) = board.default_ends()
    width, height = board.extent
    assert top < 0.4 * height < 0.6 * height < bottom and 0.3 * width < left < 0.5 * width and right > width - 3
