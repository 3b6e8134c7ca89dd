from io import BytesIO

import numpy as np
import pdfplumber
import pytest
import resvg_py
from PIL import Image

from spanmaze import Maze, SpanmazeError
from spanmaze.drawing.style import GOAL, INK, PAPER, ROUTE, START


def scattered(seed):
    """Random walls, round a top row that leads from the start to the goal."""
    walls = np.random.default_rng(seed).random((11, 14)) < 0.4
    walls[0] = False
    return walls, Maze.from_floor(walls).with_ends((0, 0), (0, 13))


def picture(maze, format, **style):
    content = maze.render(format, **style)
    if format == "pdf":
        page = pdfplumber.open(BytesIO(content)).pages[0]
        tall = page.height - 72
        wide = tall * 14 / 11
        return page.crop(((page.width - wide) / 2, 36, (page.width + wide) / 2, 36 + tall)).to_image().original
    return Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(content.decode())) if format == "svg" else content))


@pytest.mark.parametrize("format", ["svg", "png", "pdf"])
@pytest.mark.parametrize("seed, heat", [(1, False), (2, True)])
def test_walls_are_solid_tiles_in_every_picture(format, seed, heat):
    walls, maze = scattered(seed)
    middles = np.array(picture(maze, format, solution=True, heat=heat).convert("RGB").resize((14, 11), Image.NEAREST))

    def painted(color):
        return np.abs(middles.astype(int) - color).max(axis=2) <= 1

    assert np.array_equal(painted(INK), walls)
    assert painted(START)[0, 0] and painted(ROUTE)[0, 1:-1].all() and painted(GOAL)[0, -1]
    plain = np.sum(maze.distances() < 0) if heat else maze.board.cell_count - 14
    assert painted(PAPER).sum() == plain


def test_a_map_prints_as_blocks():
    maze = Maze.from_floor([[0, 1, 0], [0, 0, 0]]).with_ends((0, 0), (0, 2))
    assert maze.render("text", solution=True) == b"S#G\n...\n"


def test_a_large_plain_map_makes_a_small_drawing():
    walls = np.zeros((512, 512), bool)
    walls[::32, 8:] = walls[8:, ::32] = True
    assert len(Maze.from_floor(walls).render("svg")) < 10_000


def test_tiles_have_no_wall_width():
    with pytest.raises(SpanmazeError, match="whole tiles"):
        scattered(1)[1].render("svg", wall_width=3)
