"""What release 0.1.0 saved still opens, whole. The files in `saved/` are its own output: never write them anew."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

import spanmaze
from spanmaze import Circle, Hex, Maze, Square, Triangle, generate, load, load_dataset, make
from spanmaze.datasets import Dataset
from spanmaze.store import open_store

SAVED = Path(__file__).parent / "saved"

SQUARE = generate(Square(9, 6), seed=7)
MARKED = generate(Square(9, 6), seed=7, start=(2, 3), goal=(4, 1), loops=0.3, rooms=1)
WIDE = generate(Square(9, 6), seed=7, corridor=2)


@pytest.mark.parametrize(
    ("name", "maze"),
    {
        "square.json": SQUARE,
        "marked.json": MARKED,
        "wide.json": WIDE,
        "circle.json": generate(Circle(4), "wilson", 7, difficulty="hard"),
        "hex.json": generate(Hex(6, 5), "prim", 7),
        "triangle.json": generate(Triangle(7, 4), "backtracker", 7),
    }.items(),
)
def test_json_opens_with_its_recipe(name, maze):
    opened = load(SAVED / name)
    assert (opened, opened.recipe) == (maze, maze.recipe)


def test_a_mask_opens_as_the_maze_of_its_recipe():
    opened = load(SAVED / "masked.json")
    assert opened == spanmaze.make(opened.recipe) == load(SAVED / "masked.png")
    assert (opened.start, opened.goals, opened.board.size) == ((29, 32), ((4, 5),), "36x36")


@pytest.mark.parametrize("name", ["square.png", "square.txt", "square-ascii.txt", "marked.png", "marked.txt"])
def test_a_drawing_opens_as_its_maze(name):
    assert load(SAVED / name) == (MARKED if name.startswith("marked") else SQUARE)


def test_contest_text_opens_with_its_ends():
    opened = load(SAVED / "square-micromouse.txt")
    assert opened == Maze(SQUARE.board, SQUARE.passages, SQUARE.start, SQUARE.goals)


@pytest.mark.parametrize(
    ("name", "maze", "start", "goals"),
    [
        ("square.tmx", SQUARE, (11, 17), ((1, 1),)),
        ("square.tmj", SQUARE, (11, 17), ((1, 1),)),
        ("marked.tmx", MARKED, (5, 7), ((9, 3),)),
        ("wide.tmx", WIDE, (16, 25), ((1, 1),)),
        ("square-blocks.txt", SQUARE, (11, 17), ((1, 1),)),
        ("square.csv", SQUARE, (12, 17), ((0, 1),)),
        ("square.npy", SQUARE, (12, 17), ((0, 1),)),
        ("tiles.json", SQUARE, (12, 17), ((0, 1),)),
        ("square.map", SQUARE, None, ()),
    ],
)
def test_a_map_opens_as_its_tiles(name, maze, start, goals):
    opened = load(SAVED / name)
    assert np.array_equal(opened.to_tiles(), maze.to_tiles())
    assert (opened.start, opened.goals) == (start, goals)


def test_a_store_opens_as_its_maze():
    store = open_store(SAVED / "store.zarr")
    assert store.load() == generate(Square(20, 12), seed=7, start=(3, 4))
    assert store.inspect().perfect


def test_a_dataset_opens_with_its_mazes_and_solutions():
    data, mazes = dict(np.load(SAVED / "dataset.npz")), load_dataset(SAVED / "dataset.npz")
    assert all(np.array_equal(array, getattr(mazes, name)) for name, array in data.items())
    assert json.loads(str(data["recipe"]))["version"] == 1
    assert hashlib.sha256(data["connections"]).hexdigest()[:16] == "3a297f1eff049c17"
    for index, seed in enumerate(data["seeds"]):
        maze = generate(Square(5, 4), "backtracker", seed, start=data["starts"][index], goal=data["goals"][index])
        assert np.array_equal(maze.to_connections(), data["connections"][index])
        assert np.array_equal(maze.solve(), data["solutions"][index, : data["lengths"][index] + 1])
        assert Dataset(**data).maze(index).solve() == maze.solve()
        assert mazes[index] == maze == make(mazes[index].recipe)
