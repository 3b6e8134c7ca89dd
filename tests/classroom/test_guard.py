import linecache
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from spanmaze.classroom import guard
from spanmaze.classroom.check import check_generator, check_solver


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.4)


def refuse(thread):
    raise RuntimeError("can't start new thread")


@pytest.mark.parametrize("name", ["spins", "stuck_find", "yields_for_ever", "swallows", "chatters"])
@pytest.mark.parametrize("has_threads", [True, False])
def test_an_endless_loop_is_stopped_and_named(code, impatient, monkeypatch, name, has_threads):
    if not has_threads:
        monkeypatch.setattr(threading.Thread, "start", refuse)
    before, usual = set(threading.enumerate()), (sys.stdout, sys.stdin, input, sys.gettrace())
    verdict = check_generator(code[name])
    assert verdict.kind == "endless" and verdict.place.code.endswith("# here") and "does not end" in verdict.sentence
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()
    assert (sys.stdout, sys.stdin, input, sys.gettrace()) == usual


def test_a_loop_that_eats_memory_is_stopped(code, monkeypatch):
    monkeypatch.setattr(guard, "MOST_BYTES", 30e6)
    verdict = check_generator(code["doubles"])
    assert "memory" in verdict.sentence and verdict.place.code.endswith("# here")


@pytest.mark.parametrize("name", ["never_gives_up", "waits"])
def test_a_solver_that_hangs_where_there_is_no_route_is_told_to_give_up(code, impatient, name):
    verdict = check_solver(code[name])
    assert "with no route" in verdict.sentence and verdict.place.code.endswith("# here")
    assert "return None" in verdict.notes[0]


def test_a_notebooks_function_is_stopped_off_the_main_thread_by_the_clock_that_windows_has(impatient, monkeypatch):
    file, source = "/tmp/ipykernel_7/123.py", "def mine(board, rng):\n    while True: pass\n"
    monkeypatch.setitem(linecache.cache, file, (len(source), None, source.splitlines(keepends=True), file))
    monkeypatch.setattr(guard, "_clock_of", lambda thread: time.process_time)
    exec(compile(source, file, "exec"), names := {})
    with ThreadPoolExecutor() as pool:
        verdict = pool.submit(check_generator, names["mine"]).result()
    assert verdict.sentence.endswith("at line 2 of its cell (while True: pass).")


def test_checks_may_run_side_by_side(code):
    usual = sys.stdout
    with ThreadPoolExecutor(3) as pool:
        verdicts = list(pool.map(check_generator, [code["kruskal"], code["key_error"], code["prim"]]))
    assert [verdict.ok for verdict in verdicts] == [True, False, True] and sys.stdout is usual
