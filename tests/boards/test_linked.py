"""Weaves and floors, against NetworkX on the positions alone."""

import json
import pickle

import networkx
import numpy as np
import pytest

import spanmaze
from spanmaze import ALGORITHMS, SOLVERS, Circle, Hex, Masked, Recipe, SpanmazeError, Square, generate

RING = Masked(Square(11, 11), np.hypot(*np.indices((11, 11)) - 5).round() % 6 > 1)
CASES = {
    "weave": (Square(9, 7), {"weave": 0.4}),
    "dense weave": (Square(12, 12), {"weave": 1}),
    "masked weave": (RING, {"weave": 1}),
    "floors": (Square(6, 5), {"floors": 3}),
    "floors of one cell": (Square(1, 1), {"floors": 4}),
    "floors of hexagons": (Hex(5, 4), {"floors": 2}),
    "round floors": (Circle(3), {"floors": 5}),
    "both, masked": (RING, {"weave": 0.5, "floors": 2}),
}
cases = pytest.mark.parametrize("board, options", CASES.values(), ids=CASES)


@cases
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_generator_gives_a_spanning_tree_that_its_trace_opens(board, options, algorithm):
    for seed in range(4):
        maze = generate(board, algorithm, seed, **options)
        graph = maze.to_networkx()
        assert networkx.is_tree(graph) and len(graph) == board.cell_count * options.get("floors", 1)
        assert maze.inspect().perfect
    opened = [line for line in str(spanmaze.trace(maze.recipe)).splitlines() if line.startswith("open")]
    assert {line.removeprefix("open ") for line in opened} <= {"{} | {}".format(*sorted(e)) for e in graph.edges} | {
        "{} | {}".format(*sorted(e, reverse=True)) for e in graph.edges
    }


@cases
@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_finds_the_one_route(board, options, solver):
    for seed in range(4):
        maze = generate(board, seed=seed, **options)
        assert maze.solve(algorithm=solver) == networkx.shortest_path(maze.to_networkx(), maze.start, *maze.goals)


@cases
def test_astar_finds_a_shortest_route_among_loops(board, options):
    for seed in range(6):
        maze = generate(board, seed=seed, loops=1, **options)
        moves = networkx.shortest_path_length(maze.to_networkx(), maze.start, *maze.goals)
        assert len(maze.solve(algorithm="astar")) == moves + 1


@pytest.mark.parametrize("seed", range(20))
def test_a_tunnel_joins_the_cells_beside_its_crossing_which_then_leads_only_across_it(seed):
    cells = np.random.default_rng(seed).random((9, 9)) < 0.85
    graph = networkx.grid_2d_graph(9, 9).subgraph(map(tuple, np.argwhere(cells).tolist()))
    cells[:] = False
    cells[tuple(np.array(list(max(networkx.connected_components(graph), key=len))).T)] = True
    board = Recipe(Masked(Square(9, 9), cells), "kruskal", seed, weave=1).board
    tunnels = [(a, b) for a, b in board.walls if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 1]
    assert tunnels and networkx.is_connected(networkx.Graph(board.walls))
    for (top, left), (bottom, right) in tunnels:
        assert (bottom - top, right - left) in ((0, 2), (2, 0))
        row, column = (top + bottom) // 2, (left + right) // 2
        across = [(row - 1, column), (row + 1, column)] if top == bottom else [(row, column - 1), (row, column + 1)]
        assert sorted(board.neighbors((row, column))) == across


def test_a_larger_share_gives_more_crossings_and_never_more_than_were_tried():
    counts = [len(Recipe(Square(42, 42), "kruskal", 1, weave=share).board.links.tunnels) for share in (0.01, 0.1, 1)]
    assert 14 <= counts[0] <= 16 and 120 < counts[1] <= 160 and 500 < counts[2] <= 800


def test_a_stair_joins_the_same_cell_of_two_floors_and_the_route_climbs_from_the_first_to_the_last():
    maze = generate(Square(8, 6), seed=2, floors=3)
    stairs = [(a, b) for a, b in maze.board.walls if a[1] // 8 != b[1] // 8]
    assert stairs and all(b == (a[0], a[1] + 8) for a, b in stairs)
    assert len({cell for stair in stairs for cell in stair}) == 2 * len(stairs)
    assert (maze.start, maze.goals, [gap.position for gap in maze.gaps]) == ((5, 7), ((0, 16),), [(5, 7), (0, 16)])


@cases
def test_json_and_pickle_keep_the_links_and_the_recipe(board, options, tmp_path):
    maze = generate(board, "prim", 5, **options)
    maze.save(tmp_path / "maze.json")
    loaded = spanmaze.load(tmp_path / "maze.json")
    assert loaded == maze == spanmaze.make(loaded.recipe) == pickle.loads(pickle.dumps(maze))


@pytest.mark.parametrize("change", [{"floors": 0}, {"floors": 3}, {"stairs": "////"}, {"tunnels": "///////A"}])
def test_damaged_links_are_refused(change, tmp_path):
    file = json.loads(generate(Square(4, 3), seed=1, weave=1, floors=2).render("json"))
    file["board"] |= change
    (tmp_path / "maze.json").write_text(json.dumps(file))
    with pytest.raises(SpanmazeError):
        spanmaze.load(tmp_path / "maze.json")


def test_difficulty_and_own_code_work_on_links():
    def first_come(board, rng):
        yield from networkx.bfs_edges(networkx.Graph(board.walls), board.cells[0])

    assert generate(Square(7, 7), first_come, 1, weave=1, floors=2).inspect().perfect
    easy, hard = (generate(Square(9, 9), seed=1, weave=0.5, difficulty=level) for level in ("easy", "hard"))
    assert easy.board == hard.board and easy.inspect().difficulty < hard.inspect().difficulty


@pytest.mark.parametrize(
    "arguments, said",
    [
        ("--weave 0.5 --shape hex -o m.svg", "needs square cells"),
        ("2x9 --weave 0.5 -o m.svg", "no room for a crossing"),
        ("--weave 0.5 --rooms 2 -o m.svg", "no place for the tunnels"),
        ("--weave 0.5", "no way to show the tunnels"),
        ("--floors 2 -o m.tmx", "no way to show the stairs"),
        ("--floors 2 --weave 1 -o m.csv", "tunnels and stairs"),
        ("--floors 2 -o m.zarr", "a whole square board, not"),
        ("5x5 --floors 2 --goal 0,10 -o m.svg", "Each floor takes 5 columns"),
        ("--floors 13 -o m.svg", "from 1 to 12"),
    ],
)
def test_what_cannot_hold_links_says_why(refused, arguments, said):
    assert said in refused("make", *arguments.split())


@pytest.mark.parametrize(
    "size, floors, rows", [("9x9", 2, 1), ("9x9", 3, 1), ("9x9", 4, 2), ("20x12", 2, 2), ("20x8", 3, 3), ("4x20", 4, 1)]
)
def test_floors_lie_in_as_many_rows_as_suit_a_page(size, floors, rows):
    board = spanmaze.Recipe(spanmaze.board(size), "kruskal", 1, floors=floors).board
    assert len(set(board.origins[:, 1])) == rows
