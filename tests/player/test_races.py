import random
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from spanmaze import Maze, Recipe, Square, generate, watch
from spanmaze.base.errors import TooLargeError
from spanmaze.graphs.trace import OPEN
from spanmaze.mazes.solvers import SOLVERS
from spanmaze.player import races
from spanmaze.player.data import race_data
from spanmaze.player.gif.captions import verdict
from spanmaze.player.gif.frames import race_gif
from spanmaze.player.gif.palette import PALETTE, Paint
from spanmaze.player.pages import race_page
from spanmaze.player.races import making, solving

MAZE = generate(Square(6, 5), seed=2)
ROUTE = MAZE.solve()
SHUT = replace(MAZE, passages=np.zeros(MAZE.board.wall_count, np.bool_), recipe=None)


def last_frame_has(content, paint):
    with Image.open(BytesIO(content)) as gif:
        gif.seek(gif.n_frames - 1)
        return (np.asarray(gif.convert("RGB")) == PALETTE[paint]).all(axis=2).sum() > 30


@pytest.mark.parametrize(
    ("answer", "kind", "said"),
    [
        (ROUTE, "shortest", "A shortest route"),
        (ROUTE[:2] + ROUTE, "longer", "the shortest has"),
        (None, "none", "though a route exists"),
        (ROUTE[::-1], "start", "Not a route"),
        (ROUTE[:-1], "goal", "Not a route"),
        (ROUTE[:2] + ROUTE[4:], "jump", "Not a route"),
        (ROUTE[:1] + ROUTE, "jump", "Not a route"),
        ([(4, column) for column in range(5, 0, -1)] + [(row, 0) for row in range(4, -1, -1)], "wall", "Not a route"),
    ],
)
def test_only_a_true_route_is_drawn_as_one(answer, kind, said):
    race = solving(MAZE, [lambda maze: answer])
    assert race.runs[0].ending.kind == kind and said in verdict(race, race.runs[0])
    gif = race_gif(race)
    assert last_frame_has(gif, Paint.ROUTE) == (kind in ("shortest", "longer"))
    assert last_frame_has(gif, Paint.LOOKED_AT) == (said == "Not a route")


@pytest.mark.parametrize(
    ("maze", "kinds"),
    [
        (SHUT, {"none", "island"}),
        (MAZE.with_ends(goal=MAZE.start), {"shortest"}),
        (generate(Square(1, 1), seed=1), {"shortest"}),
        (replace(MAZE, goals=((0, 0), ROUTE[3]), recipe=None), {"shortest", "longer"}),
        (Maze.from_floor(MAZE.to_tiles()).with_ends((1, 1), (9, 11)), {"shortest"}),
    ],
    ids=["no route", "start is goal", "one cell", "two goals", "tiles"],
)
def test_every_solver_is_replayed_on_odd_mazes(maze, kinds):
    race = solving(maze, list(SOLVERS))
    assert {run.ending.kind for run in race.runs} <= kinds
    assert race_page(race) and race_gif(race)


def test_a_function_runs_once_for_a_page_and_a_gif_even_if_it_ignores_its_rng():
    given = []

    def careless(board, rng):
        given.append(random.sample(board.walls, 30))
        yield from given[-1]

    race = making([Recipe(MAZE.board, careless, 1)])
    assert race_page(race) and not last_frame_has(race_gif(race), Paint.ROUTE)
    assert [[MAZE.board.walls[wall] for wall in race.runs[0].subjects(OPEN)]] == given
    assert race.runs[0].ending.kind == "flawed"


def test_a_long_search_runs_once_and_a_longer_one_is_refused(monkeypatch):
    calls = []

    def dawdle(maze):
        calls.append(maze)
        yield from [maze.start] * 5000

    watch(MAZE, [dawdle])
    assert len(calls) == 1
    monkeypatch.setattr(races, "MAX_EVENTS", 4999)
    for render in (watch, solving):
        with pytest.raises(TooLargeError, match="dawdle takes too many steps"):
            render(MAZE, [dawdle])


@pytest.mark.parametrize("name", ["bfs", "מבוך", "long" * 50])
def test_a_name_is_only_text(name):
    def solver(maze):
        return None

    solver.__name__ = name
    race = solving(MAZE, [solver, "BFS"])
    assert [(run["algorithm"], run.get("name")) for run in race_data(race)["runs"]] == [("own", name), ("bfs", None)]
    assert race_gif(race)
