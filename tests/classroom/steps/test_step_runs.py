import random
from decimal import Decimal
from itertools import combinations

import networkx as nx
import numpy as np
import pytest

import spanmaze
from spanmaze.classroom.steps import steps
from spanmaze.networks.reading import read

ALGORITHMS = ["kruskal", "prim", "prim-weighted", "boruvka"]


def messy(seed):
    """A network with ties, loops, parallel edges and negative fractions, often in several parts; and its edges."""
    rng = random.Random(seed)
    names = [f"v{number}" for number in range(rng.randint(2, 12))]
    edges = [(*rng.choices(names, k=2), Decimal(rng.randint(-4, 6)) / 2) for _ in range(rng.randint(1, 16))]
    edges.append((*edges[0][:2], Decimal(1)))  # a last row with new nodes could be taken for a total
    return read(("from,to,weight\n" + "".join(f"{a},{b},{w}\n" for a, b, w in edges)).encode()), edges


def graph_of(edges, nodes=()):
    graph = nx.MultiGraph()
    graph.add_nodes_from(nodes)
    graph.add_weighted_edges_from(edges)
    return graph


def triples(rows):
    return [(*row["edge"], row["weight"]) for row in rows]


def unordered(edges):
    return sorted((*sorted((a, b)), weight) for a, b, weight in edges)


def partition(sets):
    return sorted(map(sorted, sets))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_forest_is_that_of_mst_and_as_light_as_networkxs(algorithm):
    for seed in range(40):
        network, edges = messy(seed)
        table = steps(network, algorithm)
        assert unordered(triples(row for row in table.steps if row["taken"])) == unordered(network.span().edges())
        assert table.weight == sum(w for *_, w in nx.minimum_spanning_tree(graph_of(edges)).edges(data="weight"))


def test_kruskals_decisions_and_sets_follow_from_the_rows_above():
    for seed in range(40):
        network, edges = messy(seed)
        rows, forest = steps(network).steps, graph_of([], network.names)
        assert [unordered([edge]) for edge in triples(rows)] == [
            unordered([edge]) for edge in sorted(edges, key=lambda edge: edge[2])
        ]
        for row in rows:
            assert row["taken"] != nx.has_path(forest, *row["edge"])
            forest.add_edge(*row["edge"])
            assert partition(row["sets"]) == partition(nx.connected_components(forest))


def test_prims_frontier_is_every_edge_that_leaves_its_tree_from_any_start():
    for seed in range(30):
        network, edges = messy(seed)
        for start in network.names:
            rows = steps(network, "prim", start=start).steps
            if any(start in (a, b) and a != b for a, b, _ in edges):
                assert rows[0]["tree"] == [start]
            for row in rows:
                leaving = [(a, b, w) for a, b, w in edges if (a in row["tree"]) != (b in row["tree"])]
                assert unordered(triples(row["frontier"])) == unordered(leaving)
                assert triples([row]) == [min(triples(row["frontier"]), key=lambda edge: edge[2])]


def test_in_each_of_boruvkas_rounds_every_set_picks_its_lightest_way_out():
    for seed in range(40):
        network, edges = messy(seed)
        rows, sets = steps(network, "boruvka").steps, [[name] for name in network.names]
        for number in sorted({row["round"] for row in rows}):
            this_round = [row for row in rows if row["round"] == number]
            for members in sets:
                leaving = [edge for edge in edges if (edge[0] in members) != (edge[1] in members)]
                picks = triples(row for row in this_round if members in row["picked_by"])
                assert unordered(picks) == unordered(sorted(leaving, key=lambda edge: edge[2])[:1])
            sets = this_round[-1]["sets"]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(("size", "shape"), [("4x3", "square"), ("3x3", "hex"), ("5x3", "triangle"), ("2", "circle")])
def test_a_mazes_table_opens_the_walls_that_make_opens(algorithm, size, shape):
    board = spanmaze.board(size, shape)
    for seed in range(5):
        table = steps(size, algorithm, seed, shape=shape)
        cell = dict(zip(table.problem.names, board.cells, strict=True))
        opened = [board.wall_numbers[tuple(map(cell.get, row["edge"]))] for row in table.steps if row["taken"]]
        maze = spanmaze.generate(board, algorithm, seed)
        assert sorted(opened) == np.flatnonzero(maze.passages).tolist()
        if algorithm != "boruvka":  # which lists a round's edges by name
            assert opened == [int(event[1]) for event in spanmaze.trace(maze.recipe) if event.name == "open"]


def test_a_maze_starts_at_a_letter_or_a_position():
    tables = [steps("3x3", "prim", 1, start=start).steps for start in ("E", "e", "1,1", (1, 1))]
    assert tables[0][0]["tree"] == ["E"] and all(table == tables[0] for table in tables)


@pytest.mark.parametrize("nodes", [4, 5, 6, 7, 9, 12, 19, 26])
def test_a_practice_graph_is_connected_uncrossed_and_rejects_an_edge_on_the_way(nodes):
    def side(a, b, c):
        return np.sign(np.round((b - a)[0] * (c - a)[1] - (b - a)[1] * (c - a)[0], 6))

    tables = [steps(nodes, seed=seed) for seed in range(6)]
    assert len({repr(table.steps) for table in tables}) == len(tables)
    for table in tables:
        graph, taken = graph_of(triples(table.steps)), [row["taken"] for row in table.steps]
        assert len(graph) == nodes and nx.is_connected(graph)
        assert len({row["weight"] for row in table.steps}) == len(taken)
        assert not all(taken[: nodes - 1])
        for (a, b), (c, d) in combinations(table.problem.spots[table.problem.ends], 2):
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_a_seed_gives_one_practice_graph_for_every_algorithm_and_release():
    for algorithm in ALGORITHMS:
        assert "A–B (9), A–C (27), A–D (10), B–D (2), B–E (21)" in repr(steps(8, algorithm, 2))


def test_among_points_every_pair_is_an_edge_and_rounding_keeps_them_apart():
    table = steps(read(b"name,x,y\na,0,0\nb,10,0\nc,0,10.001\nd,50,50\n"))
    assert len(set(table.problem.weight_texts)) == len(table.steps) == 6
