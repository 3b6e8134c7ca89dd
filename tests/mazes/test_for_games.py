"""What a game asks of a maze, against NetworkX and the map of tiles."""

import hashlib
import json
import pickle
import random
from itertools import product

import networkx
import numpy as np
import pytest

import spanmaze
from spanmaze import ALGORITHMS, Circle, Hex, Masked, SpanmazeError, Square, generate, generate_many

DISC = Masked(Square(13, 13), np.hypot(*np.indices((13, 13)) - 6) < 6.4)
BOARDS = [Square(12, 9), Hex(9, 9), Circle(5), DISC]
boards = pytest.mark.parametrize("board", BOARDS, ids=str)


def saved_and_loaded(maze, tmp_path):
    maze.save(tmp_path / "maze.json")
    return spanmaze.load(tmp_path / "maze.json")


@boards
def test_a_room_has_no_wall_inside_and_its_doors_are_every_way_out(board, tmp_path):
    maze = generate(board, seed=3, rooms=3, loops=0.3)
    graph = maze.to_networkx()
    assert len(maze.rooms) == 3
    for room in maze.rooms:
        assert all(graph.has_edge(a, b) for a, b in board.walls if a in room.cells and b in room.cells)
        assert room.doors and sorted(room.doors) == sorted(networkx.edge_boundary(graph, room.cells))
    assert saved_and_loaded(maze, tmp_path).rooms == maze.with_ends(maze.goals[0]).rooms == maze.rooms


def test_a_file_of_version_1_gets_its_rooms_from_its_recipe_unless_its_walls_were_edited(tmp_path):
    maze = generate(Square(12, 9), seed=3, rooms=2)
    file = json.loads(maze.render("json")) | {"version": 1}
    del file["rooms"]
    other = json.loads(generate(Square(12, 9), seed=3).render("json"))["passages"]
    for passages, rooms in (file["passages"], maze.rooms), (other, ()):
        (tmp_path / "old.json").write_text(json.dumps(file | {"passages": passages}))
        assert spanmaze.load(tmp_path / "old.json").rooms == rooms


def test_a_window_keeps_its_part_of_each_room():
    maze = generate(Square(20, 20), seed=1, rooms=6)
    inside = {(y - 4, x - 5) for room in maze.rooms for y, x in room.cells if 4 <= y < 14 and 5 <= x < 13}
    assert {cell for room in maze.window(4, 5, 8, 10).rooms for cell in room.cells} == inside != set()


@boards
def test_a_closed_maze_has_the_same_walls_and_ends_and_no_gap(board, tmp_path):
    usual, closed = generate(board, seed=1), generate(board, seed=1, closed=True)
    assert np.array_equal(usual.passages, closed.passages) and closed.solve() == usual.solve() and not closed.gaps
    assert spanmaze.make(saved_and_loaded(closed, tmp_path).recipe) == closed


@boards
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_endpoints_never_change_the_walls(board, algorithm):
    usual = generate(board, algorithm, 4, loops=0.2)
    for rule in ("random", "farthest"):
        assert np.array_equal(generate(board, algorithm, 4, loops=0.2, endpoints=rule).passages, usual.passages)


@boards
@pytest.mark.parametrize("options", [{}, {"loops": 0.5}, {"loops": 1}, {"rooms": 2}, {"floors": 2, "loops": 0.3}])
def test_the_farthest_ends_are_a_diameter_apart(board, options):
    for seed in range(3):
        maze = generate(board, "prim", seed, endpoints="farthest", **options)
        assert len(maze.solve()) - 1 == networkx.diameter(maze.to_networkx(), usebounds=True)


def test_random_ends_are_any_two_different_cells():
    mazes = (generate(Square(2, 2), seed=seed, endpoints="random") for seed in range(200))
    cells = Square(2, 2).cells
    assert {(maze.start, *maze.goals) for maze in mazes} == {(a, b) for a, b in product(cells, cells) if a != b}


@pytest.mark.parametrize(
    "size, goals", [((16, 16), [(7, 7), (7, 8), (8, 7), (8, 8)]), ((5, 7), [(3, 2)]), ((4, 3), [(1, 1), (1, 2)])]
)
def test_a_mouse_runs_from_the_bottom_left_to_the_centre_within_a_whole_border(size, goals, tmp_path):
    maze = generate(Square(*size), seed=1, endpoints="micromouse")
    assert (maze.start, list(maze.goals), maze.gaps) == ((size[1] - 1, 0), goals, ())
    maze.save(tmp_path / "maze.txt", "micromouse")
    assert spanmaze.load(tmp_path / "maze.txt") == maze


@pytest.mark.parametrize(
    "board, options",
    [
        (Hex(9, 9), {"endpoints": "micromouse"}),
        (Square(9, 9), {"endpoints": "random", "start": (0, 0)}),
        (Square(9, 9), {"endpoints": "farthest", "difficulty": "hard"}),
        (Square(9, 9), {"endpoints": "middle"}),
    ],
)
def test_endpoints_that_cannot_be_had_are_refused(board, options):
    with pytest.raises(SpanmazeError):
        generate(board, **options)


def test_a_name_is_the_seed_that_its_hash_gives():
    number = int(hashlib.sha256("Café עולם".encode()).hexdigest(), 16) >> (256 - 53)
    for name in ("Café עולם", "Cafe\u0301 עולם"):
        assert generate(Square(6, 6), seed=name) == generate(Square(6, 6), seed=number)
    assert generate(Square(6, 6), seed="42").recipe.seed == 42


@pytest.mark.parametrize("seed", ["", "  ", "-1", "9" * 30])
def test_text_that_is_empty_or_a_number_out_of_range_is_no_seed(seed):
    with pytest.raises(SpanmazeError, match="seed"):
        generate(Square(3, 3), seed=seed)


def test_each_of_many_mazes_has_a_seed_of_its_own():
    five, three, others = (list(generate_many(Square(8, 8), n, seed=s, weave=0.5)) for n, s in ((5, 1), (3, 1), (5, 2)))
    assert five[:3] == three and len({*five, *others}) == 10
    assert five == [generate(Square(8, 8), seed=maze.recipe.seed, weave=0.5) for maze in five]


@pytest.mark.parametrize("corridor", [1, 2, 3])
@pytest.mark.parametrize("board", [Square(7, 6), DISC], ids=str)
def test_tiles_and_cells_lead_to_each_other(board, corridor):
    maze = generate(board, seed=2, rooms=1, corridor=corridor)
    tiles = maze.to_tiles()
    assert [maze.cell_of(maze.tile_of(cell)) for cell in board.cells] == board.cells
    for row, column in product(range(-1, tiles.shape[0] + 1), range(-1, tiles.shape[1] + 1)):
        cell, is_floor = maze.cell_of((row, column)), np.pad(tiles == 0, 1)[row + 1, column + 1]
        assert (cell is not None) == is_floor
        assert cell is None or np.abs(np.subtract(maze.tile_of(cell), (row, column))).max() <= corridor


@boards
def test_a_move_is_open_just_where_there_is_a_passage(board):
    maze = generate(board, seed=1)
    graph = maze.to_networkx()
    for cell, (down, along) in product(board.cells[::3], product((-1, 0, 1), repeat=2)):
        other = (cell[0] + down, cell[1] + along)
        assert maze.is_open(cell, other) == graph.has_edge(cell, other)


@pytest.mark.parametrize("board", [*BOARDS, Square(1, 1), Square(70, 2)], ids=str)
def test_the_neighbours_are_those_of_networkx_in_whatever_order_they_are_asked_for(board):
    maze = generate(pickle.loads(pickle.dumps(board)), seed=2, floors=2)
    graph = maze.to_networkx()
    for cell in random.Random(1).sample(list(graph), len(graph)):
        assert sorted(maze.neighbors(cell)) == sorted(graph[cell]) == sorted(maze.neighbors(list(cell)))


def test_a_few_cells_of_a_huge_board_cost_little():
    assert Square(10**6, 10**6).neighbors((5, 0)) == [(4, 0), (6, 0), (5, 1)]


@pytest.mark.parametrize("board", [*BOARDS, spanmaze.board(word="Jo")], ids=str)
def test_a_pickle_does_not_grow_with_use(board):
    maze = generate(board, seed=1)
    before = pickle.dumps(maze)
    maze.render("svg", solution=True), maze.neighbors(maze.start)
    assert len(pickle.dumps(maze.board)) < len(before) < 2000 + 30 * board.cell_count
    assert pickle.loads(pickle.dumps(board)).default_ends() == board.default_ends()
