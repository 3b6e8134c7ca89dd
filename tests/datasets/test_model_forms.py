"""Images and tokens. maze-dataset 1.4.2 gives the same pixels and ids for the example, and reads its tokens."""

import numpy as np
import pytest

from spanmaze import SpanmazeError
from spanmaze.datasets import Vocabulary, arrays, make_dataset, maze_from_tokens, route_from_tokens

EXAMPLE = make_dataset(2, 1, seed=0)
PICTURE = ["#####", "#G# #", "#o# #", "#ooS#", "#####"]
TOKENS = (
    "<ADJLIST_START> (0,0) <--> (1,0) ; (0,1) <--> (1,1) ; (1,0) <--> (1,1) ; <ADJLIST_END> "
    "<ORIGIN_START> (1,1) <ORIGIN_END> <TARGET_START> (0,0) <TARGET_END> <PATH_START> (1,1) (1,0) (0,0) <PATH_END>"
)
COLORS = {"#": (0, 0, 0), " ": (255, 255, 255), "S": (0, 255, 0), "G": (255, 0, 0), "o": (0, 0, 255)}
MIX = make_dataset("1,2x6,5x3,4", 4, seed=1), make_dataset("2x6,5x3,4", 30, endpoints="random", loops=0.5, seed=1)


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr(arrays, "_STRETCH_CELLS", 200)


def painted(rows):
    return np.array([[COLORS[letter] for letter in row] for row in rows], np.uint8)


def test_the_example_has_maze_datasets_pixels_tokens_and_ids():
    np.testing.assert_array_equal(EXAMPLE.to_images(solution=True)[0], painted(PICTURE), strict=True)
    assert np.array_equal(EXAMPLE.to_images()[0], painted(row.replace("o", " ") for row in PICTURE))
    assert EXAMPLE.to_tokens() == [TOKENS.split()]
    assert EXAMPLE.to_tokens(solution=False) == [TOKENS.split()[:-5]]
    assert EXAMPLE.to_ids()[0].tolist()[:14] == [0, 11, 8, 13, 9, 12, 8, 14, 9, 13, 8, 14, 9, 1]
    assert " ".join(Vocabulary(3).tokens[10:]) == "<PADDING> (0,0) (0,1) (1,0) (1,1) (0,2) (2,0) (1,2) (2,1) (2,2)"


@pytest.mark.parametrize("mazes", MIX)
def test_an_image_shows_its_maze_at_the_top_left(mazes):
    for maze, image in zip(mazes, mazes.to_images(solution=True), strict=True):
        letters, route = np.full(image.shape[:2], "#"), maze.solve()
        for cell in maze.board.cells:
            for other in (cell, *maze.neighbors(cell)):
                letters[cell[0] + other[0] + 1, cell[1] + other[1] + 1] = "o" if {cell, other} <= {*route} else " "
        for (row, column), letter in ((route[0], "S"), (route[-1], "G")):
            letters[2 * row + 1, 2 * column + 1] = letter
        assert np.array_equal(image, painted(letters))


@pytest.mark.parametrize("mazes", MIX)
@pytest.mark.parametrize("shuffle", [None, 0])
def test_tokens_and_ids_lead_back_to_the_maze_and_its_route(mazes, shuffle):
    for maze, tokens, ids in zip(mazes, mazes.to_tokens(shuffle=shuffle), mazes.to_ids(shuffle=shuffle), strict=True):
        assert (maze_from_tokens(tokens), route_from_tokens(" ".join(tokens))) == (maze, maze.solve())
        assert Vocabulary(30).decode(ids) == tokens
        assert ids.tolist() == mazes.vocabulary.encode(tokens) + [Vocabulary.padding] * (len(ids) - len(tokens))


def test_a_shuffle_depends_on_its_seed_and_not_on_the_slice():
    mazes = MIX[1]
    assert mazes[9:].to_tokens(shuffle=1) == mazes.to_tokens(shuffle=1)[9:] != mazes[9:].to_tokens(shuffle=2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (TOKENS, "", "end where '<ADJLIST_START>' should follow"),
        ("(0,0) <-->", "(0,0) ;", "index 2 is ';', where '<-->' should be"),
        ("(0,0) <-->", "(0,1000) <-->", "below 1,000"),
        ("(0,0) <-->", "(0,1) <-->", "not side by side"),
        ("(0,0) <-->", "(1,1) <-->", "twice"),
        ("(1,1) <ORIGIN_END>", "(7,1) <ORIGIN_END>", "7,1"),
        (" <PATH_END>", "", "end where a cell or <PATH_END> should follow"),
        ("<PATH_END>", "<PATH_END> <PADDING> ;", "index 26 is ';', where the end"),
        ("(1,1) (1,0) (0,0)", "", "no cell between"),
        ("(1,1) (1,0) (0,0)", "(1,0) (0,0)", r"begins at \(1, 0\)"),
        ("(1,1) (1,0) (0,0)", "(1,1) (1,0)", r"ends at \(1, 0\)"),
        ("(1,1) (1,0) (0,0)", "(1,1) (0,1) (0,0)", "move 2 .* no passage joins"),
    ],
)
def test_a_models_mistake_is_named(old, new, message):
    with pytest.raises(SpanmazeError, match=message):
        route_from_tokens(TOKENS.replace(old, new))


def test_a_vocabulary_refuses_what_it_lacks():
    with pytest.raises(SpanmazeError, match=r"'\(2,0\)' is no token"):
        Vocabulary(2).encode(["(2,0)"])
    for ids in ([15], [-1], [1.5], [[1]]):
        with pytest.raises(SpanmazeError, match="from 0 to 14"):
            Vocabulary(2).decode(ids)
