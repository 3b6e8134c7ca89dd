"""The command as a process: pipes, signals and terminals."""

import os
import signal
import subprocess
import sys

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
    arguments = ["make", "9000", "-a", "wilson", "-o", "maze.png"]
    job = subprocess.Popen([*COMMAND, *arguments], cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    while "━".encode() not in shown:
        shown += os.read(screen, 4096)
    job.send_signal(signal.SIGINT)
    assert job.wait() == 130
    os.close(screen)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def shell(line, folder):
    """Run a line in which "$@" is the command."""
    return subprocess.run(["sh", "-c", line, "sh", *COMMAND], cwd=folder, capture_output=True, text=True, timeout=120)


def test_standard_output_by_name_adds_to_a_log(tmp_path):
    (tmp_path / "log").write_text("before\n")
    shell('"$@" make 2 --format ascii -o /dev/stdout >> log', tmp_path)
    assert (tmp_path / "log").read_text().startswith("before\n+")


@pytest.mark.parametrize(
    "line, status, said",
    [
        ("make 2 --seed 1 >&-", 2, "error: cannot write to standard output"),
        ("--help >&-", 2, "error: cannot"),
        ("inspect - <&-", 2, "error: cannot read standard input"),
        ("make 2 -o maze.svg <&- >&- 2>&-", 0, ""),
        ("make 2 2</dev/null", 0, ""),
        ("make 0 2>&-", 2, ""),
    ],
)
def test_a_closed_stream_is_no_crash(tmp_path, line, status, said):
    done = shell(f'"$@" {line}', tmp_path)
    assert done.returncode == status and done.stderr.startswith(said) and done.stderr.count("\n") == bool(said)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to ulimit -v")
@pytest.mark.parametrize("megabytes, arguments", [(350, "make 3000 -o maze.npy"), (170, "count 30 --shape hex")])
def test_too_little_address_space_ends_it_with_one_line(tmp_path, megabytes, arguments):
    done = shell(f'ulimit -v {megabytes}000; OPENBLAS_NUM_THREADS=1 exec "$@" {arguments}', tmp_path)
    assert done.returncode == 2 and "ulimit leaves" in done.stderr and done.stderr.count("\n") == 1
