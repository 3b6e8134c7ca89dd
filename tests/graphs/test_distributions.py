"""How often each maze comes up, against its exact probability."""

from collections import Counter
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from scipy.stats import chisquare

from spanmaze import ALGORITHMS, Square, generate
from spanmaze.kernels.choice import forced
from spanmaze.kernels.randomness import key_of

BOARD = Square(3, 3)
ENDS = BOARD.graph.ends.tolist()
ROOT = 8
DRAWS = 40_000


def exact(candidates):
    """The probability of each tree, if every step opens one of `candidates(open walls)` at random."""
    chances = {frozenset(): Fraction(1)}
    for _ in range(BOARD.cell_count - 1):
        following = Counter()
        for opened, chance in chances.items():
            walls = candidates(opened)
            for wall in walls:
                following[opened | {wall}] += chance / len(walls)
        chances = following
    return chances


def walls_that_close_no_loop(opened):
    graph = nx.empty_graph(BOARD.cell_count)
    graph.add_edges_from(ENDS[wall] for wall in opened)
    return [wall for wall, (a, b) in enumerate(ENDS) if not nx.has_path(graph, a, b)]


def frontier_walls(opened):
    reached = {ROOT}.union(*(ENDS[wall] for wall in opened))
    return [wall for wall, (a, b) in enumerate(ENDS) if (a in reached) != (b in reached)]


def fit(name, chances):
    """The p-value of the algorithm's mazes under `chances`."""
    with forced("compiled"):
        trees = (ALGORITHMS[name].plain(BOARD.graph, ROOT, key_of(seed), None) for seed in range(DRAWS))
        seen = Counter(frozenset(np.flatnonzero(tree).tolist()) for tree in trees)
    assert len(chances) == 192 and set(seen) <= set(chances)
    return chisquare([seen[tree] for tree in chances], [float(DRAWS * chance) for chance in chances.values()]).pvalue


@pytest.mark.parametrize("name, candidates", [("kruskal", walls_that_close_no_loop), ("prim", frontier_walls)])
def test_each_maze_comes_up_with_its_exact_probability(name, candidates):
    assert fit(name, exact(candidates)) > 0.001


def test_the_fit_can_tell_prim_from_kruskal():
    assert fit("prim", exact(walls_that_close_no_loop)) < 1e-9


def test_wilson_makes_all_192_mazes_equally_often():
    assert fit("wilson", dict.fromkeys(exact(frontier_walls), Fraction(1, 192))) > 0.001


@pytest.mark.parametrize("name, published", [("wilson", 0.2945), ("kruskal", 0.307), ("backtracker", 0.10)])
def test_the_share_of_dead_ends_on_a_large_board(name, published):
    report = generate(Square(700, 700), name, 1).inspect()
    assert report.dead_ends / report.cells == pytest.approx(published, abs=0.002)
