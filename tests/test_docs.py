"""Every example in the README and the docs runs, in the order of its page."""

import os
import re
import shlex
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path

import pytest
from PIL import Image

import spanmaze
from spanmaze import cli
from spanmaze.formats.reading import read

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PLAIN_COMMAND = re.compile(r"^spanmaze ([^|&;<>$*`\\\n]+)$", re.MULTILINE)


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if examples(page, language)], ids=lambda p: p.name)


def succeeds(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pages_with("sh")
def test_the_commands_run(page, tmp_path, run):
    """Starting Python is most of a command's cost, so only the README's, and those that need a shell, get a process."""
    spanmaze.generate(spanmaze.Square(12, 9), seed=1).save(tmp_path / "picture.png")
    Image.open(tmp_path / "picture.png").convert("RGB").save(tmp_path / "picture.jpg")
    script = "".join(examples(page, "sh"))
    script = re.sub(r"^make ", f"make --dry-run -C '{ROOT}' ", script, flags=re.MULTILINE)  # `make test` runs this
    parts = [script] if page.name == "README.md" else PLAIN_COMMAND.split(script)
    for for_shell, arguments in zip_longest(parts[::2], parts[1::2]):
        succeeds(["bash", "-euxo", "pipefail", "-c", for_shell], tmp_path)
        if arguments:
            status, _, err = run(*shlex.split(arguments, comments=True))
            assert status == 0, f"{arguments}: {err}"
    for name in re.findall(r"-o ([^\s{]+\.\w+)\s", script):
        assert (tmp_path / name).exists()


@pages_with("python")
def test_the_python_runs(page, tmp_path):
    succeeds([sys.executable, "-c", "".join(examples(page, "python"))], tmp_path)


MISSPELT = [
    'spanmaze.generate(maze.board, "kruskall")',
    'spanmaze.generate(maze.board, difficulty="harsh")',
    "spanmaze.generate(maze.board, lops=0.5)",
    'spanmaze.board(8, "hexagon")',
    'spanmaze.replay(maze.board, "race.gif", ["prim", "primm"])',
    'spanmaze.minimum_spanning_forest([0], [1], [1], algorithm="wilson")',
    'spanmaze.book.make_book("book.pdf", shape="star")',
    'spanmaze.book.make_book("book.pdf", shape=["hex", "star"])',
    'spanmaze.datasets.make_dataset(8, algorithm="primm")',
    'maze.render("jpg")',
    'maze.save("maze.svg", wall_colour="navy")',
]


def test_mypy_passes_the_python_and_finds_each_misspelt_name(tmp_path, cache):
    for page in PAGES:
        (tmp_path / f"page_{page.stem}.py").write_text("".join(examples(page, "python")), "utf-8")
    start = "import spanmaze.book, spanmaze.datasets; maze = spanmaze.load('maze.json')"
    (tmp_path / "misspelt.py").write_text("\n".join([start, *MISSPELT]))
    mypy = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "--follow-imports=silent", "."]
    said = subprocess.run([*mypy, "--cache-dir", cache.mkdir("mypy")], cwd=tmp_path, capture_output=True, text=True)
    faulty = set(re.findall(r"^(\S+):(\d+): error", said.stdout, re.MULTILINE))
    assert faulty == {("misspelt.py", str(2 + line)) for line in range(len(MISSPELT))}, said.stdout + said.stderr


def test_the_json_example_is_the_maze_of_its_recipe():
    (text,) = examples(ROOT / "docs/formats.md", "json")
    maze = read(text.encode())
    assert maze == spanmaze.make(maze.recipe)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_option_is_in_the_manual(name):
    manual = "".join(
        (ROOT / f"docs/{page}.md").read_text("utf-8")
        for page in ("commands", "games", "books", "datasets", "own-code", "steps", "site")
    )
    words = set(re.findall(r"--?[a-z][a-z-]*", manual))
    parameters = cli.spanmaze.get_command(None, name).params
    options = [option.opts + option.secondary_opts for option in parameters if option.opts[0][0] == "-"]
    assert [spellings for spellings in options if words.isdisjoint(spellings)] == []
