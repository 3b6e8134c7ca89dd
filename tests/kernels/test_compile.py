import subprocess
import sys


def loads_numba(code):
    script = f"import sys, spanmaze\n{code}\nprint('numba' in sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "True"


def test_a_small_job_never_loads_numba():
    assert not loads_numba(
        "m = spanmaze.generate(spanmaze.Square(20, 20)); m.inspect(); m.render('png', solution=True)"
    )


def test_many_small_jobs_add_up_to_compiling():
    assert loads_numba("for seed in range(200): spanmaze.generate(spanmaze.Square(20, 20), seed=seed)")
