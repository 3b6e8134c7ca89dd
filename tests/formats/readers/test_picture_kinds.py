"""Marks, routes, missing borders and edited copies: each is read right or refused, never misread."""

from contextlib import suppress
from io import BytesIO

import numpy as np
import pytest
from pictures import drawn, encoded
from PIL import Image, ImageColor, ImageDraw
from PIL.PngImagePlugin import PngInfo

from spanmaze import Masked, Maze, SpanmazeError, Square, generate
from spanmaze.drawing.style import GOAL, START
from spanmaze.formats.readers.picture import read

MAZE = generate(Square(8, 6), "kruskal", seed=3)
CLOSED = Maze(MAZE.board, MAZE.passages)
TURNS = list(Image.Transpose)


def painted(tiles, colors, scale=10):
    palette = np.array([ImageColor.getrgb(color) for color in colors], np.uint8)
    return encoded(Image.fromarray(palette[tiles].repeat(scale, 0).repeat(scale, 1)))


def edited(content, edit):
    """What an editor saves: other pixels, and the same text chunk."""
    image, notes = Image.open(BytesIO(content)), PngInfo()
    notes.add_text("spanmaze", image.info["spanmaze"])
    return encoded(edit(image) or image, pnginfo=notes)


def lettered(maze):
    tiles = maze.to_tiles()
    for number, (row, column) in enumerate((maze.start, *maze.goals), 2):
        tiles[2 * row + 1, 2 * column + 1] = number
    return tiles


@pytest.mark.parametrize("turn", TURNS)
@pytest.mark.parametrize("is_masked", [False, True])
def test_a_mirrored_or_turned_png_has_its_ends_and_mask_where_they_show(turn, is_masked):
    mask = np.ones((6, 8), bool)
    mask[1, 2] = mask[0, 7] = not is_masked
    maze = generate(Masked(MAZE.board, mask) if is_masked else MAZE.board, seed=1, start=(2, 1), goal=(5, 3))
    back = read(edited(maze.render("png"), lambda image: image.transpose(turn)))
    assert np.array_equal(lettered(back), Image.fromarray(lettered(maze)).transpose(turn))


def test_a_mirrored_png_with_no_dots_ends_at_its_gaps():
    back = read(edited(MAZE.render("png"), lambda image: image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)))
    assert (back.start, back.goals) == ((5, 0), ((0, 7),))


@pytest.mark.parametrize("colors", [(START, GOAL), ((0, 255, 0), (255, 0, 0))])
def test_dots_painted_on_our_png_are_its_ends(colors):
    def paint(image):
        for x, color in zip((49, 97), colors, strict=True):
            ImageDraw.Draw(image).circle((x, 49), 6, color)

    back = read(edited(MAZE.render("png"), paint))
    assert (back.start, back.goals) == ((1, 1), ((1, 3),))


@pytest.mark.parametrize("seed", range(24))
def test_a_route_of_whole_tiles_is_floor(seed):
    maze = generate(Square(4 + seed % 3, 5), ("backtracker", "prim")[seed % 2], seed=seed)
    start, goal = maze.board.positions(np.random.default_rng(seed).choice(20, 2, replace=False))
    maze = Maze(maze.board, maze.passages, start, (goal,))
    tiles = lettered(maze)
    tiles[tuple(maze.tile_map.path(maze.route().cells)[1:-1].T)] = 4
    route = ("blue", "blue", "gray", "orange")[seed % 4] if len(maze.solve()) > 2 else "blue"
    assert read(painted(tiles, ["white", "black", "lime", "red", route], (1, 4, 10)[seed % 3])) == maze


@pytest.mark.parametrize("colors", [("red", "blue"), ("green", "red"), ("#2a4", "#36d")])
@pytest.mark.parametrize("shape", ["disc", "ring", "square"])
@pytest.mark.parametrize("maze", [MAZE, CLOSED], ids=["gaps", "closed"])
def test_two_coloured_marks_are_the_ends(maze, shape, colors):
    image = drawn(maze)
    draw = ImageDraw.Draw(image)
    for (x, y), color in zip(((21, 21), (101, 61)), colors, strict=True):
        box = x - 8, y - 8, x + 7, y + 7
        (draw.rectangle if shape == "square" else draw.ellipse)(box, None if shape == "ring" else color, color, 2)
    assert read(encoded(image)) == maze.with_ends((0, 0), (2, 4))


@pytest.mark.parametrize("colors", [("lime", "red"), ("lime", "white"), ("white", "blue")])
def test_a_mark_in_a_gap_says_which_end_it_is(colors):
    tiles = MAZE.to_tiles()
    tiles[0, 1], tiles[-1, -2] = 2, 3
    assert read(painted(tiles, ["white", "black", *colors])) == MAZE.with_ends((0, 0), (5, 7))


@pytest.mark.parametrize(("wall", "radius"), [(12, 5.5), (12, 7.5), (16, 3.5), (2, 10.5), (2, 15)])
def test_a_dot_in_the_walls_colour_is_never_a_wall(wall, radius):
    for row, column in np.argwhere(MAZE.to_tiles()[1:-1, 1:-1] == 0)[::7] + 1:
        image = drawn(MAZE, 24, wall)
        x, y = (9.5 + wall / 2 + 12 * place for place in (column, row))
        ImageDraw.Draw(image).circle((x, y), radius, "black")
        with suppress(SpanmazeError):
            assert read(encoded(image)) == MAZE


@pytest.mark.parametrize("look", [("white", "black"), ("#123", "#8df")])
@pytest.mark.parametrize("scale", [1, 10])
def test_tiles_with_no_border_are_read(look, scale):
    maze = CLOSED.with_ends((0, 0), (5, 7))
    assert read(painted(lettered(maze)[1:-1, 1:-1], [*look, "lime", "red"], scale)) == maze


@pytest.mark.parametrize("scale", [1, 8])
@pytest.mark.parametrize("inside", [np.s_[:, :], np.s_[1:-1, 1:-1]], ids=["border", "no border"])
def test_tiles_that_touch_at_corners_are_read_tile_for_tile(scale, inside):
    tiles = np.ones((30, 30), np.uint8)
    tiles[1, 1] = 0
    for row, column in np.random.default_rng(1).integers(1, 29, (30_000, 2)).tolist():
        if tiles[row - 1, column] + tiles[row + 1, column] + tiles[row, column - 1] + tiles[row, column + 1] == 3:
            tiles[row, column] = 0
    assert read(painted(tiles[inside], ["white", "black"], scale)) == Maze.from_floor(tiles[inside])
