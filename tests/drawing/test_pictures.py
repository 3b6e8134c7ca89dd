from io import BytesIO

import numpy as np
import pytest
import resvg_py
from PIL import Image

from spanmaze import Square, Style, generate
from spanmaze.drawing.style import PAPER, ROUTE, heat_colors

MAZE = generate(Square(9, 6), seed=4)


def colors_of_tiles(maze, format, **style):
    """The colour in the middle of each tile."""
    content = maze.render(format, **style)
    png = content if format == "png" else resvg_py.svg_to_bytes(svg_string=content.decode())
    picture = np.array(Image.open(BytesIO(png)).convert("RGB"))
    cell, wall, margin = Style(**style).scale(maze.board)
    rows, columns = ((np.arange(count) * cell + wall) // 2 + margin for count in maze.to_tiles().shape)
    return picture[np.ix_(rows, columns)]


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize("cell_size, wall_width", [(None, None), (2, 1), (11, 4), (30, 20)])
def test_walls_stand_where_the_tiles_say(format, cell_size, wall_width):
    colors = colors_of_tiles(MAZE, format, wall_color="navy", cell_size=cell_size, wall_width=wall_width)
    assert np.array_equal(colors, np.where(MAZE.to_tiles()[..., None], (0, 0, 128), PAPER))


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize("cell_size", [8, 24])
def test_the_solution_covers_its_own_cells_alone(format, cell_size):
    colors = colors_of_tiles(MAZE, format, solution=True, cell_size=cell_size)
    assert set(map(tuple, np.argwhere((colors[1::2, 1::2] == ROUTE).all(axis=2)).tolist())) == set(MAZE.solve())


@pytest.mark.parametrize("format", ["png", "svg"])
def test_heat_rises_along_the_route(format):
    cells = colors_of_tiles(MAZE, format, heat=True)[1::2, 1::2]
    levels = [heat_colors().index(tuple(cells[position])) for position in MAZE.solve()]
    assert levels[0] == 0 and np.all(np.diff(levels) > 0)


def test_a_large_png_is_the_tile_map_itself():
    maze = generate(Square(2100, 60), seed=1)
    assert np.array_equal(np.array(Image.open(BytesIO(maze.render("png")))), maze.to_tiles())


def test_a_maze_shows_itself_in_jupyter():
    assert MAZE._repr_mimebundle_(include=None, exclude=None) == {"image/svg+xml": MAZE.render("svg").decode()}
