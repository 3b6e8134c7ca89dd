import networkx as nx
import numpy as np

from spanmaze import Recipe, Square, trace
from spanmaze.graphs.trace import LOOK, OPEN
from spanmaze.mazes.algorithms import ALGORITHMS, Story
from spanmaze.player.gif.palette import Paint
from spanmaze.player.gif.stage import Stage

BOARD = Square(8, 6)


def steps(algorithm):
    stage = Stage(BOARD.graph, trace(Recipe(BOARD, algorithm, 5)), ALGORITHMS[algorithm].story)
    for step in range(stage.steps):
        stage.play_to(step)
        assert (stage.walls == Paint.LOOKED_AT).sum() == 1
        yield stage


def test_each_set_has_one_colour_and_the_larger_keeps_it():
    before = []
    for stage in steps("kruskal"):
        graph = nx.empty_graph(BOARD.cell_count)
        graph.add_edges_from(BOARD.graph.ends[stage.walls == Paint.NONE].tolist())
        sets = [(cells, stage.cells[min(cells)]) for cells in nx.connected_components(graph)]
        assert stage.counters()["sets"] == len(sets)
        for cells, paint in sets:
            assert set(stage.cells[list(cells)]) == {paint} and (paint == Paint.NONE) == (len(cells) == 1)
            assert all(old == paint for part, old in before if part <= cells and 2 * len(part) > len(cells))
        before = sets


def test_the_frontier_is_the_walls_between_reached_and_unreached_cells():
    for stage in steps("prim"):
        a, b = (stage.cells == Paint.REACHED)[BOARD.graph.ends].T
        assert np.array_equal(np.isin(stage.walls, [Paint.FRONTIER, Paint.LOOKED_AT]), a != b)
        assert stage.counters()["frontier"] == (a != b).sum()


def test_unknown_events_are_passed_over_and_unmentioned_walls_stay():
    stage = Stage(Square(3, 1).graph, np.array([[99, 0, 0], [LOOK, 1, 0], [OPEN, 1, 0]]), Story())
    stage.play_to(stage.steps)
    assert stage.counters() == {"removed": 1, "kept": 1}
