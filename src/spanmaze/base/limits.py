"""How much memory and how many processors this process may use, which can be far less than the machine has."""

import math
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

# Linux holds a container to its limits through control groups: folders of small files, in one of two layouts.
GROUPS, MEMBERSHIP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
_MEMORY_FILES = (  # the limit, the use, and how the lines of memory.stat begin
    ("memory.max", "memory.current", ""),
    ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
)
_TIME_FILES = (("cpu.max",), ("cpu.cfs_quota_us", "cpu.cfs_period_us"))  # the time allowed in a period, and the period


def free_memory() -> float:
    """The bytes that this process can still take: the least that the machine, a container and `ulimit` leave."""
    free = [sys.maxsize, free_address_space()]
    with suppress(ImportError):  # a browser has no psutil, and its sys.maxsize is 2 GB
        import psutil

        free.append(psutil.virtual_memory().available)
    for group in _groups("memory"):
        for limit, use, prefix in _MEMORY_FILES:
            with suppress(OSError, ValueError):  # the other layout, or no limit
                left = int((group / limit).read_text()) - int((group / use).read_text())
                figures = dict(map(str.split, (group / "memory.stat").read_text().splitlines()))
                cached = sum(int(figures.get(f"{prefix}{kind}_file", 0)) for kind in ("active", "inactive"))
                free.append(left + cached)  # cached files give way when memory is needed
    return max(0, min(free))


def free_address_space() -> float:
    """The bytes that `ulimit -v` and `ulimit -d` still allow; infinite if neither is set."""
    if sys.platform != "linux":
        return math.inf
    import resource

    limits = [resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA)]
    if set(limits) == {resource.RLIM_INFINITY}:
        return math.inf
    import psutil

    used = psutil.Process().memory_info()
    pairs = zip(limits, (used.vms, used.data), strict=True)
    return max(0, min(limit - taken for limit, taken in pairs if limit != resource.RLIM_INFINITY))


def processors() -> int:
    """The processors that this process may run on, and that a container gives it the time for."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([allowed, *_quotas()])


@cache
def _quotas() -> list[int]:
    """Each limit on processor time, in whole processors."""
    quotas = []
    for group in _groups("cpu"):
        for names in _TIME_FILES:
            with suppress(OSError, ValueError):
                time, period = (int(word) for name in names for word in (group / name).read_text().split())
                if time > 0:
                    quotas.append(math.ceil(time / period))
    return quotas


def _groups(controller: str) -> list[Path]:
    """The folders of this process's control group and of those above it, whose limits bind it too."""
    groups = []
    with suppress(OSError, ValueError):
        for line in MEMBERSHIP.read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                own = Path(name.lstrip("/"))
                groups += [GROUPS / controllers / place for place in (own, *own.parents)]
    return groups
