import numpy as np
import pytest
from PIL import Image, ImageSequence

import spanmaze
from spanmaze import ALGORITHMS, SpanmazeError, Square
from spanmaze.drawing.style import INK
from spanmaze.player.gif.frames import HEADING, scale_of


def last_frame(path):
    with Image.open(path) as gif:
        gif.seek(gif.n_frames - 1)
        return np.asarray(gif.convert("RGB"))


@pytest.mark.parametrize("board", [Square(9, 5), Square(1, 1), Square(2, 7)], ids=str)
def test_the_last_frame_shows_each_generated_maze(tmp_path, board):
    names = list(ALGORITHMS)[:3]
    spanmaze.replay(board, tmp_path / "race.gif", names, seed=7)
    scale = scale_of(board)
    for name, pane in zip(names, np.hsplit(last_frame(tmp_path / "race.gif"), 3), strict=True):
        tiles = spanmaze.generate(board, name, seed=7).to_tiles()
        y, x = (np.arange(count) * scale.cell // 2 + scale.margin + scale.wall // 2 for count in tiles.shape)
        left = (pane.shape[1] - scale.picture_size(board)[0]) // 2
        assert np.array_equal((pane[np.ix_(y + HEADING, x + left)] == INK).all(axis=2), tiles)


@pytest.mark.parametrize("size", [2, 6, 20])
def test_a_gif_loops_in_about_ten_seconds_whatever_the_size(tmp_path, size):
    spanmaze.replay(Square(size, size), tmp_path / "race.gif", "kruskal", seed=1)
    with Image.open(tmp_path / "race.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert gif.info["loop"] == 0
    assert 9500 <= sum(durations) <= 11500 and durations[-1] >= 2000 and len(durations) <= 127
    assert (tmp_path / "race.gif").stat().st_size < 400_000


def test_four_panes_go_two_by_two(tmp_path):
    for count in (1, 4):
        spanmaze.replay(Square(3, 2), tmp_path / f"{count}.gif", ["prim"] * count, seed=1)
    assert np.array_equal(np.tile(last_frame(tmp_path / "1.gif"), (2, 2, 1)), last_frame(tmp_path / "4.gif"))


def test_a_replay_needs_an_algorithm(tmp_path):
    with pytest.raises(SpanmazeError, match="from 1 to 4"):
        spanmaze.replay(Square(3, 3), tmp_path / "race.gif", [])
