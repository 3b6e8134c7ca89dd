import numpy as np
import pytest
from scipy.stats import chi2

from spanmaze import ALGORITHMS, SpanmazeError
from spanmaze.classroom import likeness
from spanmaze.classroom.check import check_generator
from spanmaze.classroom.fit import chi_square_tail, fit
from spanmaze.classroom.likeness import ALARM, DRAWS
from spanmaze.classroom.odds import BOARD, LAWS, odds, trees
from spanmaze.kernels.randomness import key_of


@pytest.mark.parametrize(
    "name, like, start",
    [
        ("kruskal", "KRUSKAL", None),
        ("prim", "prim", "a random start"),
        ("recursive", "backtracker", "a start at (0, 0)"),
        ("aldous_broder", "wilson", None),
    ],
)
def test_right_code_fits_wherever_it_starts(code, name, like, start):
    verdict = check_generator(code[name], like)
    assert verdict.ok and verdict.like.start == start and "20,000 of its mazes on a 3x3" in verdict.notes[0]


@pytest.mark.parametrize("name", ["any_index", "never_in_place", "random_comparator", "no_shuffle", "prim", "wilson"])
def test_a_biased_shuffle_or_another_algorithm_does_not_pass_for_kruskal(code, name, monkeypatch):
    if name in ("random_comparator", "no_shuffle", "prim"):  # these are so far off that fewer draws show it
        monkeypatch.setattr(likeness, "DRAWS", DRAWS // 5)
    verdict = check_generator(code[name], like="kruskal")
    assert verdict.kind == "unlike" and verdict.case.maze.inspect().perfect
    assert verdict.like.fits == ((name,) if name in LAWS else ())


@pytest.mark.parametrize("name", LAWS)
def test_each_table_gives_the_probabilities_of_our_algorithm(name):
    counts = dict.fromkeys(trees(), 0)
    for seed in range(3000):
        counts[frozenset(np.flatnonzero(ALGORITHMS[name].plain(BOARD.graph, 1, key_of(seed), None)).tolist())] += 1
    assert np.allclose(odds(name).sum(axis=1), 1) and fit(np.array([*counts.values()]), odds(name)).p_value > 1e-4


@pytest.mark.parametrize("name", ["kruskal", "prim", "backtracker"])
def test_no_way_of_choosing_the_start_raises_a_false_alarm(name):
    rng, table = np.random.default_rng(1), odds(name)
    for shares in [*np.eye(len(table)), *rng.dirichlet([0.3] * len(table), 10)]:
        assert fit(rng.multinomial(DRAWS, shares @ table * (1 - 1e-12)), table).p_value > 1000 * ALARM


@pytest.mark.parametrize("value, freedom", [(310, 191), (150, 191), (170, 87), (30, 4)])
def test_the_tail_is_scipys(value, freedom):
    assert chi_square_tail(value, freedom) == pytest.approx(chi2.sf(value, freedom), rel=1e-6, abs=0)


def test_an_unknown_algorithm_is_refused(code):
    with pytest.raises(SpanmazeError, match="Choose from kruskal"):
        check_generator(code["kruskal"], like="eller")
