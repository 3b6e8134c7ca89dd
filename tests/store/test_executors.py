import multiprocessing
import socket
import sys
from concurrent.futures import ProcessPoolExecutor

import psutil
import pytest
from distributed import LocalCluster
from oracles import files_in

from spanmaze import SpanmazeError, Square, generate, load, watch_progress
from spanmaze.store import cluster, make_store

BOARD = Square(96, 80)  # 120 blocks of 8: more than are handed out at once


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return files_in(make_store(tmp_path_factory.mktemp("alone") / "maze.zarr", BOARD, 7, block=8, threads=1).path)


def test_a_process_pool_gives_the_same_maze(tmp_path, expected):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert files_in(make_store(tmp_path / "maze.zarr", BOARD, 7, block=8, executor=pool).path) == expected
        assert generate(BOARD, seed=7, executor=pool) == generate(BOARD, seed=7)
    with pytest.raises(RuntimeError, match="after shutdown"):
        generate(BOARD, seed=7, executor=pool)


def test_a_dask_cluster_gives_the_same_maze_though_a_worker_is_killed(run, tmp_path, expected):
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as local:
        address, victims = local.scheduler_address, [psutil.Process(local.workers[0].pid)]

        def kill(task, share):
            if task == "Removing walls" and share > 0.1 and victims:
                victims.pop().kill()

        with cluster(address) as executor, watch_progress(kill):
            make_store("killed.zarr", BOARD, 7, block=8, executor=executor)
        assert not victims and files_in(tmp_path / "killed.zarr") == expected

        for name in ("maze.zarr", "maze.json"):
            assert run("make", "30x20", "--seed", 7, "--scheduler", address, "-o", name).status == 0
            assert load(name) == generate(Square(30, 20), seed=7)

        def close(task, share):
            if task == "Removing walls" and share > 0.1:
                local.close()

        with (
            pytest.raises(SpanmazeError, match="dropped the work"),
            cluster(address) as executor,
            watch_progress(close),
        ):
            make_store("dropped.zarr", BOARD, 7, block=8, executor=executor)
    assert files_in(make_store(tmp_path / "dropped.zarr", BOARD).path) == expected


def test_an_unreachable_scheduler_gives_one_line(refused, monkeypatch):
    monkeypatch.setattr(sys.modules[cluster.__module__], "PATIENCE", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*deaf.getsockname())
        assert "cannot reach" in refused("make", "--scheduler", address, "-o", "maze.zarr")
        assert "only kruskal" in refused("make", "--scheduler", address, "-a", "prim")
