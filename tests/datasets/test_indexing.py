import pickle
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from spanmaze import Maze, SpanmazeError, make
from spanmaze.datasets import make_dataset

MAZES = make_dataset("4,5x3", 20, endpoints="random", split="60,25,15", seed=1)
EACH = [MAZES.maze(index) for index in range(20)]


def test_a_dataset_is_a_sequence_of_mazes():
    assert list(MAZES) == EACH == list(reversed(MAZES))[::-1] == list(pickle.loads(pickle.dumps(MAZES)))
    assert (MAZES[-1], MAZES[np.uint8(3)], MAZES[np.array(4)]) == (EACH[19], EACH[3], EACH[4])


def test_a_maze_has_gaps_only_at_its_ends_and_no_recipe_of_another_maze():
    for maze, start, goal in zip(MAZES, MAZES.starts.tolist(), MAZES.goals.tolist(), strict=True):
        assert (maze.start, *maze.goals) == (tuple(start), tuple(goal))
        assert {gap.position for gap in maze.gaps} <= {maze.start, *maze.goals}
        assert maze.recipe is None or make(maze.recipe) == maze


@pytest.mark.parametrize("index", [np.s_[3:9], np.s_[::-3], np.s_[50:], [5, -1, 5], [], range(3), np.arange(20) > 16])
def test_a_selection_is_a_dataset(index):
    some, expected = MAZES[index], [EACH[row] for row in np.arange(20)[index]]
    assert list(some) == expected and f"{len(expected)} " in repr(some)
    assert len(some.to_images(True)) == len(some.to_tokens()) == len(some.to_ids()) == len(expected)


@pytest.mark.parametrize(
    "index", [20, -21, 10**30, 1.0, True, None, "test", (1, 2), [0, 20], [True], [[1]], np.s_[::0], np.s_[:1.5]]
)
def test_a_bad_index_is_an_index_error_of_ours(index):
    with pytest.raises(IndexError, match="not an index into 20 mazes") as caught:
        MAZES[index]
    assert isinstance(caught.value, SpanmazeError)


def test_parts_have_numbers_and_names():
    for number, (name, count) in enumerate({"train": 12, "validation": 5, "test": 3}.items()):
        assert list(MAZES.part(name)) == list(MAZES.part(number)) == list(MAZES[MAZES.split == number])
        assert len(MAZES.part(name)) == count
    two = make_dataset(4, 10, split="80,20")
    assert len(two.part("test")) == 2
    for part in ("validation", 2, -1):
        with pytest.raises(SpanmazeError, match=r"80,20 has no part .* train, test, 0 to 1"):
            two.part(part)


def test_samples_are_arrays_that_stack():
    samples = pickle.loads(pickle.dumps(MAZES.samples()))
    stacked = {name: np.stack([sample[name] for sample in samples]) for name in samples[0]}
    expected = {"image": MAZES.to_images(), "solved": MAZES.to_images(True), "connections": MAZES.connections}
    expected |= {"start": MAZES.starts, "goal": MAZES.goals, "solution": MAZES.solutions, "length": MAZES.lengths}
    np.testing.assert_equal(stacked, expected)


def test_pytorch_is_told_to_batch_mazes_as_a_list(monkeypatch):
    table = {}
    monkeypatch.setitem(sys.modules, "torch.utils.data._utils.collate", SimpleNamespace(default_collate_fn_map=table))
    batch = MAZES[0], MAZES[1]
    assert table[Maze](batch, collate_fn_map=table) == EACH[:2]
