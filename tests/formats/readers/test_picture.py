import zlib
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import drawn, encoded, random_picture
from PIL import Image, ImageDraw, ImageFilter
from PIL.PngImagePlugin import PngInfo

import spanmaze
from spanmaze import Masked, Maze, SpanmazeError, Square, generate
from spanmaze.drawing.style import ROUTE
from spanmaze.formats.readers.picture import read

MAZE = generate(Square(12, 9), "kruskal", seed=3)


def opened(content):
    return Image.open(BytesIO(content))


@settings(max_examples=200)
@given(st.data(), st.integers(1, 9), st.integers(1, 9), st.integers(2, 13), st.integers(0, 999))
def test_every_square_png_of_ours_reads_back(data, width, height, cell, seed):
    board, options = Square(width, height), {"loops": data.draw(st.sampled_from([0, 0.5, 1]))}
    mask = np.random.default_rng(seed).random((height, width)) < 0.8
    if seed % 2 and mask.any() and not mask.all() and Masked(board, mask).is_connected:
        board = Masked(board, mask)
    elif min(width, height) > 6:
        options["rooms"] = 1
    maze = generate(board, "kruskal", seed=seed, **options)
    places = st.none() | st.sampled_from(board.positions(np.arange(board.cell_count)))
    maze = maze.with_ends(data.draw(places), data.draw(places))
    style = {
        "wall_width": data.draw(st.integers(1, cell - 1)),
        "wall_color": data.draw(st.sampled_from([None, "white", "yellow", "#d5421e"])),
        "heat": data.draw(st.booleans()),
        "solution": data.draw(st.booleans()),
    }
    back = read(maze.render("png", cell_size=cell, **style))
    assert set(back.gaps) == set(maze.gaps)
    assert replace(back, gaps=maze.gaps) == maze


def test_a_map_of_tiles_reads_back():
    maze = Maze.from_floor([[0, 0, 1], [1, 0, 0], [0, 0, 0]]).with_ends((0, 0), (2, 0))
    assert read(maze.render("png")) == maze


def test_the_walls_come_from_the_pixels_whatever_the_hint():
    other, notes = generate(MAZE.board, "prim", seed=1), PngInfo()
    notes.add_text("spanmaze", opened(MAZE.render("png")).info["spanmaze"])
    for cell_size in (24, 10):
        assert read(encoded(opened(other.render("png", cell_size=cell_size)), pnginfo=notes)) == other


@pytest.mark.parametrize("style", [{}, {"cell_size": 2}, {"heat": True}, {"solution": True}, {"wall_width": 18}])
def test_our_pictures_read_without_their_hint_and_dots_mark_the_ends(style):
    for maze in (MAZE, MAZE.with_ends((4, 4), (2, 7))):
        assert read(encoded(opened(maze.render("png", **style)).convert("RGB"))) == maze


def test_pictures_in_random_styles_are_read_right_or_refused():
    right = 0
    for seed in range(40):
        maze, content = random_picture(seed)
        try:
            back = read(content)
        except SpanmazeError:
            continue
        assert back == maze, seed
        right += 1
    assert right >= 37


@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_transparent_floor_is_floor(ink):
    assert read(encoded(drawn(MAZE, ink=ink, paper=(0, 0, 0, 0)))) == MAZE


@pytest.mark.parametrize("format", ["gif", "bmp", "webp"])
def test_other_kinds_of_file_are_read(format):
    assert read(encoded(drawn(MAZE).convert("RGB"), format)) == MAZE


def test_arrows_at_the_gaps_are_not_walls():
    image = drawn(MAZE, margin=30)
    draw = ImageDraw.Draw(image)
    draw.line((41, 5, 41, 36), "black", 2)
    draw.polygon((36, 34, 46, 34, 41, 42), "black")
    assert read(encoded(image)) == MAZE


@pytest.mark.parametrize("scale", [1, 3, 10.5])
def test_an_irregular_map_is_read_tile_for_tile(scale):
    tiles = np.delete(MAZE.to_tiles(), 7, axis=1)
    image = Image.fromarray(255 - 255 * tiles)
    back = read(encoded(image.resize([round(side * scale) for side in image.size], Image.Resampling.NEAREST)))
    assert np.array_equal(back.to_tiles(), tiles)
    assert (back.start, back.goals) == ((18, 22), ((0, 1),))


def not_mazes():
    random = np.random.default_rng(1)
    for shape in ("hex", "triangle", "circle"):
        yield opened(generate(spanmaze.board("6", shape), "kruskal", seed=1).render("png"))
    for angle in (2, 45):
        yield drawn(MAZE).rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor="white")
    yield drawn(MAZE, margin=40).transform((330, 270), Image.Transform.AFFINE, (1, 0.1, 0, 0, 1, 0), fillcolor="white")
    yield Image.new("L", (50, 50), 255)
    yield Image.new("L", (1, 1), 0)
    noise = Image.fromarray(random.integers(256, size=(200, 200), dtype=np.uint8))
    yield noise
    yield noise.filter(ImageFilter.GaussianBlur(5)).point(lambda level: 20 * (level - 121))
    for squares in (np.indices((8, 8)).sum(axis=0) % 2 == 0, random.random((25, 25)) < 0.5):
        for frame in (True, False):
            yield Image.fromarray(np.pad(squares, 1, constant_values=frame).repeat(8, 0).repeat(8, 1))
    words = Image.new("L", (300, 100), 255)
    ImageDraw.Draw(words).text((5, 5), "THE HILL\nno maze here", 0, font_size=36)
    yield words
    yield drawn(replace(MAZE, passages=np.zeros_like(MAZE.passages)))
    for color in ("#bbb", "red"):  # one more wall, unlike the others
        image = drawn(MAZE)
        row, column = np.argwhere(MAZE.to_connections()[0])[20] * 20
        ImageDraw.Draw(image).rectangle((column + 12, row + 30, column + 29, row + 31), color)
        yield image


@pytest.mark.parametrize("image", list(not_mazes()))
def test_what_is_no_square_maze_is_refused(image):
    with pytest.raises(SpanmazeError, match="no square maze fits the picture: "):
        read(encoded(image))


def test_a_huge_picture_is_refused_from_its_header_and_a_broken_one_by_name():
    content = MAZE.render("png")
    header = b"IHDR" + (9000).to_bytes(4) * 2 + content[24:29]
    with pytest.raises(spanmaze.TooLargeError, match="81,000,000 pixels"):
        read(content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:])
    with pytest.raises(SpanmazeError, match="damaged"):
        read(content[:-200])


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_solve_draws_on_the_users_own_picture(run, tmp_path, mode):
    before = drawn(MAZE).convert(mode)
    before.save(tmp_path / "mine.png")
    assert run("solve", "mine.png", "-o", "solved.png").status == 0
    after = np.array(Image.open("solved.png").convert("RGB"))
    changed = (after != np.array(before.convert("RGB"))).any(axis=2)
    assert (after[changed] == ROUTE).all() and np.array(before.convert("L"))[changed].all()
    assert set(map(tuple, np.argwhere(changed[21:190:20, 21:250:20]).tolist())) == set(MAZE.solve())
    assert (
        spanmaze.load("mine.png").render("png", solution=True, original=True) == (tmp_path / "solved.png").read_bytes()
    )


def test_convert_and_a_chosen_look_give_a_clean_drawing(run, tmp_path):
    drawn(MAZE).save(tmp_path / "mine.png")
    run("convert", "mine.png", "-o", "clean.png")
    run("solve", "mine.png", "--heat", "-o", "heat.png")
    assert (tmp_path / "clean.png").read_bytes() == MAZE.render("png")
    assert (tmp_path / "heat.png").read_bytes() == MAZE.render("png", heat=True, solution=True)


def test_a_generated_maze_has_no_original():
    with pytest.raises(SpanmazeError, match="not read from a picture"):
        MAZE.render("png", original=True)


def test_the_route_on_a_map_of_tiles_covers_its_tiles():
    maze = read(encoded(Image.fromarray(255 - 255 * np.delete(MAZE.to_tiles(), 7, axis=1)))).with_ends((1, 1), (0, 1))
    after = np.array(opened(maze.render("png", solution=True, original=True)).convert("RGB"))
    assert np.argwhere((after == ROUTE).all(axis=2)).tolist() == [[0, 1], [1, 1]]


def beside(first, second, across):
    page = Image.new("RGB", (first.width + second.width, first.height + second.height), "white")
    page.paste(first)
    page.paste(second, (first.width, 0) if across else (0, first.height))
    return encoded(page)


@pytest.mark.parametrize("across", [True, False])
@pytest.mark.parametrize("size, cell, wall", [((12, 9), 20, 2), ((5, 5), 20, 2), ((12, 9), 8, 1), ((20, 20), 16, 8)])
def test_a_page_with_two_mazes_is_refused(size, cell, wall, across):
    other = drawn(generate(Square(*size), "prim", seed=1), cell, wall)
    with pytest.raises(SpanmazeError, match="more than one maze"):
        read(beside(drawn(MAZE), other, across))


@pytest.mark.parametrize("across", [True, False])
@pytest.mark.parametrize("thing", ["text", "table", "box"])
def test_what_is_no_maze_may_share_the_page(thing, across):
    other = Image.new("RGB", (130, 130), "white")
    if thing == "text":
        ImageDraw.Draw(other).text((5, 5), "HELP\nTHE\nELF", "black", font_size=36)
    else:
        other = drawn(Maze(Square(5, 5), np.full(40, thing == "box")))
    assert read(beside(drawn(MAZE), other, across)) == MAZE


def test_a_thin_route_that_meets_the_middle_of_one_cell_is_no_mark():
    maze, content = random_picture(9050)
    assert read(content) == maze
