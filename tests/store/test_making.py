import os
import shutil
import subprocess
import sys
from concurrent.futures import Executor, Future

import numpy as np
import pytest
import zarr
from oracles import files_in

import spanmaze
from spanmaze import SpanmazeError, Square, generate, watch_progress
from spanmaze.kernels.threads import AHEAD
from spanmaze.store import make_store, open_store

BOARD = Square(20, 12)


class Killed(BaseException):
    pass


@pytest.fixture
def path(tmp_path):
    return tmp_path / "maze.zarr"


def stop_at(task):
    def listen(now, share):
        if now == task and share > 0.4:
            raise Killed

    return watch_progress(listen)


@pytest.mark.parametrize(
    ("width", "height", "block"),
    [
        *((width, height, 8) for width, height in [(1, 1), (1, 70), (70, 1), (2, 33), (8, 8), (9, 17), (65, 41)]),
        (49, 97, 24),
        (20, 12, 2048),
        (1100, 700, 520),
    ],
)
def test_a_store_holds_the_maze_made_in_memory(path, width, height, block):
    maze = generate(Square(width, height), seed=width)
    make_store(path, maze.board, width, block=block)
    loaded = spanmaze.load(path)
    assert loaded == maze and loaded.recipe == maze.recipe
    bits = zarr.open(path, mode="r")["passages"][:]
    assert np.array_equal(bits, np.packbits(maze.to_connections(), axis=2))


def test_a_finished_store_takes_two_bits_a_cell(path):
    make_store(path, Square(1030, 1030), 1, block=512)
    assert sum(map(len, files_in(path).values())) * 8 / 1030**2 < 2.1


def test_a_run_stopped_at_any_change_to_the_disk_resumes_to_the_same_bytes(tmp_path, monkeypatch):
    """A copy of the folder just before each change is what a kill at that moment would leave."""
    path, moments, copying = tmp_path / "maze.zarr", [], []

    def watched(change):
        def call(*arguments, **options):
            if path.exists() and not copying:
                copying.append(True)
                moments.append(shutil.copytree(path, tmp_path / f"{len(moments)}.zarr"))
                copying.clear()
            return change(*arguments, **options)

        return call

    with monkeypatch.context() as patch:
        for name in ("mkdir", "replace", "unlink", "rmdir"):
            patch.setattr(os, name, watched(getattr(os, name)))
        make_store(path, BOARD, 7, block=8)
    assert len(moments) > 40 and sorted(os.listdir(path)) == ["passages", "zarr.json"]

    for moment in moments:
        if not (moment / "passages/zarr.json").exists():
            with pytest.raises(SpanmazeError, match=r"unfinished|not a maze store"):
                spanmaze.load(moment)
        make_store(moment, BOARD, None if (moment / "zarr.json").exists() else 7, block=8)
        assert files_in(moment) == files_in(path) and sorted(os.listdir(moment)) == ["passages", "zarr.json"]


def test_the_command_resumes_after_sigkill_with_the_seed_it_drew(run, path, tmp_path):
    script = """
import sys, time, spanmaze, spanmaze.store
def listen(task, share):
    if task == "Removing walls" and share > 0.4:
        print(flush=True)
        time.sleep(60)
with spanmaze.watch_progress(listen):
    spanmaze.store.make_store(sys.argv[1], spanmaze.Square(20, 12), block=8)
"""
    with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as job:
        try:
            job.stdout.readline()
            assert "another run is making" in run("make", "20x12", "-o", path).err
        finally:
            job.kill()
    assert "unfinished" in run("inspect", path).err
    assert "passages" not in zarr.open(path, mode="r")
    seed = zarr.open(path, mode="r").attrs["spanmaze"]["seed"]
    assert run("make", "20x12", "-o", path).err.startswith(f"seed {seed} ")
    assert files_in(path) == files_in(make_store(tmp_path / "whole.zarr", BOARD, seed, block=8).path)


class Counting(Executor):
    submitted = 0

    def submit(self, function, *arguments):
        self.submitted += 1
        future = Future()
        future.set_result(function(*arguments))
        return future


def test_resuming_makes_again_only_the_blocks_that_are_damaged(path):
    with pytest.raises(Killed), stop_at("Opening the seams"):
        make_store(path, BOARD, 7, block=8)
    (path / "passages/c/0/0/0").write_bytes(b"")
    (path / "spanmaze-scratch/8/1-2.npz").write_bytes(b"PK")
    executor = Counting()
    assert make_store(path, BOARD, 7, executor=executor).load() == generate(BOARD, seed=7)
    assert executor.submitted == 2


def test_an_executor_is_handed_a_bounded_number_of_blocks(path):
    executor, handed = Counting(), []
    with watch_progress(lambda task, share: task == "Removing walls" and share and handed.append(executor.submitted)):
        make_store(path, Square(8 * (AHEAD + 5), 1), 7, block=8, executor=executor)
    assert handed[:3] == [AHEAD, AHEAD + 1, AHEAD + 2]


def test_a_second_run_in_the_same_process_is_turned_away(path):
    def listen(task, share):
        with pytest.raises(SpanmazeError, match="another run"):
            make_store(path, BOARD, 7)

    with watch_progress(listen):
        make_store(path, BOARD, 7)
    assert open_store(path).load() == generate(BOARD, seed=7)


def test_the_same_command_leaves_a_finished_store_alone(run, path):
    assert run("make", "20x12", "--start", "3,4", "-o", path).status == 0
    before = {file: file.stat().st_mtime_ns for file in (path, *path.rglob("*"))}
    status, _, err = run("make", "20x12", "--start", "3,4", "-o", path)
    assert status == 0 and "finished already" in err
    assert {file: file.stat().st_mtime_ns for file in (path, *path.rglob("*"))} == before
    assert spanmaze.load(path) == generate(BOARD, seed=open_store(path).recipe.seed, start=(3, 4))


@pytest.mark.parametrize("arguments", ["20x12 --seed 8", "12x20", "20x12 --seed 7 --goal 1,1"])
def test_a_store_of_another_maze_is_kept_finished_or_not(refused, path, arguments):
    with pytest.raises(Killed), stop_at("Removing walls"):
        make_store(path, BOARD, 7, block=8)
    for _ in range(2):
        before = files_in(path)
        assert "another maze" in refused("make", *arguments.split(), "-o", path)
        assert files_in(path) == before
        make_store(path, BOARD)


def test_what_is_not_ours_is_kept(refused, tmp_path):
    (tmp_path / "file.zarr").write_text("mine")
    (tmp_path / "folder.zarr").mkdir()
    (tmp_path / "folder.zarr/notes.txt").write_text("mine")
    zarr.create_group(tmp_path / "group.zarr").create_array("passages", data=np.arange(3))
    before = files_in(tmp_path)
    for name in ("file.zarr", "folder.zarr", "group.zarr"):
        assert "not a maze store" in refused("make", "-o", name)
    assert "not a maze store" in refused("inspect", "group.zarr")
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-a prim", "Use kruskal"),
        ("--shape hex", "square board"),
        ("--loops 0.5", "--loops"),
        ("--rooms 1", "--rooms"),
        ("--difficulty hard", "--difficulty"),
        ("--corridor 2", "corridor"),
        ("--solution", "--solution"),
        ("--heat", "--heat"),
        ("--cell-size 0", "--cell-size"),
        ("--format png", "--format"),
        ("--threads 0", "threads"),
        ("-o maze.png", "alone"),
        ("1x1000000000", "1,000,000 cells a side"),
    ],
)
def test_what_a_store_cannot_do_is_refused(refused, arguments, cause):
    assert cause in refused("make", *arguments.split(), "-o", "maze.zarr")


def test_too_little_disk_is_said_before_the_start(refused, monkeypatch):
    usage = shutil.disk_usage(".")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=2 * 10**7))
    assert "GB of disk" in refused("make", "10000x10000", "-o", "maze.zarr")


def test_without_the_extra_one_line_says_how_to_install_it(run, refused, monkeypatch):
    run("make", "-o", "old.zarr")
    monkeypatch.setitem(sys.modules, "zarr", None)
    monkeypatch.setitem(sys.modules, "distributed", None)
    for arguments in ("make -o maze.zarr", "inspect old.zarr", "make --scheduler="):
        assert "pip install 'spanmaze[scale]'" in refused(*arguments.split())


def test_a_small_maze_imports_neither_zarr_nor_dask():
    command = [sys.executable, "-X", "importtime", "-m", "spanmaze", "make", "20x20"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "numpy" in imported and not imported & {"zarr", "numcodecs", "dask", "distributed"}
