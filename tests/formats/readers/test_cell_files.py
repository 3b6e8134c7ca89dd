"""Files that list each cell's four walls: hex digits, pyamaze's CSV and micromouse .maz."""

import numpy as np
import pytest

from spanmaze import SpanmazeError, Square, generate
from spanmaze.formats.reading import read

HEX = "D53\nD3A\nD46\n"
PYAMAZE = '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(2, 1)",1,0,0,0\n"(1, 2)",0,1,0,1\n"(2, 2)",0,1,1,0\n'


def sides_of(maze):
    tiles = maze.to_tiles()
    return tiles[:-1:2, 1::2] + 2 * tiles[1::2, 2::2] + 4 * tiles[2::2, 1::2] + 8 * tiles[1::2, :-1:2]


@pytest.mark.parametrize("saved", [str, str.lower, lambda text: f"My maze\n\n{text}".replace("\n", "\r\n")])
def test_hex_digits_have_their_ends_as_x_and_y(saved):
    maze = read(saved(HEX + "\n0,0\n0,1\nEESSWNW\n").encode())
    assert maze.solve() == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (1, 1), (1, 0)]


@pytest.mark.parametrize("ends", ["0,0\n0,1\nEESSWNW\n\nMade on Monday\nseed: 42", "0,0 # in\n0,1 // out\nEESSWNW # 7"])
def test_remarks_may_follow_the_ends_of_hex_digits(ends):
    assert read(f"{HEX}\n{ends}\n".encode()) == read(f"{HEX}\n0,0\n0,1\n".encode())


@pytest.mark.parametrize("seed", range(10))
def test_hex_digits_alone_have_their_gaps_for_ends(seed):
    maze = generate(Square(2 + seed, 4), seed=seed)
    assert read("\n".join("".join(f"{cell:X}" for cell in row) for row in sides_of(maze)).encode()) == maze


@pytest.mark.parametrize("saved", [str, lambda text: text.replace('",', '";').replace("\n", "\r\n\r\n")])
def test_pyamaze_leads_from_its_last_cell_to_its_first(saved):
    assert read(saved(PYAMAZE).encode()).solve() == [(1, 1), (0, 1), (0, 0)]


def test_a_maz_file_runs_up_its_columns_from_the_start():
    maze = generate(Square(16, 16), seed=1, start=(5, 5), goal=(6, 6))
    again = read(bytes(sides_of(maze)[15 - y, x] for x in range(16) for y in range(16)))
    assert np.array_equal(again.passages, maze.passages)
    assert (again.start, again.goals) == ((15, 0), ((7, 7), (7, 8), (8, 7), (8, 8)))


@pytest.mark.parametrize(
    "content, cause",
    [
        (HEX.replace("3A", "7A"), "digit 2 on line 3"),
        (HEX.replace("3A", "3") + "\n0,0\n1,1\n", "line 2 is not a hex digit"),
        (HEX + "\n0,0\n3,1\n", "3,1 lies outside"),
        (HEX + "\n0,0\n", "from line 5 on, it is not a start and a goal"),
        (HEX + "\n0,0\n0,1\n1,1\nThree ends\n", "from line 5 on, it is not a start and a goal"),
        (PYAMAZE.replace("0,1,1,0", "0,1,0,0"), "cell on line 5"),
        (PYAMAZE.replace("0,1,1,0", "0,1,1"), "line 5 is not"),
        (PYAMAZE.replace("(2, 2)", "(1, 2)"), "once each"),
        (PYAMAZE.replace("(2, 2)", "(99999999, 99999999)"), "once each"),
        ("\x01" * 256, "differ about their wall"),
    ],
)
def test_cells_that_do_not_fit_together_are_refused(content, cause):
    with pytest.raises(SpanmazeError, match=cause):
        read(content.encode())
