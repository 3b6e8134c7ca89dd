"""What a default install brings, and on which platforms."""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
BLOCK, MB = 4096, 2**20  # as `du -m` counts
LIMIT, THE_REST = 580 * MB, 30 * MB  # the rest is spanmaze, and the pip and setuptools of a new environment


def needed(lines, **platform):
    requirements = map(Requirement, lines or [])
    return [one for one in requirements if not one.marker or one.marker.evaluate({"extra": "", **platform})]


def size_on_disk(name):
    files = {Path(file.locate()) for file in distribution(name).files}
    blocks = sum(-(-file.stat().st_size // BLOCK) for file in files if file.exists())
    return BLOCK * (blocks + len({file.parent for file in files}))


def test_a_default_install_fits_in_580_mb():
    sizes, waiting = {}, needed(DEPENDENCIES)
    while waiting:
        if (name := canonicalize_name(waiting.pop().name)) not in sizes:
            sizes[name] = size_on_disk(name)
            waiting += needed(distribution(name).requires)
    assert sum(sizes.values()) + THE_REST <= LIMIT, {name: size // MB for name, size in sizes.items()}


@pytest.mark.parametrize(
    ("system", "machine", "python", "numba", "has_harfbuzz"),
    [
        ("linux", "x86_64", "3.11", [">=0.61"], True),
        ("darwin", "arm64", "3.14", [">=0.61"], True),
        ("darwin", "x86_64", "3.13", ["<0.63,>=0.61"], True),
        ("darwin", "x86_64", "3.14", [], True),
        ("win32", "AMD64", "3.11", [">=0.61"], True),
        ("win32", "ARM64", "3.14", [">=0.61"], False),
    ],
)
def test_a_platform_asks_only_for_what_has_wheels(system, machine, python, numba, has_harfbuzz):
    asked = needed(DEPENDENCIES, sys_platform=system, platform_machine=machine, python_version=python)
    assert [one.specifier for one in asked if one.name == "numba"] == numba
    assert any(one.name == "uharfbuzz" for one in asked) == has_harfbuzz
