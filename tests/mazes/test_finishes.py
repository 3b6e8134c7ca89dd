import networkx as nx
import numpy as np
import pytest
from oracles import tile_graph

from spanmaze import SHAPES, SpanmazeError, Square, board, generate, load


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("share", [0.1, 0.3, 0.8])
def test_loops_open_that_share_of_the_dead_ends_and_close_nothing(shape, share):
    perfect, braided = (generate(board(None, shape), seed=1, loops=loops) for loops in (0, share))
    before = perfect.inspect().dead_ends
    assert braided.inspect().dead_ends == before - round(share * before)
    assert np.all(braided.passages >= perfect.passages) and braided.inspect().loops > 0


def test_full_braiding_leaves_no_dead_end():
    assert all(generate(Square(9, 7), seed=seed, loops=1).inspect().dead_ends == 0 for seed in range(20))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(3))
def test_the_rooms_are_the_only_parts_with_loops_and_all_are_joined(shape, seed):
    graph = generate(board(None, shape), "prim", seed, rooms=4).to_networkx()
    assert nx.is_connected(graph)
    assert sum(len(part) > 1 for part in nx.k_edge_components(graph, 2)) >= 4
    if shape == "square":
        rooms = [np.array(list(part)) for part in nx.k_edge_components(graph, 2) if len(part) > 1]
        assert [len(room) for room in rooms] == [np.prod(np.ptp(room, axis=0) + 1) for room in rooms]
        assert len(rooms) == 4


def test_a_room_has_no_posts():
    assert not generate(Square(2, 2), seed=1, rooms=1).to_tiles()[1:-1, 1:-1].any()


def test_wide_corridors_keep_the_walls_thin_and_the_route_on_the_floor(tmp_path):
    maze = generate(Square(7, 5), seed=1, corridor=3, loops=0.5, rooms=1)
    tiles, path = maze.to_tiles(), maze.tile_map.path(maze.route().cells)
    assert tiles.shape == (21, 29) and tiles[0].tolist()[:5] == [1, 0, 0, 0, 1]
    assert nx.is_path(tile_graph(tiles), list(map(tuple, path.tolist())))
    maze.save(tmp_path / "maze.json")
    assert load(tmp_path / "maze.json") == maze and load(tmp_path / "maze.json").recipe == maze.recipe


@pytest.mark.parametrize(
    "options", [{"loops": 30}, {"loops": float("nan")}, {"rooms": -1}, {"rooms": 9}, {"corridor": 0}]
)
def test_bad_finishes_are_refused(options):
    with pytest.raises(SpanmazeError):
        generate(Square(5, 5), **options)
