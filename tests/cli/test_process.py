"""The command as a process: pipes, signals and terminals."""

import os
import signal
import subprocess

import pytest
from oracles import COMMAND

pty = pytest.importorskip("pty")


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen(
        [*COMMAND, "make", "120", "--seed", "1"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as job:
        job.stdout.read(10)
        job.stdout.close()
        assert (job.stderr.read(), job.wait()) == (b"", 141)


def test_long_work_shows_a_bar_and_ctrl_c_leaves_the_old_file(tmp_path):
    (tmp_path / "maze.png").write_text("old")
    screen, terminal = pty.openpty()
    arguments = ["make", "3000", "-a", "prim-weighted", "-o", "maze.png"]
    job = subprocess.Popen([*COMMAND, *arguments], cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    while "━".encode() not in shown:
        shown += os.read(screen, 4096)
    job.send_signal(signal.SIGINT)
    assert job.wait() == 130
    os.close(screen)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
