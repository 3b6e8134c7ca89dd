"""`spanmaze site`, with a made-up runtime and a made-up npm."""

import io
import json
import os
import sys
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest
from oracles import files_in

from spanmaze.playground import runtime, site
from spanmaze.playground.pins import File

CONTENT = b"export const python = 1;"


@pytest.fixture(autouse=True)
def small_runtime(monkeypatch, tmp_path_factory):
    cache, programs = tmp_path_factory.mktemp("cache"), tmp_path_factory.mktemp("bin")
    monkeypatch.setattr(runtime, "FILES", [File("python.js", "python@1", sha256(CONTENT).hexdigest(), "python.mjs")])
    monkeypatch.setattr(runtime, "cache", lambda: cache / "runtime")
    monkeypatch.setattr(site, "_answers", lambda: {"answers/index.json": b"{}"})
    monkeypatch.setenv("PATH", str(programs))


def install_npm(content):
    folder = Path(os.environ["PATH"])
    with tarfile.open(folder / "python.tgz", "w:gz") as archive:
        member = tarfile.TarInfo("package/python.mjs")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    (folder / "npm").write_text(f"#!{sys.executable}\nimport shutil, sys\nshutil.copy({archive.name!r}, sys.argv[-2])")
    (folder / "npm").chmod(0o755)
    return folder / "npm"


def test_without_npm_it_says_what_to_install(refused):
    assert "Install Node.js" in refused("site", "www")


def test_a_file_with_another_hash_is_not_used(refused):
    install_npm(b"something else")
    assert "pinned" in refused("site", "www") and not runtime.is_cached()


def test_the_runtime_is_fetched_once_and_again_if_damaged(run):
    install_npm(CONTENT)
    assert run("site", "a").status == 0
    (runtime.cache() / "python.js").write_text("damaged")
    assert run("site", "b").status == 0
    install_npm(CONTENT).unlink()
    assert run("site", "c").status == 0
    (runtime.cache() / "python.js").unlink()
    assert run("site", "d", "--runtime", "a/runtime").status == 0
    assert all(Path(name, "runtime/python.js").read_bytes() == CONTENT for name in "abcd")


def test_a_node_that_fails_leaves_a_site_without_bytecode(run):
    node = install_npm(CONTENT).with_name("node")
    node.write_text(f"#!{sys.executable}\nraise SystemExit(1)")
    node.chmod(0o755)
    assert run("site", "www").status == 0
    assert json.loads(Path("www/runtime/archives.json").read_text())["library"] == "python_stdlib.zip"


def test_a_ready_copy_is_checked(refused):
    Path("copy").mkdir()
    assert "lacks python.js" in refused("site", "www", "--runtime", "copy")
    Path("copy/python.js").write_text("old")
    assert "has another python.js" in refused("site", "www", "--runtime", "copy")


def test_it_replaces_only_what_it_wrote(run, refused, monkeypatch):
    install_npm(CONTENT)
    Path("mine").mkdir()
    Path("mine/index.html").write_text("my blog")
    assert "did not write" in refused("site", "mine")
    assert "mine/index.html" in refused("site", "mine/index.html")

    run("site", "www")
    Path("www/CNAME").write_text("mazes.example")
    monkeypatch.setattr(site, "_answers", lambda: {"answers/new.json": b"{}"})
    assert run("site", "www").status == 0
    assert Path("www/CNAME").exists() and os.listdir("www/answers") == ["new.json"]

    before = files_in(Path("www"))
    monkeypatch.setattr(site, "_answers", lambda: {"CNAME": b""})
    assert "not from spanmaze" in refused("site", "www")
    assert files_in(Path("www")) == before
