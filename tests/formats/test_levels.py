"""Maps for games, read back by two outside libraries: PyTMX for .tmx, and pytiled-parser for both spellings."""

import json
from pathlib import Path

import numpy as np
import pytest
import pytiled_parser
import pytmx
from PIL import Image

import spanmaze
from spanmaze import Square, generate

TSX = """<?xml version="1.0"?>
<tileset version="1.10" name="cave" tilewidth="24" tileheight="12" tilecount="40" columns="8">
 <image source="cave.png" width="192" height="60"/>
</tileset>"""
TSJ = {"name": "cave", "tilewidth": 24, "tileheight": 12, "tilecount": 40, "columns": 8, "margin": 0, "spacing": 0}
TSJ |= {"image": "cave.png", "imagewidth": 192, "imageheight": 60, "type": "tileset", "version": "1.10"}
OWN = ("--wall-tile", 27, "--floor-tile", 0)
spellings = pytest.mark.parametrize("name", ["m.tmx", "m.tmj"])


@pytest.fixture
def art(run):
    for folder in ("art", "levels"):
        Path(folder).mkdir()
    Image.new("RGB", (192, 60)).save("art/cave.png")
    Path("art/cave.tsx").write_text(TSX)
    Path("art/cave.tsj").write_text(json.dumps(TSJ))


def objects(parsed, layer):
    return next(each.tiled_objects for each in parsed.layers if each.name == layer)


def tiles_under(item, parsed):
    (x, y), (width, height), (across, down) = item.coordinates, item.size, parsed.tile_size
    return np.s_[int(y // down) : int((y + height) // down), int(x // across) : int((x + width) // across)]


@spellings
@pytest.mark.parametrize("tileset", ["art/cave.tsx", "art/cave.tsj", "art/cave.png --tile-size 24x12"])
def test_a_map_takes_the_users_tileset_wherever_it_lies(run, art, name, tileset):
    path = Path("levels", name)
    assert run("make", "6x4", "--seed", 1, "--closed", "--tileset", *tileset.split(), *OWN, "-o", path).status == 0
    maze, parsed = generate(Square(6, 4), seed=1, closed=True), pytiled_parser.parse_map(path.resolve())
    assert list(Path("levels").iterdir()) == [path]
    assert tuple(parsed.tile_size) == (24, 12) and parsed.tilesets[1].tile_count == 40
    assert np.array_equal(parsed.layers[0].data, np.where(maze.to_tiles(), 28, 1))
    assert tuple(objects(parsed, "start")[0].coordinates) == (11 * 24, 7 * 12)
    loaded = spanmaze.load(path)
    assert np.array_equal(loaded.to_tiles(), maze.to_tiles()) and (loaded.start, loaded.goals) == ((7, 11), ((1, 1),))


@pytest.mark.parametrize("size, sides", [("32", (32, 32)), ("10x7", (10, 7))])
def test_our_tileset_comes_at_any_size(run, size, sides):
    assert run("make", "5x4", "--seed", 1, "--tile-size", size, "-o", "m.tmx", "-o", "m.tmj").status == 0
    read = pytmx.TiledMap("m.tmx")
    assert (read.tilewidth, read.tileheight) == sides
    assert Image.open(read.tilesets[0].source).size == (3 * sides[0], sides[1])
    solid = [[read.get_tile_properties(x, y, 0)["solid"] for x in range(read.width)] for y in range(read.height)]
    assert np.array_equal(solid, generate(Square(5, 4), seed=1).to_tiles())


@spellings
@pytest.mark.parametrize("corridor", [1, 3])
def test_rooms_are_boxes_of_floor_and_their_doors_the_only_ways_out(tmp_path, name, corridor):
    maze = generate(Square(14, 12), seed=4, rooms=3, corridor=corridor, closed=True)
    maze.save(tmp_path / name, tile_size="8x5")
    parsed, floor = pytiled_parser.parse_map(tmp_path / name), maze.to_tiles() == 0
    assert [room.properties["room"] for room in objects(parsed, "rooms")] == [0, 1, 2]
    for room in objects(parsed, "rooms"):
        (rows, columns), ring, doors = tiles_under(room, parsed), np.zeros_like(floor), np.zeros_like(floor)
        ring[rows.start - 1 : rows.stop + 1, columns.start - 1 : columns.stop + 1], ring[rows, columns] = True, False
        for door in objects(parsed, "doors"):
            doors[tiles_under(door, parsed)] |= door.properties == room.properties
        assert floor[rows, columns].all() and np.array_equal(ring & floor, doors)


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("--tileset art/cave.tsx -o m.tmx", "all three"),
        ("--tileset art/cave.tsx --wall-tile 40 --floor-tile 0 -o m.tmx", "no tile 40. Its ids run from 0 to 39"),
        ("--tileset art/cave.tsx --wall-tile 1 --floor-tile 1 -o m.tmx", "both the wall and the floor"),
        ("--tileset art/cave.png --wall-tile 1 --floor-tile 0 -o m.tmx", "no whole number of 16x16 tiles"),
        ("--tileset art/cave.png --tile-size 12 --wall-tile 1 --floor-tile 0 -o m.tmx -o art/cave.png", "the input"),
        ("--tileset art/none.tsx --wall-tile 1 --floor-tile 0 -o m.tmx", "none.tsx"),
        ("--tile-size 0 -o m.tmx", "at least 1"),
        ("--tile-size 32 -o m.png", "has no tileset"),
        ("-n 3 -o m.tmx", "Put {n} in every name"),
        ("-n 3", "Put {n} in every name"),
        ("-n 0 -o {n}.tmx", "from 1 to"),
        ("-n 3 -o nowhere{n}/m.tmx", "nowhere1"),
        ("-n 3 -o {n}.zarr", "written alone"),
    ],
)
def test_a_level_that_cannot_be_made_says_why(refused, art, arguments, said):
    assert said in refused("make", *arguments.split())


def test_a_series_writes_each_maze_in_each_format_and_tells_its_seed(run):
    status, out, _ = run("make", "6x5", "-n", 11, "--seed", "Moria", "-o", "l-{n:02}.json", "-o", "l-{n}.tmx")
    assert status == 0 and len(list(Path().iterdir())) == 2 * 11 + 1
    for number, (line, maze) in enumerate(
        zip(out.splitlines(), spanmaze.generate_many(Square(6, 5), 11, seed="Moria"), strict=True), 1
    ):
        assert line == f"l-{number:02}.json: seed {maze.recipe.seed}" and spanmaze.load(f"l-{number:02}.json") == maze
        assert np.array_equal(spanmaze.load(f"l-{number}.tmx").to_tiles(), maze.to_tiles())


def test_a_series_that_fails_late_changes_no_file(run, refused):
    Path("own.py").write_text(
        "made = []\ndef carve(board, rng):\n    made.append(1)\n    assert len(made) < 3\n    yield from board.walls"
    )
    Path("1.json").write_text("old")
    status, out, _ = run("make", "3", "-n", 4, "-a", "own.py:carve", "-o", "{n}.json")
    assert status and not out and [file.read_text() for file in Path().glob("*.json")] == ["old"]


def test_a_format_without_marks_has_its_ends_told(run):
    _, _, err = run("make", "4x3", "--seed", 1, "--closed", "-o", "m.csv", "-o", "marked.png")
    assert "start at tile 5,7, goal at 1,1" in err
    tiles = np.loadtxt("m.csv", delimiter=",")
    assert tiles[[0, -1]].all() and tiles[:, [0, -1]].all()


def test_convert_tells_the_ends_that_a_format_cannot_mark(run):
    generate(Square(4, 3), seed=1, closed=True).save("closed.json")
    generate(Square(4, 3), seed=1).save("open.json")
    assert "start at tile 5,7, goal at 1,1" in run("convert", "closed.json", "-o", "m.csv").err
    assert run("convert", "closed.json", "-o", "m.tmx").err == run("convert", "open.json", "-o", "m.csv").err == ""


def test_a_series_numbers_its_titles(run):
    assert run("make", 4, "-n", 2, "--seed", 1, "--title", "Level {n:02}", "-o", "{n}.svg", "-o", "{n}.tmx").status == 0
    for number, maze in enumerate(spanmaze.generate_many(Square(4, 4), 2, seed=1), 1):
        assert Path(f"{number}.svg").read_bytes() == maze.render("svg", title=f"Level 0{number}")
    assert len(list(Path().iterdir())) == 5  # with one tileset


@pytest.mark.parametrize("name", ["level-{n}.png", "{n:02}.tmx", "{seed}.zarr"])
def test_a_name_for_a_series_is_refused_without_one(refused, name):
    assert "Add -n" in refused("make", "-o", name)
