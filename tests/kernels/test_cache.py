"""Whatever happens to the compile cache costs only a recompile. Each run is a process with a cache of its own."""

import os
import shutil
import subprocess
import sys

import pytest

SCRIPT = """
import numpy as np
from spanmaze.kernels.choice import forced
from spanmaze.kernels.compile import kernel

@kernel
def last(values):
    return values[-1]

def run():
    assert last(np.arange(5)) == 4
"""
REAL_CLOSURE = """
from spanmaze.datasets import make_dataset
from spanmaze.kernels.choice import forced

def run():
    make_dataset(3, 2, algorithm="backtracker", seed=1)
"""
COUNT_COMPILES = """
from numba.core.event import install_recorder

with forced("compiled"), install_recorder("numba:compile") as compiles:
    run()
print(len(compiles.buffer))
"""
DAMAGE = {
    "cut short": lambda content: content[: len(content) // 2],
    "garbage": lambda content: b"garbage",
    "a hole": lambda content: content[:-300] + bytes(40) + content[-260:],
}


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    """The script, beside the cache that its first run filled."""
    script = tmp_path_factory.mktemp("warm") / "script.py"
    script.write_text(SCRIPT + COUNT_COMPILES)
    assert compiles(script, script.with_name("cache"))
    return script


@pytest.fixture
def cache(script, tmp_path):
    return shutil.copytree(script.with_name("cache"), tmp_path / "cache")


def compiles(script, cache, before=""):
    code = f"{before}\nimport runpy; runpy.run_path({str(script)!r}, run_name='__main__')"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    done = subprocess.run([sys.executable, "-B", "-c", code], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return int(done.stdout) > 0


@pytest.mark.parametrize(
    ("suffix", "damage"), [("nbi", "cut short"), ("nbi", "garbage"), ("nbc", "cut short"), ("nbc", "a hole")]
)
def test_a_damaged_file_is_compiled_again_once(script, cache, suffix, damage):
    (file,) = cache.rglob(f"*.{suffix}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert compiles(script, cache)
    assert not compiles(script, cache)


@pytest.mark.parametrize(
    ("method", "error"),
    [("_load_index", "EACCES"), ("_open_for_write", "ENOSPC")],
    ids=["wrong permissions", "full disk"],
)
def test_a_file_that_the_system_refuses_is_done_without(script, tmp_path, method, error):
    refuse = f"""
import errno, numba.core.caching
def refuse(*_): raise OSError(errno.{error}, "refused")
numba.core.caching.IndexDataCacheFile.{method} = refuse"""
    assert compiles(script, tmp_path, refuse)


def test_no_folder_need_be_writable(script, cache):
    refuse = "import tempfile\ndef refuse(**_): raise PermissionError\ntempfile.TemporaryFile = refuse"
    assert compiles(script, cache, refuse)


def test_a_second_process_finds_the_loop_round_a_kernel(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(REAL_CLOSURE + COUNT_COMPILES)
    cache = os.environ.get("NUMBA_CACHE_DIR", "")  # the usual one, which other tests have warmed
    compiles(script, cache)
    assert not compiles(script, cache)
