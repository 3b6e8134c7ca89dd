"""Whatever we write reads back."""

import numpy as np
import pytest

from spanmaze import Square, generate
from spanmaze.boards.masked import Masked
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import ASCII, BOX, text
from spanmaze.formats.reading import read


def shape(*rows):
    return Masked(Square(len(rows[0]), len(rows)), [[letter == "#" for letter in row] for row in rows])


MAZES = {
    "one cell": generate(Square(1, 1), seed=1),
    "one column": generate(Square(1, 5), seed=1),
    "one row": generate(Square(5, 1), seed=1),
    "plain": generate(Square(7, 5), seed=1),
    "rooms and loops": generate(Square(12, 9), seed=2, rooms=2, loops=1),
    "inner ends": generate(Square(7, 5), seed=3, start=(2, 2), goal=(1, 4)),
    "moved ends": generate(Square(7, 5), seed=4).with_ends((0, 3), (3, 3)),
    "horseshoe": generate(shape("##..##", "##..##", "######"), seed=5),
    "ring": generate(shape(".####.", "##..##", "##..##", ".####."), seed=6),
    "window": generate(shape("####", "#..#", "#..#", "####"), seed=7),
    "comb, moved ends": generate(shape("##.##.##", "##.##.##", "########"), seed=8).with_ends((0, 3), (0, 4)),
}


@pytest.mark.parametrize("name", MAZES)
@pytest.mark.parametrize("glyphs", [BOX, ASCII], ids=["box", "ascii"])
@pytest.mark.parametrize("width", [2, 3, 4])
@pytest.mark.parametrize("solution", [False, True])
def test_line_text_reads_back_as_the_same_maze(name, glyphs, width, solution):
    maze = MAZES[name]
    again = read(text(maze, Style(solution=solution), glyphs, width).encode())
    assert (again.board, again.start, again.goals) == (maze.board, maze.start, maze.goals)
    assert np.array_equal(again.passages, maze.passages) and set(again.gaps) == set(maze.gaps)


@pytest.mark.parametrize("format", ["blocks", "csv", "npy", "movingai", "tmx", "tmj"])
@pytest.mark.parametrize("corridor", [1, 2, 3])
@pytest.mark.parametrize("size", [(6, 4), (1, 3), (3, 1)])
def test_tiles_read_back_tile_for_tile(format, corridor, size):
    maze = generate(Square(*size), seed=1, corridor=corridor)
    again = read(maze.render(format))
    assert np.array_equal(again.to_tiles(), maze.to_tiles())
    assert (again.start is None) == (format == "movingai")


@pytest.mark.parametrize("format", ["blocks", "tmx", "tmj"])
def test_marked_tiles_keep_their_ends_under_a_solution(format):
    again = read(MAZES["inner ends"].render(format, solution=True))
    assert (again.start, again.goals) == ((5, 5), ((3, 9),))


@pytest.mark.parametrize("name", ["plain", "rooms and loops", "inner ends", "horseshoe"])
def test_micromouse_text_reads_back(name):
    maze = MAZES[name]
    again = read(maze.render("micromouse"))
    assert np.array_equal(again.to_connections(), maze.to_connections()) and again.solve() == maze.solve()
