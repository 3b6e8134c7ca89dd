"""The built wheel works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent

USE = """
import sys
import spanmaze
from starlette.testclient import TestClient
from spanmaze.playground.app import create_app

assert spanmaze.__file__.startswith(sys.argv[1])
page = TestClient(create_app(), base_url="http://127.0.0.1").get("/")
assert page.status_code == 200 and "<script" in page.text
"""


def files_in(package):
    files = (file.relative_to(package) for file in package.rglob("*") if file.is_file())
    return {file for file in files if "__pycache__" not in file.parts}


def test_the_installed_wheel_has_the_page_and_the_font(tmp_path):
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-index", "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel], check=True)
    assert files_in(site / "spanmaze") == files_in(ROOT / "src/spanmaze")

    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}, "check": True}
    subprocess.run([sys.executable, "-c", USE, site], **away)
    subprocess.run([site / "bin/spanmaze", "make", "--word", "Hi", "--seed", "1", "-o", "word.html"], **away)
    assert "importmap" in (tmp_path / "word.html").read_text("utf-8")
