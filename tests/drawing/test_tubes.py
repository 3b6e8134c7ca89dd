from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import spanmaze
from spanmaze import Maze, SpanmazeError, generate
from spanmaze.base.raster import svg_as_pixels
from spanmaze.drawing.style import ROUTE, Style
from spanmaze.drawing.tubes import GROUND

CELL = 36


def floor_regions(maze: Maze, format: str, **style):
    """The patch of pixels without ink that each cell's centre lies in, and the picture."""
    content = maze.render(format, cell_size=CELL, **style)
    picture = svg_as_pixels(content.decode()) if format == "svg" else Image.open(BytesIO(content)).convert("RGB")
    pixels = np.asarray(picture)[..., :3]
    patches, _ = ndimage.label(pixels.max(axis=2) > 110)
    x, y = (maze.board.centres * CELL + Style(cell_size=CELL, **style).scale(maze.board).inset).astype(int).T
    return patches[y, x], pixels, (x, y)


def thinned(maze: Maze) -> Maze:
    """With some passages closed and others opened, and no way out, so that there are many regions to tell apart."""
    flips = np.random.default_rng(1).random(len(maze.passages)) < np.where(maze.passages, 0.35, 0.1)
    return Maze(maze.board, maze.passages ^ flips)


def parts(cells: int, pairs) -> list[int]:
    part = list(range(cells))
    for a, b in pairs:
        part = [part[a] if each == part[b] else each for each in part]
    return part


def same_partition(one, other) -> bool:
    return len(set(one)) == len(set(other)) == len(set(zip(one, other, strict=True)))


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_paint_poured_into_a_tube_reaches_just_the_cells_that_are_joined(shape, format):
    maze = thinned(generate(spanmaze.board("9x8", shape=shape), seed=1))
    regions, _, _ = floor_regions(maze, format, look="tubes")
    assert regions.all()
    assert same_partition(regions, parts(maze.board.cell_count, maze.board.graph.ends[maze.passages]))


@pytest.mark.parametrize("board", [spanmaze.Square(6, 2), spanmaze.Hex(6, 2)], ids=str)
def test_ground_shows_between_two_tubes_side_by_side_however_thick_their_walls(board):
    rows = Maze(board, [a[0] == b[0] for a, b in board.walls])
    _, pixels, (x, y) = floor_regions(rows, "png", look="tubes", wall_width=CELL - 1)
    assert (pixels[y[2] : y[8], x[2]] == GROUND).all(axis=1).any()


def test_a_route_round_a_circle_stays_on_the_floor_of_its_tubes():
    maze = generate(spanmaze.board("6", shape="circle"), "backtracker", seed=1)
    plain, solved = (floor_regions(maze, "png", look="tubes", solution=each)[1] for each in (False, True))
    assert plain[(solved == ROUTE).all(axis=2)].max(axis=1).min() > 110


@pytest.mark.parametrize("format", ["png", "svg"])
@pytest.mark.parametrize("look", ["walls", "tubes"])
def test_a_crossing_is_no_junction(look, format):
    maze = thinned(generate(spanmaze.board("10x9"), seed=2, weave=1))
    over_ground = maze.passages.copy()
    over_ground[maze.board.links.tunnels] = False
    regions, _, _ = floor_regions(maze, format, look=look)
    assert same_partition(regions, parts(maze.board.cell_count, maze.board.graph.ends[over_ground]))


def test_a_solution_is_broken_under_a_bridge_and_whole_over_it():
    maze = generate(spanmaze.board("12x12"), "backtracker", seed=2, weave=1)
    route, (tunnels, crossings, _) = maze.route().cells, maze.board.links
    _, pixels, (x, y) = floor_regions(maze, "png", solution=True)
    over, under = np.isin(crossings, route), np.isin(maze.board.graph.ends[tunnels], route).all(axis=1)
    assert over.any()
    assert (under & ~over).any()
    assert np.array_equal((pixels[y, x] == ROUTE).all(axis=1)[crossings], over)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
def test_a_room_has_no_pillars(shape):
    board = spanmaze.board("8x6", shape=shape)
    _, pixels, _ = floor_regions(Maze(board, np.ones(board.wall_count, bool)), "png", look="tubes")
    assert ndimage.label(pixels.max(axis=2) < 200, np.ones((3, 3)))[1] == 1


def test_a_single_cell_and_a_map_of_tiles_have_tubes():
    one = generate(spanmaze.board("1x1"), seed=1)
    for maze in (one, replace(one, gaps=()), Maze.from_floor(generate(spanmaze.board("3x3"), seed=1).to_tiles())):
        for format in ("svg", "png", "pdf"):
            assert maze.render(format, look="tubes", heat=maze.start is not None)


@pytest.mark.parametrize(
    ("format", "style", "complaint"),
    [
        ("text", {"look": "tubes"}, "cannot show tubes"),
        ("json", {"title": "Hello"}, "cannot show a title"),
        ("png", {"look": "tubes", "cell_size": 4}, "at least 8"),
        ("svg", {"look": "pipes"}, "walls"),
    ],
)
def test_a_look_that_cannot_be_shown_is_refused(format, style, complaint):
    with pytest.raises(SpanmazeError, match=complaint):
        generate(spanmaze.board("3x3"), seed=1).render(format, **style)
