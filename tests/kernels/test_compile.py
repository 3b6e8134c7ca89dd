"""When a job gets machine code."""

import os
import subprocess
import sys
import threading

import pytest

from spanmaze.kernels import choice, machine_code
from spanmaze.kernels.choice import finish_fetching, one_job, quickest, repeated


def output_of(code, **environment):
    script = f"import sys, spanmaze\n{code}"
    done = subprocess.run([sys.executable, "-c", script], text=True, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.parametrize(
    "job",
    [
        "spanmaze.generate(spanmaze.Square(20, 20)).inspect()",
        "spanmaze.generate(spanmaze.Hex(40, 40), 'wilson', loops=0.5, rooms=3).render('png', solution=True)",
        "spanmaze.generate(spanmaze.Square(1000, 1000)).render('png')",
        "spanmaze.watch(spanmaze.Square(40, 40), ['kruskal', 'prim'])",
    ],
)
def test_one_modest_job_never_loads_numba(job):
    assert output_of(f"{job}\nprint('numba' in sys.modules)") == "False"


def test_a_loop_of_small_mazes_loads_numba_on_another_thread_and_gets_the_same_mazes():
    code = """
import threading
from spanmaze.kernels import choice
threads = set()
sys.addaudithook(lambda event, what: event == "import" and what[0] == "numba" and threads.add(threading.get_ident()))
def made():
    return spanmaze.generate(spanmaze.Square(30, 30), "prim", 1)
first = made()
while not choice.is_ready("prim on bytes"):
    assert made() == first
print(made() == first, len(threads), threading.get_ident() in threads)"""
    assert output_of(code) == "True 1 False"


def test_a_program_may_fork_and_end_while_code_is_being_fetched():
    code = """
import os, warnings
from spanmaze.kernels import choice
warnings.simplefilter("ignore", DeprecationWarning)
while not choice._fetching:
    spanmaze.generate(spanmaze.Square(30, 30), "prim", 1)
if child := os.fork():
    print(os.waitpid(child, 0)[1])
    while not choice._fetching[0].is_alive():
        spanmaze.generate(spanmaze.Square(30, 30), "backtracker", 1)
else:
    os._exit(not spanmaze.generate(spanmaze.Square(700, 700), "prim", 1).solve())"""
    assert output_of(code) == "0"


class Jobs:
    """Jobs of one name on a machine where Numba is not loaded yet. Each says how it was done."""

    def __init__(self, monkeypatch):
        self.is_cached, self.name, self.threads = False, object(), []
        monkeypatch.setattr(machine_code, "is_cached", lambda name: self.is_cached)
        monkeypatch.setattr(machine_code, "note_cached", lambda name: None)
        monkeypatch.setattr(machine_code, "is_loaded", lambda: False)
        monkeypatch.setattr(machine_code, "works", lambda: True)

    def compiled(self):
        self.threads.append(threading.current_thread())
        return "compiled"

    def __call__(self, seconds):
        return quickest(self.name, seconds, self.compiled, lambda: "uncompiled", compiling=4)


@pytest.fixture
def job(monkeypatch):
    with one_job(False):
        yield Jobs(monkeypatch)


@pytest.mark.parametrize(
    "seconds, is_cached, way",
    [(0.2, True, "uncompiled"), (1, True, "compiled"), (1, False, "uncompiled"), (9, False, "compiled")],
)
def test_a_job_waits_only_if_that_is_quicker(job, seconds, is_cached, way):
    job.is_cached = is_cached
    assert job(seconds) == way


def test_jobs_that_one_caller_waits_for_count_together(job):
    with repeated(1000):
        assert job(0.01) == "compiled"


def test_a_large_job_that_comes_again_is_compiled(job):
    assert [job(1), job(1), job(0.001)] == ["uncompiled", "compiled", "compiled"]


def test_a_command_does_not_count_on_more_jobs(job):
    with one_job():
        assert {job(1) for _ in range(4)} == {"uncompiled"}
    assert not job.threads


def test_small_jobs_never_wait(job):
    while not job.threads:
        job(choice.SMALL / 2)
    finish_fetching()
    assert job.threads[0] is not threading.current_thread()
    assert job(0.001) == "compiled"
