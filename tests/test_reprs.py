"""A result prints as one short line that says what it is."""

import pytest

import spanmaze
from spanmaze import Circle, Hex, Maze, Square, count, generate
from spanmaze.book import make_book
from spanmaze.datasets import make_dataset
from spanmaze.lab import measure
from spanmaze.store import make_store


def maze():
    return generate(Square(30, 20), seed=7)


def network():
    with open("roads.csv", "w") as file:
        file.write("from,to,cost\nAsh,Elm,4\nElm,Fir,1.5\nFir,Ash,2\n")
    return spanmaze.load_network("roads.csv")


RESULTS = {  # by a part of what each prints
    "30x20 square maze, kruskal, seed 7": maze,
    "perfect=True": lambda: maze().inspect(),
    "seed=7": lambda: maze().recipe,
    "Hex(width=8, height=5)": lambda: Hex(8, 5),
    "Circle(rings=4)": lambda: Circle(4),
    "cells>)": lambda: spanmaze.board(word="Hi"),
    "Tiles(": lambda: Maze.from_floor(maze().to_tiles()).board,
    "<192 mazes>": lambda: count(Square(3, 3)),
    "<about 2.33150e": lambda: count(Square(50, 50)),
    "<about 3.14218e182690 mazes>": lambda: count(Square(423, 855)),
    "<book of 2 puzzles": lambda: make_book("book.pdf", 2, trim="4x6", seed=7),
    "<dataset of 50 4x4": lambda: make_dataset(4, 50, seed=7),
    "<store maze.zarr: 16x16": lambda: make_store("maze.zarr", Square(16, 16), 7),
    "not_measured=()": lambda: make_store("maze.zarr", Square(16, 16), 7).inspect(),
    "prim-frontier; seed 7>": lambda: measure(seed=7, budget=0.01),
    "algorithm='kruskal'": lambda: measure(seed=7, budget=0.01).variants[0],
    "<network of 3 nodes": network,
    "<forest of 2 edges": lambda: network().span(),
}


@pytest.mark.parametrize("part", RESULTS)
def test_a_result_prints_as_one_short_line(part, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = repr(RESULTS[part]())
    assert part in text and len(text) < 300 and "\n" not in text and "array" not in text
