import json
from dataclasses import asdict
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
import zarr
from oracles import random_walls

import spanmaze
from spanmaze import Maze, SpanmazeError, Square, generate
from spanmaze.store import make_store, open_store, reading

MAZE = generate(Square(43, 35), seed=7)


@pytest.fixture
def path(tmp_path):
    return make_store(tmp_path / "maze.zarr", MAZE.board, 7, block=16).path


@pytest.fixture
def streamed(monkeypatch):
    monkeypatch.setattr(reading, "MEASURED_WHOLE", 0)


def overwrite(path, connections):
    array = zarr.open(path, mode="r+")["passages"].with_config({"write_empty_chunks": True})
    array[:] = np.packbits(connections, axis=2)


def test_a_window_is_that_part_of_the_tiles(path):
    store, tiles, random = open_store(path), MAZE.to_tiles(), np.random.default_rng(1)
    corners = random.integers((35, 43), size=(30, 2)).tolist()
    windows = [(row, column, *random.integers(1, (44 - column, 36 - row)).tolist()) for row, column in corners]
    for row, column, width, height in [(0, 0, 43, 35), (34, 42, 1, 1), (16, 16, 16, 16), *windows]:
        part = store.window(row, column, width, height)
        assert np.array_equal(part.to_tiles(), tiles[2 * row :, 2 * column :][: 2 * height + 1, : 2 * width + 1])
        assert part == MAZE.window(row, column, width, height)


@pytest.mark.parametrize(
    ("window", "needed"),
    [("17,17,15x15", {"1/1"}), ("16,16,16x16", {"1/1", "0/1", "1/0"}), ("2,30,5x5", {"0/1", "0/2"})],
)
def test_a_window_reads_only_the_chunks_that_it_needs(run, path, window, needed):
    MAZE.save("maze.json")
    for chunk in list(path.glob("passages/c/0/*/*")):
        if f"{chunk.parent.name}/{chunk.name}" not in needed:
            chunk.unlink()
    outcome = run("convert", path, "--window", window)
    assert outcome.status == 0 and outcome == run("convert", "maze.json", "--window", window)


@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "flipped"])
def test_a_missing_or_damaged_chunk_is_an_error(refused, path, streamed, damage):
    chunk = path / "passages/c/0/1/1"
    content = chunk.read_bytes()
    chunk.unlink()
    if damage != "missing":
        flipped = content[:20] + bytes([content[20] ^ 1]) + content[21:]
        chunk.write_bytes({"empty": b"", "cut": content[:-9], "flipped": flipped}[damage])
    for arguments in (["inspect"], ["solve"], ["convert", "--window", "20,20,2x2"]):
        assert "damaged: the chunk passages/c/0/1/1" in refused(*arguments, path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "Upgrade"),
        ('"width": 43', '"width": 44', "does not agree"),
        ('"block": 16', '"block": 0', "not valid"),
        ('"seed": 7', '"seed": "7"', "not valid"),
    ],
)
def test_a_changed_header_is_refused(refused, path, old, new, cause):
    (path / "zarr.json").write_text((path / "zarr.json").read_text().replace(old, new))
    assert cause in refused("inspect", path)


def test_a_passage_off_the_board_is_damage(path):
    connections = MAZE.to_connections()
    connections[1, 5, -1] = True
    overwrite(path, connections)
    with pytest.raises(SpanmazeError, match="off the board"):
        spanmaze.load(path)


def test_streaming_counts_what_inspect_counts_in_memory(path, streamed):
    looped, cut = MAZE.passages.copy(), MAZE.passages.copy()
    looped[np.flatnonzero(~MAZE.passages)[600]] = True
    cut[np.flatnonzero(MAZE.passages)[::300]] = False
    swapped = looped.copy()  # as many passages as a perfect maze has
    swapped[np.flatnonzero(MAZE.passages)[0]] = False
    mazes = [Maze(MAZE.board, passages) for passages in (MAZE.passages, looped, cut, swapped)]
    mazes += [random_walls(43, 35, seed, share) for seed, share in enumerate((0, 0.3, 0.5, 0.5, 0.7, 1))]
    for maze in mazes:
        overwrite(path, maze.to_connections())
        report, expected = asdict(open_store(path).inspect()), asdict(maze.inspect((34, 42), (0, 0)))
        assert report["perfect"] == (maze is mazes[0])
        unmeasured = dict.fromkeys(report.pop("not_measured"))
        assert report == expected | unmeasured


@pytest.mark.parametrize("size", [(1, 1), (1, 30), (30, 1), (9, 9)])
def test_streaming_proves_a_thin_maze_perfect(tmp_path, streamed, size):
    assert make_store(tmp_path / "thin.zarr", Square(*size), 1, block=8).inspect().perfect


def test_inspect_says_what_it_did_not_measure(run, path, streamed):
    assert "exactly one; its length is not measured" in run("inspect", path).out
    assert json.loads(run("inspect", path, "--json").out)["not_measured"] == ["solution_moves", "difficulty"]


def test_a_small_store_is_measured_and_solved_whole(run, path):
    MAZE.save("maze.json")
    for command in ("inspect", "solve"):
        assert run(command, path) == run(command, "maze.json")


def test_a_store_too_large_to_load_points_to_the_window(refused, path, monkeypatch):
    monkeypatch.setattr(reading, "_BYTES_PER_CELL", 10**6)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=10**8))
    assert "--window" in refused("solve", path)
