"""The tallies, and the figures that the lesson quotes, against exact probabilities."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import networkx as nx
import pytest
from scipy.stats import chisquare

from spanmaze import count, generate
from spanmaze.lab.tally import BOARD, all_mazes, tally

ENDS = BOARD.graph.ends.tolist()
MIDDLE = ENDS.index([1, 4])
START = 5
DRAWS = 6000


def kruskal_orders():
    """How many of the orders of the walls lead to each maze."""
    orders = Counter()
    for order in permutations(range(len(ENDS))):
        sets, opened = nx.utils.UnionFind(), []
        for wall in order:
            a, b = ENDS[wall]
            if sets[a] != sets[b]:
                sets.union(a, b)
                opened.append(wall)
        orders[tuple(sorted(opened))] += 1
    return orders


def prim_chances():
    chances = {(): Fraction(1)}
    for _ in range(BOARD.cell_count - 1):
        following = Counter()
        for opened, chance in chances.items():
            reached = {START}.union(*(ENDS[wall] for wall in opened))
            frontier = [wall for wall, (a, b) in enumerate(ENDS) if (a in reached) != (b in reached)]
            for wall in frontier:
                following[tuple(sorted((*opened, wall)))] += chance / len(frontier)
        chances = following
    return chances


@pytest.fixture(scope="module")
def exact():
    kruskal = {maze: Fraction(orders, 5040) for maze, orders in kruskal_orders().items()}
    return {"kruskal": kruskal, "prim": prim_chances(), "wilson": dict.fromkeys(kruskal, Fraction(1, 15))}


def test_the_mazes_listed_are_as_many_as_kirchhoff_says(exact):
    assert all_mazes() == sorted(exact["kruskal"])
    assert len(all_mazes()) == count(BOARD).exact == 15


@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "wilson"])
def test_a_tally_fits_its_own_algorithms_probabilities_and_no_others(algorithm, exact):
    seen = tally(algorithm, range(DRAWS))
    for name, chances in exact.items():
        fit = chisquare([seen[maze] for maze in chances], [float(DRAWS * chance) for chance in chances.values()])
        assert (fit.pvalue > 0.001) == (name == algorithm)


@pytest.mark.parametrize("algorithm", ["kruskal", "prim", "wilson"])
def test_a_tally_counts_the_mazes_that_its_seeds_generate(algorithm):
    mazes = (generate(BOARD, algorithm, seed) for seed in range(40))
    assert tally(algorithm, range(40)) == Counter(tuple(maze.passages.nonzero()[0]) for maze in mazes)


def test_kruskal_favours_the_nine_mazes_without_the_middle_wall(exact):
    kinds = Counter((MIDDLE in maze, chance * 5040) for maze, chance in exact["kruskal"].items())
    assert kinds == {(True, 360): 9, (False, 300): 6}


def test_prim_favours_the_four_mazes_with_no_detour_from_its_start(exact):
    def distances(walls):
        return nx.shortest_path_length(nx.Graph(ENDS[wall] for wall in walls), START)

    chances = exact["prim"]
    ranked = sorted(chances, key=chances.get)
    direct = {maze for maze in chances if distances(maze) == distances(range(len(ENDS)))}
    assert direct == set(ranked[-4:])
    assert chances[ranked[-1]] == 17 * chances[ranked[0]]
