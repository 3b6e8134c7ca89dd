import json

import pytest
from oracles import random_walls

from spanmaze import SpanmazeError, Square, generate, load, make

VERSION_1 = (
    '{"format":"spanmaze","version":1,"board":{"shape":"square","size":"3x2"},'
    '"recipe":{"algorithm":"kruskal","seed":1},"start":[1,2],"goals":[[0,0]],'
    '"gaps":[[[1,2],2],[[0,0],0]],"passages":"Xg=="}'
)


@pytest.mark.parametrize(
    "maze", [generate(Square(1, 1)), generate(Square(13, 7), "prim", 2**53 - 1, start=(3, 3)), random_walls(6, 5, 1)]
)
def test_a_maze_reads_back_whole(tmp_path, maze):
    maze.save(tmp_path / "maze.json", solution=True)
    again = load(tmp_path / "maze.json")
    assert again == maze and again.recipe == maze.recipe


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_an_editor_saved_it(tmp_path, encoding):
    (tmp_path / "maze.json").write_text(json.dumps(json.loads(VERSION_1), indent=2), encoding, newline="\r\n")
    maze = load(tmp_path / "maze.json")
    assert maze == make(maze.recipe) == generate(Square(3, 2), seed=1)


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ('"version":1', '"version":99', "Upgrade"),
        ('"Xg=="}', '"Xg', "damaged"),
        ('"Xg=="', '"XgXg"', "3 bytes"),
        ("3x2", "300000000x2", "damaged"),
        ("3x2", "0x2", "no cells"),
        ('"start":[1,2]', '"start":[9,2]', "off the"),
        ("[[0,0],0]", "[[0,0],1]", "border"),
        ('"goals"', '"gaols"', "gaols"),
        ("kruskal", "eller", "unknown algorithm"),
    ],
)
def test_damage_is_named(tmp_path, old, new, cause):
    (tmp_path / "maze.json").write_text(VERSION_1.replace(old, new))
    with pytest.raises(SpanmazeError, match=cause):
        load(tmp_path / "maze.json")
