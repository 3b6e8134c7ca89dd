import numpy as np
import pytest

from spanmaze import Circle, Hex, Masked, Square, Style, Triangle, generate
from spanmaze.base.raster import svg_as_pixels
from spanmaze.drawing.layers import Disc, Fill, Stroke
from spanmaze.drawing.painting import painted
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.scene import Scene, scene_of
from spanmaze.drawing.style import INK, PAPER, ROUTE
from spanmaze.drawing.svg import svg

BOARDS = [Hex(9, 7), Triangle(12, 6), Circle(6), Square(6, 5), Masked(Hex(5, 5), np.arange(25) != 12)]


def colors_of(scene):
    pixels, palette = painted(scene)
    return np.array(palette)[pixels]


def assert_looks_like_its_svg(scene):
    difference = abs(colors_of(scene) - svg_as_pixels(svg(scene))[..., :3])
    assert difference.mean() < 3 and difference.max() < 140


@pytest.mark.parametrize("board", BOARDS, ids=str)
@pytest.mark.parametrize("style", [Style(), Style(True, True), Style(True, cell_size=13), Style(cell_size=150)])
def test_a_painted_maze_looks_like_its_svg(board, style):
    assert_looks_like_its_svg(scene_of(generate(board, seed=2), style))


def test_what_lies_past_the_edges_is_cut_off():
    corners = polyline(np.array([(-20.0, 30), (30, -20), (80, 30), (30, 80)]))
    off = [Disc(x, y, 5, INK) for x, y in ((-30, 10), (10, -30), (90, 10), (10, 90), (0, 0))]
    layers = [Fill(corners, (250, 240, 200)), Stroke(corners, ROUTE, 4, True), Stroke(corners[:0], INK, 4, True), *off]
    assert_looks_like_its_svg(Scene(60, 60, "", layers))


@pytest.mark.parametrize("board", [Circle(8), Hex(8, 8), Triangle(9, 9)], ids=str)
@pytest.mark.parametrize("cell_size", [7, 13, 24])
def test_no_paper_shows_between_heated_cells(board, cell_size):
    scene = scene_of(generate(board, seed=1), Style(heat=True, cell_size=cell_size))
    fills = [layer for layer in scene.layers if isinstance(layer, Fill)]
    is_paper = (colors_of(Scene(scene.width, scene.height, "", fills)) == PAPER).all(axis=2)
    top, left = scene.height // 4, scene.width // 3
    assert not is_paper[top:-top, left:-left].any()
