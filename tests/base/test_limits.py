import os

import pytest

from spanmaze import Square, TooLargeError, generate
from spanmaze.base import limits
from spanmaze.kernels.threads import thread_count

MB = 10**6
LAYOUTS = {
    "0::/pod/box": {
        "pod/box/memory.max": "max",
        "pod/memory.max": 100 * MB,
        "pod/memory.current": 60 * MB,
        "pod/memory.stat": f"anon 1\nactive_file {4 * MB}\ninactive_file {6 * MB}",
        "pod/box/cpu.max": "max 100000",
        "pod/cpu.max": "250000 100000",
    },
    "4:memory:/docker/unseen\n2:cpu,cpuacct:/docker/unseen": {
        "memory/memory.limit_in_bytes": 100 * MB,
        "memory/memory.usage_in_bytes": 60 * MB,
        "memory/memory.stat": f"inactive_file 0\ntotal_inactive_file {10 * MB}",
        "cpu,cpuacct/cpu.cfs_quota_us": 250_000,
        "cpu,cpuacct/cpu.cfs_period_us": 100_000,
    },
}


@pytest.fixture
def groups(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GROUPS", tmp_path)
    monkeypatch.setattr(limits, "MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {1, 3, 5, 7, 9}, raising=False)
    limits._quotas.cache_clear()
    yield tmp_path
    limits._quotas.cache_clear()


@pytest.mark.parametrize("membership", LAYOUTS)
def test_a_containers_limits_count(groups, membership):
    for name, content in {"membership": membership, **LAYOUTS[membership]}.items():
        (groups / name).parent.mkdir(parents=True, exist_ok=True)
        (groups / name).write_text(f"{content}\n")
    assert thread_count(None) == 3
    with pytest.raises(TooLargeError, match="50 MB is free"):
        generate(Square(4000, 4000), "backtracker")


def test_there_is_a_thread_for_each_processor_that_is_allowed(groups):
    assert thread_count(None) == 5
