import runpy
import sys
from itertools import pairwise

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from spanmaze import Hex, Maze, Recipe, SpanmazeError, Square, generate
from spanmaze.datasets import environment, make_dataset
from spanmaze.datasets.environment import ID, MazeEnv

MAZES = make_dataset("4,6x3", 10, endpoints="random", split="70,30", seed=1)
RECIPE = Recipe(Square(6, 5), "prim", 0, loops=0.3, rooms=1)
ACTIONS = {(-1, 0): 0, (0, 1): 1, (1, 0): 2, (0, -1): 3}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"mazes": RECIPE}, {"mazes": MAZES, "part": "test"}, {"mazes": MAZES[0]}])
def test_gymnasiums_own_check_passes_with_no_warning(options):
    check_env(gymnasium.make(ID, render_mode="rgb_array", **options).unwrapped)


@pytest.mark.parametrize("mazes", [RECIPE, MAZES])
def test_only_the_last_move_of_the_solution_earns_and_ends(mazes):
    env = MazeEnv(mazes)
    for seed in range(6):
        env.reset(seed=seed)
        route = env.maze.solve()
        for cell, following in pairwise(route):
            image, *outcome, info = env.step(ACTIONS[following[0] - cell[0], following[1] - cell[1]])
            assert outcome == [following == route[-1], following == route[-1], False]
            assert info["position"] == following and info["action_mask"].sum() == len(env.maze.neighbors(following))
            assert np.argwhere((image == (0, 255, 0)).all(axis=2)).tolist() == [[2 * each + 1 for each in following]]


def test_the_first_observation_is_the_datasets_image():
    env = MazeEnv(MAZES)
    assert np.array_equal([env.reset(options={"index": index})[0] for index in range(10)], MAZES.to_images())


def test_resets_follow_the_seed_and_keep_to_the_part(tmp_path):
    def drawn(env, seed):
        return [env.reset(seed=None if turn else seed) and env.maze for turn in range(30)]

    MAZES.save(tmp_path / "mazes.npz")
    assert set(drawn(MazeEnv(tmp_path / "mazes.npz", "test"), 1)) == set(MAZES.part("test"))
    first = drawn(MazeEnv(RECIPE), 1)
    assert len(set(first)) == 30 and first == drawn(MazeEnv(RECIPE), 1) != drawn(MazeEnv(RECIPE), 2)


def test_a_wall_or_a_gap_stops_the_agent_until_time_runs_out():
    env = MazeEnv(generate(Square(2, 1)), max_steps=3, render_mode="ansi")
    env.reset()
    assert [env.step(action)[1:4] for action in range(3)] == [(0, False, False), (0, False, False), (0, False, True)]
    assert env.render() == "#####\n#G A#\n#####\n"


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: MazeEnv(Recipe(Hex(4, 4), "prim", 0)), "whole Square"),
        (lambda: MazeEnv(Recipe(Square(4, 4), "prim", 0, floors=2)), "whole Square"),
        (lambda: MazeEnv(Maze(Square(2, 1), [True])), "lacks a start"),
        (lambda: MazeEnv(RECIPE, "train"), "only a dataset"),
        (lambda: MazeEnv(MAZES[:0]), "no mazes"),
        (lambda: MazeEnv(render_mode="human"), "rgb_array, ansi"),
        (lambda: MazeEnv().step(0), "reset first"),
        (lambda: MazeEnv().reset(options={"index": 0}), "for a dataset"),
        (lambda: (env := MazeEnv()).reset() and env.step(-1), "from 0 to 3"),
    ],
)
def test_a_mistake_is_refused(mistake, message):
    with pytest.raises(SpanmazeError, match=message):
        mistake()


def test_without_gymnasium_the_import_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(SpanmazeError, match=r"pip install 'spanmaze\[gym\]'"):
        runpy.run_path(environment.__file__)
