"""Without Numba, threads or a library that some platform lacks, the same mazes come out."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from spanmaze.boards.plan import BORDER, Plan

NO_NUMBA = "sys.modules['numba'] = None"
NO_THREADS = """
import threading
def refuse(thread): raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
"""
LIKE_A_BROWSER = f"{NO_NUMBA}{NO_THREADS}sys.modules['psutil'] = None\nimport time; del time.thread_time"
SMALL = ["square, kruskal, everything", "masked hex, kruskal, hard", "circle, wilson, loops", "trace, hex, kruskal"]
SMALL += [
    f"{kind}, {name}" for kind in ("dataset", "trace, square") for name in ("prim", "prim-weighted", "backtracker")
]
LARGE = ["dataset, kruskal", "large square, kruskal, plain"]
COMMANDS = [
    "make 30x20 --seed 1 --rooms 2 --loops 0.2 -o maze.json -o maze.png -o maze.pdf",
    "make 20 --word Hi --shape hex --seed 1 -o word.svg",
    "solve maze.png -o solved.svg",
    "inspect maze.json",
    "convert maze.json -o maze.txt",
    "replay 5x4 --seed 1 -o race.html -o race.gif",
    "book -n 2 --trim 4x6 --seed 1 -o book.pdf",
    "dataset 4x4 -n 40 --threads 2 --seed 1 -o mazes.npz",
    "mst roads.csv -o tree.csv",
    "count 30x20 --shape hex",
]


def python(lack, code, folder):
    path = os.pathsep.join([str(folder), str(Path(__file__).parent)])
    command = [sys.executable, "-c", f"import sys\n{lack}\n{code}"]
    return subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True)


def assert_pins_hold(lack, names, folder):
    code = f"""
import json, pathlib
from release import recipes
pinned = json.loads(pathlib.Path(recipes.__file__).with_name("pinned.json").read_text())
print([name for name in {names} if (recipes.SMALL_RECIPES | recipes.LARGE_RECIPES)[name]() != pinned[name]])"""
    done = python(lack, code, folder)
    assert (done.stdout, done.stderr) == ("[]\n", "")


def commands(lines):
    return f"""
from spanmaze import cli
for line in {lines}:
    sys.argv[1:] = line.split()
    try:
        cli.main()
    except SystemExit as stop:
        if stop.code:
            raise"""


def test_the_pins_hold_without_numba_and_threads(tmp_path):
    assert_pins_hold(LIKE_A_BROWSER, SMALL + LARGE, tmp_path)


@pytest.mark.parametrize("error", ["ImportError", "OSError"])
def test_the_pins_hold_when_numba_fails_to_load(tmp_path, error):
    (tmp_path / "numba.py").write_text(f"raise {error}")
    assert_pins_hold("", LARGE, tmp_path)


def test_compiled_code_needs_no_threads(tmp_path):
    every_call_is_long = "import spanmaze.kernels.compile as kernels; kernels.LONG_CALL = 0"
    assert_pins_hold(NO_THREADS + every_call_is_long, LARGE, tmp_path)


def test_the_commands_write_the_same_files_without_numba_and_threads(tmp_path):
    results = []
    for name, lack in {"usual": "", "bare": f"{LIKE_A_BROWSER}\nsys.stderr.isatty = lambda: True"}.items():
        (folder := tmp_path / name).mkdir()
        (folder / "roads.csv").write_text("from,to,cost\nAsh,Elm,4\nElm,Fir,1.5\nFir,Ash,2\n")
        done = python(lack, commands(COMMANDS), folder)
        assert done.returncode == 0, done.stderr
        results.append((done.stdout, {file.name: file.read_bytes() for file in folder.iterdir()}))
    assert results[0] == results[1]


def test_the_lab_runs_without_numba_and_threads(tmp_path):
    done = python(LIKE_A_BROWSER, commands(["lab --budget 0.01 --seed 1"]), tmp_path)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("line", ["make --word Hi", "book -n 2 -o book.pdf"])
def test_without_harfbuzz_only_words_and_books_are_refused(tmp_path, line):
    done = python("sys.modules['uharfbuzz'] = None", commands(["make --seed 1 -o maze.pdf", line]), tmp_path)
    assert (tmp_path / "maze.pdf").exists() and done.returncode == 2
    assert done.stderr.startswith("error: words and books need uharfbuzz") and done.stderr.count("\n") == 1


def test_a_plan_needs_no_default_integer_of_64_bits():
    far = 2**16 + 1  # cell numbers whose product overflows 32 bits
    ends = np.array([[0, 1], [far, far + 1], [1, far]], np.int32)
    cell, neighbour = np.array([[far + 1, far, 1, 0], [far, 1, 0, BORDER]], np.int32)
    plan = Plan(np.zeros(0), cell, neighbour, np.zeros((4, 5)), np.zeros((far + 2, 2)))
    assert plan.walls_of_sides(ends).tolist() == [1, 2, 0, BORDER]
