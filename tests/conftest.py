import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from spanmaze import cli
from spanmaze.kernels.compile import forced

settings.register_profile(
    "quick", max_examples=30, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(params=["interpreted", "compiled"])
def mode(request):
    """Run the test with its kernels in each mode."""
    with forced(request.param):
        yield request.param


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["spanmaze", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return Outcome(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def refused(run, tmp_path):
    """Run the command, check that it fails cleanly and writes nothing, and return its one line."""

    def refused(*arguments):
        before = set(tmp_path.rglob("*"))
        status, out, err = run(*arguments)
        assert (status, out) == (2, "")
        assert err.startswith("error: ") and err.count("\n") == 1
        assert set(tmp_path.rglob("*")) == before
        return err

    return refused
