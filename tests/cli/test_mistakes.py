import io
import os
import sys

import pytest

from spanmaze.cli import COMMANDS


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("dataset 4 -n 2 -o d.npz -n 3", "one -n/--count"),
        ("make -aprim --algorithm=wilson", "one -a/--algorithm"),
        ("book -o a.pdf -o b.pdf", "one -o/--output"),
        ("solve maze.txt --goal 0,0 --goal 1,1", "one --goal"),
        ("mst roads.csv --header --no-header", "opposites"),
    ],
)
def test_a_second_value_is_not_dropped(refused, arguments, said):
    assert said in refused(*arguments.split())


def test_a_flag_may_be_said_twice(run):
    assert run("make", 3, "--solution", "--solution").status == 0


@pytest.mark.parametrize("option", ["--algorithm=mine.py:carve", "--endpoints=micromouse"])
def test_a_dataset_says_why_it_lacks_a_value_that_make_takes(refused, option):
    assert "make -n" in refused("dataset", 4, option, "-o", "d.npz")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_the_short_option_for_help(run, command):
    status, out, _ = run(command, "-h")
    assert status == 0 and "-h, --help" in out


@pytest.mark.parametrize("options", ["-o - -o a.svg", "-o a.txt -o - --format text"])
def test_a_dash_among_the_outputs_is_no_files_name(refused, options):
    assert "no other -o" in refused("make", 3, *options.split())


def test_a_descriptor_that_is_not_open_is_refused(refused):
    assert "cannot write" in refused("make", 3, "--seed", 1, "--format", "text", "-o", f"/dev/fd/{2**70}")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes as a name")
def test_a_files_name_need_not_be_utf_8(run, monkeypatch):
    name = os.fsdecode(b"caf\xe9")
    assert run("dataset", 3, "-n", 2, "--seed", 1, "-o", f"{name}.npz").status == 0
    assert run("dataset", 3, "-n", 2, "--seed", 1, "--exclude", f"{name}.npz", "-o", "more.npz").status == 0
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(listing := io.BytesIO()))
    assert run("make", 3, "-n", 1, "--seed", 1, "-o", name + "{n}.txt").status == 0
    assert listing.getvalue().startswith(b"caf\xe91.txt: seed")
