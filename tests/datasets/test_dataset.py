import json
import zipfile

import networkx as nx
import numpy as np
import pytest
from oracles import command

from spanmaze import ALGORITHMS, Maze, SpanmazeError, Square, generate, watch_progress
from spanmaze.datasets import choosing, make_dataset
from spanmaze.datasets.order import ENDPOINTS
from spanmaze.fast.grid_search import steps_for
from spanmaze.fast.many_routes import farthest_ends


def assert_each_is_generated(mazes, board, algorithm, loops=0):
    for i, seed in enumerate(mazes.seeds):
        maze = generate(board, algorithm, seed, loops=loops).with_ends(mazes.starts[i], mazes.goals[i])
        assert (maze.start, maze.goals) == (mazes[i].start, mazes[i].goals)
        assert np.array_equal(maze.passages, mazes[i].passages)
        assert np.array_equal(mazes.connections[i], maze.to_connections())
        assert list(map(tuple, mazes.solutions[i, : mazes.lengths[i] + 1].tolist())) == maze.solve()
        assert (mazes.solutions[i, mazes.lengths[i] + 1 :] == -1).all()


def shape_of(connections):
    """The least of a maze's turned and mirrored tile maps."""
    tiles = Maze.from_connections(connections).to_tiles()
    tiles[[0, -1]] = 1
    images = (np.rot90(side, turns) for side in (tiles, tiles.T) for turns in range(4))
    return min(image.tobytes() for image in images if image.shape == tiles.shape)


@pytest.mark.parametrize("endpoints", ENDPOINTS)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_maze_is_the_one_that_generate_makes_and_solves(mode, algorithm, endpoints):
    for width, height, count in ((1, 1, 1), (1, 6, 1), (6, 1, 1), (2, 2, 2), (7, 4, 6), (16, 16, 2)):
        board = Square(width, height)
        mazes = make_dataset(board, count, algorithm=algorithm, endpoints=endpoints, seed=3)
        assert len(mazes) == count
        assert_each_is_generated(mazes, board, algorithm)


@pytest.mark.parametrize("endpoints", ENDPOINTS)
@pytest.mark.parametrize("algorithm", ["kruskal", "prim"])
def test_mazes_with_loops_are_those_of_generate_too(mode, algorithm, endpoints):
    mazes = make_dataset("7x5", 10, algorithm=algorithm, endpoints=endpoints, loops=0.7, seed=3)
    assert_each_is_generated(mazes, Square(7, 5), algorithm, 0.7)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("loops", [0, 0.3, 1])
def test_no_two_cells_are_farther_apart_than_the_farthest_ends(mode, algorithm, loops):
    mazes = make_dataset("7x6", 25, algorithm=algorithm, endpoints="farthest", loops=loops, seed=1)
    for connections, length in zip(mazes.connections, mazes.lengths, strict=True):
        assert length == nx.diameter(Maze.from_connections(connections).to_networkx())


@pytest.mark.parametrize("width, height", [(1, 1), (1, 6), (2, 2), (9, 7)])
@pytest.mark.parametrize("loops", [0, 0.3, 1])
def test_the_tuned_search_finds_the_same_farthest_ends_as_the_plain_one(mode, width, height, loops):
    board = Square(width, height)
    mazes = [generate(board, seed=seed, loops=loops, endpoints="farthest") for seed in range(15)]
    ends = np.zeros((len(mazes), 2), np.int64)  # the plain search begins at cell 0
    farthest_ends(np.array([maze.to_connections().ravel() for maze in mazes]), width, steps_for(width), ends)
    assert ends.tolist() == [[maze.start_cell(), *maze.goal_cells()] for maze in mazes]


@pytest.mark.parametrize("algorithm", ["prim", "backtracker"])
def test_the_walls_do_not_give_the_start_away(algorithm):
    made = {ends: make_dataset(8, 600, algorithm=algorithm, endpoints=ends, seed=1) for ends in ENDPOINTS}
    assert all(np.array_equal(mazes.connections, made["corners"].connections) for mazes in made.values())
    mazes = map(made["random"].maze, range(600))
    dead = [[maze.to_networkx().degree(end) == 1 for end in (maze.start, *maze.goals)] for maze in mazes]
    starts, goals = np.mean(dead, axis=0)
    assert starts == pytest.approx(goals, abs=0.07)


def test_random_endpoints_are_every_pair_of_different_cells():
    mazes = make_dataset("4x3", 2000, endpoints="random", seed=1)
    assert len(np.unique(np.hstack((mazes.starts, mazes.goals)), axis=0)) == 12 * 11
    assert mazes.lengths.min() == 1


def test_a_least_length_only_leaves_out_the_shorter_mazes():
    every, long = make_dataset(8, 3000, seed=1), make_dataset(8, 100, min_length=24, seed=1)
    assert np.array_equal(long.seeds, every.seeds[every.lengths >= 24][:100])


@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "wilson"])
def test_all_192_mazes_of_3x3_can_be_had(algorithm):
    assert len(np.unique(make_dataset(3, 192, algorithm=algorithm, seed=1).connections, axis=0)) == 192


@pytest.mark.parametrize("size", [(1, 1), (9, 1), (2, 2), (4, 3), (5, 5), (2, 16)])
def test_one_maze_more_than_networkx_counts_is_refused(size):
    existing = round(nx.number_of_spanning_trees(nx.grid_2d_graph(*size)))
    with pytest.raises(SpanmazeError, match=f"only {existing:,} perfect"):
        make_dataset(Square(*size), existing + 1)


@pytest.mark.parametrize(("size", "count"), [("3x3", 192), ("4x2", 56)])
def test_up_to_symmetry_there_is_one_maze_of_each_shape(size, count):
    shapes = set(map(shape_of, make_dataset(size, count, seed=1).connections))
    assert set(map(shape_of, make_dataset(size, len(shapes), up_to_symmetry=True, seed=2).connections)) == shapes
    with pytest.raises(SpanmazeError, match=f"only {len(shapes)} different .* mirror images"):
        make_dataset(size, len(shapes) + 1, up_to_symmetry=True, seed=2)


def test_parts_have_their_shares_and_are_shuffled():
    split = make_dataset(5, 1001, split="80,10,10", seed=1).split
    assert np.bincount(split).tolist() == [801, 100, 100]
    assert set(split[:100]) == {0, 1, 2}


def test_threads_and_batches_never_change_the_file(tmp_path, monkeypatch):
    options = {"seed": 5, "endpoints": "random", "min_length": 4, "split": (80, 20), "up_to_symmetry": True}
    make_dataset(4, 5000, tmp_path / "one.npz", threads=1, **options)
    monkeypatch.setattr(choosing, "BATCH_CELLS", 2000)
    make_dataset(4, 5000, tmp_path / "five.npz", threads=5, **options)
    assert (tmp_path / "one.npz").read_bytes() == (tmp_path / "five.npz").read_bytes()
    with zipfile.ZipFile(tmp_path / "one.npz") as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {1980}


def test_neighbouring_seeds_share_no_maze():
    walls = np.concatenate([make_dataset(8, 500, seed=seed).connections for seed in range(4)])
    assert len(np.unique(walls, axis=0)) == 2000


def test_the_file_opens_without_pickle_and_its_recipe_makes_it_again(run):
    status, out, err = run("dataset", "5x4", "-n", 30, "-a", "Prim", "--split", "0.9,0.1", "-o", "mazes.npz")
    with np.load("mazes.npz", allow_pickle=False) as file:
        arrays = dict(file)
    recipe = json.loads(str(arrays["recipe"]))
    assert (status, out, recipe.pop("format"), recipe.pop("version")) == (0, "", "spanmaze-dataset", 2)
    assert f"--seed {recipe['seed']}" in err
    assert (arrays["connections"].dtype, arrays["connections"].shape) == (bool, (30, 2, 4, 5))
    again = make_dataset(Square(recipe.pop("width"), recipe.pop("height")), **recipe)
    assert all(np.array_equal(array, getattr(again, name)) for name, array in arrays.items())


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("3x3 -n 193", "only 192 perfect mazes"),
        ("3x3 -n 100 -a backtracker", "different backtracker mazes"),
        ("3x3 -n 3 --min-length 8", "only 2 different"),
        ("4x4 --min-length 15", "at most 14"),
        ("4x4 --min-length 16 --endpoints random", "at most 15"),
        ("16x16 --min-length 200", "too rare: none of"),
        ("16x16 -n 100000 --min-length 90", "too rare"),
        ("1000x1000 -n 100000000", "GB of memory"),
        ("1001x2", "1,000 cells a side"),
        ("4x4 --max-length 5", "at least 6"),
        ("4x4 --max-length 5 --endpoints farthest", "at least 6"),
        ("4x4 --max-length 0 --endpoints random", "at least 1"),
        ("4x4 --min-length 7 --max-length 7", "exactly 7 moves"),
        ("4x4 --min-length 9 --max-length 8", "greatest length must be a whole number of at least 9"),
        ("16x16 --max-length 31 --endpoints farthest", "0 to 31 moves is too rare"),
        ("4,9 --min-length 20", "4x4"),
        ("3 -n 194 -a kruskal,wilson", "only 192 perfect mazes"),
        ("4,5 -n 3 -a kruskal,wilson", "at least 4 mazes"),
        ("4 4x4", "4x4 is given more than once"),
        ("4 -a prim -a Prim", "prim is given more than once"),
        ("4 -a prim,", "unknown algorithm ''"),
        ("4, ", "not a size"),
        ("4 --exclude lost.npz", "cannot read lost.npz"),
        ("8 -n 0", "the count"),
        ("8 --split 80,10", "add up to 100"),
        ("8 --split 110,-10", "above 0"),
        ("8 --split nan", "not a split"),
        ("8 -n 3 --split 80,10,10", "would get none"),
        ("8 --endpoints middle", "corners, random, farthest"),
        ("8 -o mazes.csv", ".npz"),
        ("8 -o missing/mazes.npz", "no folder"),
    ],
)
def test_an_order_that_cannot_be_filled_is_refused_with_the_reason(refused, arguments, reason):
    output = [] if " -o " in arguments else ["-o", "mazes.npz"]
    assert reason in refused("dataset", *output, "--seed", 1, *arguments.split())


@pytest.mark.parametrize("stage", ["Making mazes", "Writing"])
def test_an_interruption_leaves_the_old_file(tmp_path, stage):
    def interrupt(task, share):
        if task == stage and share > 0:
            raise KeyboardInterrupt

    path = tmp_path / "mazes.npz"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), watch_progress(interrupt):
        make_dataset(5, 20, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_small_dataset_does_not_load_numba(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = command("dataset", "8x8", "-n", 100, "-o", tmp_path / "mazes.npz")
    assert done.returncode == 0 and "numpy" in done.stderr and "numba" not in done.stderr


def test_a_command_that_reads_one_maze_points_to_load_dataset(refused):
    make_dataset(3, 2, "mazes.npz", seed=1)
    assert "load_dataset" in refused("inspect", "mazes.npz")
