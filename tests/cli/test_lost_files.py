"""No command writes over its input, or leaves some of its files written."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from spanmaze.base import phrases
from spanmaze.base.fonts import DEFAULT_FONT


@pytest.mark.parametrize(
    "arguments",
    [
        "make --mask in.png -o ./in.png",
        "make --mask in.png -o other.svg -o picture.svg",
        "make --word A --font in.ttf --format svg -o in.ttf",
        "replay --mask in.png -o picture.gif",
        "book -n 1 --font in.ttf -o font.pdf",
    ],
)
def test_a_mask_or_a_font_is_never_written_over(refused, arguments):
    Image.radial_gradient("L").save("in.png")
    shutil.copy(DEFAULT_FONT, "in.ttf")
    for link, target in ("picture.svg", "in.png"), ("picture.gif", "in.png"), ("font.pdf", "in.ttf"):
        os.symlink(target, link)
    assert "the same file as the input" in refused(*arguments.split())


@pytest.mark.parametrize(
    "arguments",
    [
        "make 3 -a mine.py:every_wall --format text -o mine.py",
        "make 3 -a mine.py:every_wall -n 2 -o code{n}.svg",
        "solve maze.json -a mine.py:gives_up --format text -o mine.py",
        "replay 3 -a mine.py:every_wall -o code.html",
        "make --mask 2.png -n 3 -o {n}.png",
        "make --title A --language fr1.toml --format svg -o fr1.toml",
        "make --title A --language fr1.toml --format svg -n 2 -o fr{n}.toml",
        "convert maze.json --title A --language fr1.toml --format svg -o fr1.toml",
    ],
)
def test_no_file_that_an_option_names_is_written_over(run, refused, arguments):
    Path("mine.py").write_text("def every_wall(board, rng): return board.walls\ndef gives_up(maze): pass\n")
    Image.radial_gradient("L").save("2.png")
    shutil.copy(phrases.MODEL, "fr1.toml")
    run("make", "3", "-o", "maze.json")
    for link in "code2.svg", "code.html":
        os.symlink("mine.py", link)
    assert "the same file as the input" in refused(*arguments.split())


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command, first, second",
    [("make 4", "a.tmx", "b.svg"), ("replay 4", "a.html", "b.gif"), ("lab --budget 0.001", "a.svg", "b.svg")],
)
def test_when_one_file_fails_none_changes(run, command, first, second):
    Path(first).write_text("old")
    os.symlink("/dev/full", second)
    status, _, err = run(*command.split(), "-o", first, "-o", second)
    assert status == 2 and f"cannot write {second}" in err
    assert Path(first).read_text() == "old" and sorted(os.listdir()) == [first, second]


@pytest.mark.parametrize("arguments", ["make -o a.svg -o ./a.svg", "replay -o a.gif -o a.gif", "lab -o a.svg -o a.svg"])
def test_one_file_is_not_two_outputs(refused, arguments):
    assert "are one file" in refused(*arguments.split())


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"make -o loop.{extension}" for extension in ("svg", "tmx", "zarr")),
        *("make -o loop/maze.svg", "make --mask loop", "make --word A --font loop", "inspect loop.zarr"),
        *("replay -o loop.gif", "book -o loop.pdf", "dataset 4 -n 1 -o loop.npz", "lab -o loop.svg"),
    ],
)
def test_a_loop_of_links_is_refused(refused, arguments):
    name = arguments.split()[-1].split("/")[0]
    os.symlink(name, name)
    refused(*arguments.split())
