import json

import numpy as np
import pytest

from spanmaze import Hex, SpanmazeError, Square, load_dataset, make
from spanmaze.datasets import choosing, make_dataset


def walls(mazes):
    return {(maze.board, maze.passages.tobytes()) for maze in mazes}


def test_sizes_and_algorithms_take_turns_and_each_maze_knows_its_own(run):
    assert run("dataset", "3x5,4", "6x2", "-a", "prim,wilson", "-a", "kruskal", "-n", 20, "-o", "mix.npz").status == 0
    mazes = load_dataset("mix.npz")
    boards = [Square(3, 5), Square(4, 4), Square(6, 2)]
    turns = [(board, name) for board in boards for name in ("prim", "wilson", "kruskal")]
    assert [(maze.board, maze.recipe.algorithm) for maze in mazes] == (turns * 3)[:20]
    assert all(maze == make(maze.recipe) for maze in mazes)
    assert mazes.connections.shape == (20, 2, 5, 6)
    recipe = json.loads(mazes.recipe)
    assert [recipe.pop(name) for name in ("format", "version", "width", "height")] == ["spanmaze-dataset", 3, 6, 5]
    assert list(make_dataset(**recipe)) == list(mazes)


def test_two_algorithms_never_give_the_same_maze():
    assert len(walls(make_dataset(3, 192, algorithm=["kruskal", "prim-weighted", "wilson"], seed=1))) == 192


def test_a_pair_of_numbers_is_not_taken_for_one_size_or_for_two():
    with pytest.raises(SpanmazeError, match=r'"20x12" or \[20, 12\]'):
        make_dataset((20, 12))


def test_a_greatest_length_only_leaves_out_the_longer_mazes():
    every, some = make_dataset(6, 500, seed=1), make_dataset(6, 50, min_length=12, max_length=14, seed=1)
    assert np.array_equal(some.seeds, every.seeds[np.isin(every.lengths, (12, 14))][:50])


def test_with_random_ends_only_exclude_keeps_short_and_long_apart(run):
    common = ("dataset", "3", "-n", 60, "--endpoints", "random", "--seed", 1)
    run(*common, "--max-length", 3, "-o", "short.npz")
    run(*common, "--min-length", 4, "-o", "long.npz")
    run(*common, "--min-length", 4, "--exclude", "short.npz", "-o", "apart.npz")
    short, long, apart = (walls(load_dataset(f"{name}.npz")) for name in ("short", "long", "apart"))
    assert short & long and not short & apart and len(apart) == 60


def test_excluding_a_dataset_of_the_same_seed_goes_on_where_it_ended(monkeypatch):
    monkeypatch.setattr(choosing, "TRIAL_MAZES", 50)
    whole = make_dataset(5, 310, seed=1)
    assert list(make_dataset(5, 10, seed=1, exclude=[whole[:200], whole[100:300]])) == list(whole[300:])


def test_excluded_mazes_that_never_turn_up_do_not_delay_a_refusal():
    short = make_dataset(3, 100, max_length=4, seed=1)
    with pytest.raises(SpanmazeError, match=r"only 2 different .* at least 8 moves; any others"):
        make_dataset(3, 3, min_length=8, exclude=short, seed=1)


def test_up_to_symmetry_a_tall_maze_excludes_its_wide_image(monkeypatch):
    monkeypatch.setattr(choosing, "TRIAL_MAZES", 1000)
    tall = make_dataset("2x3", 15, seed=1)
    assert len(make_dataset("3x2", 15, seed=1, exclude=tall)) == 15
    with pytest.raises(SpanmazeError, match=r"only 0 different .* excluded"):
        make_dataset("3x2", 1, seed=1, exclude=tall, up_to_symmetry=True)


def test_an_excluded_file_is_not_written_over(refused):
    make_dataset(4, 2, "old.npz")
    assert "same file" in refused("dataset", 4, "-n", 2, "--exclude", "old.npz", "-o", "old.npz")


def test_threads_and_batches_never_change_a_mix(tmp_path, monkeypatch):
    options = {"algorithm": ["kruskal", "prim"], "seed": "a name", "endpoints": "random", "max_length": 5}
    options["exclude"] = make_dataset("3,4", 100, seed=2)
    make_dataset("3,4", 200, tmp_path / "one.npz", threads=1, **options)
    monkeypatch.setattr(choosing, "BATCH_CELLS", 200)
    make_dataset("3,4", 200, tmp_path / "five.npz", threads=5, **options)
    assert (tmp_path / "one.npz").read_bytes() == (tmp_path / "five.npz").read_bytes()


@pytest.mark.parametrize(
    "size, said", [(tuple(np.array([3, 4])), r'Write "3x4" or \[3, 4\]'), (Hex(3, 3), "must be a Square or")]
)
def test_a_doubtful_size_is_refused_with_its_cause(size, said):
    with pytest.raises(SpanmazeError, match=said):
        make_dataset(size, 4)
