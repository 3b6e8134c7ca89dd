import csv
import json
from io import BytesIO

import numpy as np
import pytest
import pytmx
from PIL import Image

from spanmaze import Maze, SpanmazeError, Square, generate

IMAGE = "spanmaze-tiles.png"


@pytest.fixture(params=[1, 2, 3])
def level(request):
    return generate(Square(9, 6), seed=4, rooms=1, loops=0.3, corridor=request.param)


def middle_tile(maze, position):
    return tuple(1 + part * (maze.corridor + 1) + (maze.corridor - 1) // 2 for part in position)


def test_pytmx_finds_the_walls_the_ends_and_the_route(level, tmp_path):
    level.save(tmp_path / "level.tmx", solution=True)
    tiled = pytmx.TiledMap(str(tmp_path / "level.tmx"))
    solid = [[tiled.get_tile_properties(x, y, 0)["solid"] for x in range(tiled.width)] for y in range(tiled.height)]
    assert np.array_equal(solid, level.to_tiles())
    (tileset,) = tiled.tilesets
    assert Image.open(tmp_path / tileset.source).size == (tileset.width, tileset.height)
    start, goal, route = map(tiled.get_object_by_name, ("start", "goal", "solution"))
    corners = [(int(y // 16), int(x // 16)) for x, y in route.points]
    assert (start.y / 16, start.x / 16) == corners[0] == middle_tile(level, level.start)
    assert (goal.y / 16, goal.x / 16) == corners[-1] == middle_tile(level, level.goals[0])
    assert np.abs(np.diff(corners, axis=0)).sum() == (len(level.solve()) - 1) * (level.corridor + 1)
    for (top, left), (bottom, right) in np.sort(np.stack((corners[:-1], corners[1:]), axis=1), axis=1):
        assert not level.to_tiles()[top : bottom + 1, left : right + 1].any()


def test_the_json_map_has_the_same_walls_and_objects(level):
    tiled = json.loads(level.render("tmj"))
    solid = {1 + tile["id"]: tile["properties"][0]["value"] for tile in tiled["tilesets"][0]["tiles"]}
    tiles, start, goal = tiled["layers"][:3]
    assert np.array_equal(np.reshape([solid[gid] for gid in tiles["data"]], (tiled["height"], -1)), level.to_tiles())
    places = [(each["y"] / 16, each["x"] / 16) for each in start["objects"] + goal["objects"]]
    assert places == [middle_tile(level, end) for end in (level.start, *level.goals)]


def test_every_plain_map_holds_the_tiles(level):
    tiles = level.to_tiles()
    assert np.array_equal(np.array(list(csv.reader(level.render("csv").decode().splitlines())), int), tiles)
    assert np.array_equal(np.load(BytesIO(level.render("npy"))), tiles)
    lines = level.render("movingai").decode().splitlines()
    assert lines[:4] == ["type octile", f"height {len(tiles)}", f"width {tiles.shape[1]}", "map"]
    assert np.array_equal([[".@".index(letter) for letter in line] for line in lines[4:]], tiles)
    letters = np.array([list(line) for line in level.render("blocks", solution=True).decode().splitlines()])
    assert np.array_equal(letters == "#", tiles)
    assert letters[middle_tile(level, level.start)] + letters[middle_tile(level, level.goals[0])] == "SG"
    assert np.sum(letters == ".") == (len(level.solve()) - 1) * (level.corridor + 1) - 1


def test_micromouse_text_has_a_closed_border_and_both_marks():
    maze = Maze.from_connections([[[1, 0], [0, 0]], [[1, 0], [1, 0]]])
    assert maze.render("micromouse") == b"o---o---o\n| G     |\no   o---o\n|     S |\no---o---o\n"


def test_maps_share_a_tileset_and_spare_another_file_of_its_name(run, refused, tmp_path):
    assert run("make", "-o", "a.tmx", "-o", "b.tmj").status == run("make", "-o", "a.tmx").status == 0
    (tmp_path / IMAGE).write_bytes(b"my own art")
    assert "a different file" in refused("make", "-o", "c.tmx")
    assert (tmp_path / IMAGE).read_bytes() == b"my own art"


def test_a_map_that_fails_leaves_no_tileset(tmp_path, monkeypatch):
    def interrupted(descriptor):
        raise KeyboardInterrupt

    monkeypatch.setattr("os.fsync", interrupted)
    with pytest.raises(KeyboardInterrupt):
        generate(Square(3, 3), seed=1).save(tmp_path / "level.tmx")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("--solution -o a.csv -o a.npy", "show a solution"),
        ("--solution --format micromouse", "show a solution"),
        ("--heat -o a.tmx", "heat"),
        ("--corridor 2 -o a.svg", "corridor"),
        ("--start 3,3 -o a.map", "mark a start"),
        ("--shape hex -o a.tmj", "square cells only"),
        ("--format tmx", "tileset"),
        (f"-o a.tmx -o {IMAGE}", "another name"),
        ("9000x9000 --corridor 64 -o a.csv", "smaller size or corridor"),
    ],
)
def test_what_no_format_can_show_is_refused(refused, arguments, cause):
    assert cause in refused("make", *arguments.split())


def test_an_option_needs_only_one_format_that_shows_it(run):
    assert run("make", "--solution", "--corridor", 2, "-o", "a.csv", "-o", "a.svg").status == 0
    assert run("make", "3x2", "--corridor", 2).out.count("\n") == 7
    with pytest.raises(SpanmazeError, match="solution"):
        generate(Square(3, 3), seed=1).render("csv", solution=True)
