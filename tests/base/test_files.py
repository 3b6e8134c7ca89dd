import os
import subprocess
import sys
from pathlib import Path

import pytest

from spanmaze import SpanmazeError
from spanmaze.base.files import check_distinct, replacing, write_together, write_whole


@pytest.mark.parametrize(
    "trouble, seen", [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "Full"), SpanmazeError)]
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, trouble, seen):
    path = tmp_path / "maze.txt"
    path.write_text("old")
    with pytest.raises(seen), replacing(path) as file:
        file.write(b"half")
        raise trouble
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_whole(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text("old")
    Path("sub").mkdir()
    Path("soft.csv").symlink_to("in.csv")
    Path("hard.csv").hardlink_to("in.csv")
    Path("here").symlink_to(".")
    return tmp_path


@pytest.mark.parametrize("name", ["in.csv", "./in.csv", "sub/../in.csv", "soft.csv", "hard.csv", "here/in.csv"])
def test_an_input_is_no_output_under_any_name(folder, name):
    for output, source in (name, folder / "in.csv"), ("in.csv", name):
        with pytest.raises(SpanmazeError, match="the same file as the input"):
            check_distinct(["other.csv", output], [None, source])


def test_nothing_is_written_inside_an_input_store(folder):
    Path("sub/zarr.json").touch()
    with pytest.raises(SpanmazeError, match="inside the input sub"):
        check_distinct(["here/sub/part.json"], ["sub"])


def test_a_file_on_standard_input_is_an_input(folder):
    code = "from spanmaze.base.files import check_distinct; check_distinct(['soft.csv'], ['-'])"
    with open("in.csv") as source:
        done = subprocess.run([sys.executable, "-c", code], stdin=source, capture_output=True, text=True)
    assert "the same file as standard input" in done.stderr


def test_two_outputs_are_two_files(folder):
    check_distinct(["a.svg", "b.svg", "-", os.devnull], ["in.csv", "-", os.devnull, "missing.csv"])
    with pytest.raises(SpanmazeError, match="are one file"):
        check_distinct(["a.svg", "here/a.svg"], [])


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("trouble", [OSError(28, "Full"), KeyboardInterrupt()])
def test_files_written_together_all_change_or_none_does(tmp_path, monkeypatch, step, trouble):
    old = {tmp_path / "a": b"old a", tmp_path / "c": b"old c"}
    new = {tmp_path / name: b"new" for name in "abc"}
    write_together(old)
    owner = os if step == "fsync" else Path
    works = getattr(owner, step)
    for failing in range(5):  # each call in turn, and at last none
        calls = iter(range(99))

        def fails_once(*arguments, failing=failing, calls=calls):
            if next(calls) == failing:
                raise trouble
            return works(*arguments)

        monkeypatch.setattr(owner, step, fails_once)
        try:
            write_together(new)
        except (SpanmazeError, KeyboardInterrupt):
            assert {path: path.read_bytes() for path in tmp_path.iterdir()} == old
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == new


def test_the_name_of_an_open_file_is_written_where_that_file_stands(tmp_path):
    log, link = tmp_path / "log", tmp_path / "link"
    with log.open("wb", buffering=0) as file:
        link.symlink_to(f"/dev/fd/{file.fileno()}")
        file.write(b"before ")
        write_whole(link, b"maze")
        file.write(b" after")
    assert log.read_bytes() == b"before maze after"


def test_a_loop_of_links_is_refused(tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    check_distinct([loop], [loop])
    with pytest.raises(SpanmazeError, match="cannot write"):
        write_whole(loop, b"")
