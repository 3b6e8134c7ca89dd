import json
import subprocess
import sys
from urllib.parse import parse_qsl

import pytest

from spanmaze import Square, generate
from spanmaze.player.data import game_data
from spanmaze.playground import query, service
from spanmaze.playground.service import Refusal, Reply, answer

WITHOUT_HTTP = """
import sys
sys.modules.update(starlette=None, uvicorn=None, anyio=None)
from spanmaze.playground.service import CALLS, Reply, answer

bodies = {"inspect": b"#####\\n#S G#\\n#####\\n", "graph": b"A B 1\\nB C 2\\n"}
for name in CALLS:
    pairs = [("size", "4"), ("seed", "1"), ("samples", "2"), *[("word", "I"), ("size", "30")] * (name == "mask")]
    reply = answer(name, pairs, bodies.get(name))
    assert isinstance(reply, Reply) and reply.content, (name, reply)
"""


def test_every_call_is_answered_without_a_web_framework():
    subprocess.run([sys.executable, "-c", WITHOUT_HTTP], check=True)


def test_a_download_has_its_content_type_and_name():
    drawing = generate(Square(4, 4), seed=1).render("svg")
    assert answer("download", parse_qsl("size=4&seed=1")) == Reply(drawing, "image/svg+xml", "maze-kruskal-4x4-1.svg")


def test_an_unknown_call_is_refused():
    assert answer("dance").error.startswith("Unknown call 'dance'")


@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("size=5&loops=0.5&rooms=9&corridor=2", "rooms"),
        ("size=5&difficulty=easy&rooms=9", "rooms"),
        ("size=5&start=1,1&goal=7,7&loops=0.5", "goal"),
        ("size=5x1&difficulty=hard&loops=0.5", "difficulty"),
        ("size=5&shape=hex&loops=1&corridor=2", "corridor"),
        ("size=50&rooms=51", "rooms"),
        ("size=5&loops=many", "loops"),
    ],
)
@pytest.mark.parametrize("call", ["game", "replay", "download"])
def test_a_refusal_names_the_option_at_fault(call, address, field):
    refusal = answer(call, parse_qsl(f"seed=1&{address}"))
    assert isinstance(refusal, Refusal) and refusal.field == field


def test_options_that_hold_only_together_are_taken_and_the_maze_is_made_once(monkeypatch):
    """The start is where the goal would be if it had not moved, so without the goal no maze could be hard."""
    made, make = [], service.make
    for module in (query, service):
        monkeypatch.setattr(module, "make", lambda recipe, threads: made.append(recipe) or make(recipe))
    reply = answer("game", parse_qsl("size=8&seed=1&difficulty=hard&start=7,7&goal=0,0&rooms=1&loops=0.1"))
    maze = generate(Square(8, 8), seed=1, difficulty="hard", start=(7, 7), goal=(0, 0), rooms=1, loops=0.1)
    assert json.loads(reply.content)["open"] == game_data(maze)["open"]
    assert made == [maze.recipe]


@pytest.mark.parametrize("solvers", ["solve=mine.py:solver", "solve=kruskal", "solve=bfs&" * 5])
@pytest.mark.parametrize("call", ["replay", "download"])
def test_an_address_names_only_our_solvers_and_only_four(call, solvers):
    assert answer(call, parse_qsl(f"size=4&seed=1&format=replay&{solvers}")).field == "solve"


def test_a_name_is_the_same_seed_as_in_the_command():
    maze = generate(Square(4, 4), seed="שבוע 3")
    reply = answer("download", [("size", "4"), ("seed", "שבוע 3")])
    assert reply == Reply(maze.render("svg"), "image/svg+xml", f"maze-kruskal-4x4-{maze.recipe.seed}.svg")
