import itertools
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanmaze import Square, generate
from spanmaze.lab.bench import Meter, OutOfTime, Problem
from spanmaze.lab.variants import VARIANTS

problems = given(width=st.integers(1, 12), height=st.integers(1, 12), seed=st.integers(0, 2**53 - 1))


@pytest.mark.parametrize("name", VARIANTS)
@problems
def test_every_variant_makes_the_librarys_maze(name, width, height, seed):
    board, variant = Square(width, height), VARIANTS[name]
    maze = generate(board, "kruskal" if variant.algorithm == "kruskal" else "prim-weighted", seed)
    assert sorted(variant.run(Problem.of(board, seed), Meter())) == np.flatnonzero(maze.passages).tolist()


@problems
def test_both_prims_open_the_same_walls_in_the_same_order(width, height, seed):
    problem = Problem.of(Square(width, height), seed)
    assert VARIANTS["prim-scan"].run(problem, Meter()) == VARIANTS["prim-frontier"].run(problem, Meter())


def operations(name, ends):
    """The count on four cells whose walls are listed lightest first."""
    walls = list(range(len(ends)))
    walls_at = [[wall for wall in walls if cell in ends[wall]] for cell in range(4)]
    meter = Meter()
    VARIANTS[name].run(Problem(4, ends, walls_at, walls, walls), meter)
    return meter.operations


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("search", 1 + 1 + 2 + 4),  # the last search goes 1, 0, 2, 3
        ("relabel", 4 * 2 + 3 * 4),  # two labels a wall, and four a merge
        ("union-find", 2 + 2 + 2 + (2 + 3)),  # 1 hangs under 0, and 3 under 2 under 0
        ("rank", 2 + 2 + 2 + (2 + 3)),  # every merge is a tie
        ("compression", 2 + 2 + 2 + (2 + 3) + 1),  # 3 is moved under 0
        ("prim-scan", 3 * 4),
        ("prim-frontier", 4 * 2 + 3 + 3),  # two walls a cell, three pops, three pushes onto a heap of one
    ],
)
def test_counts_on_a_2x2_board_are_those_worked_out_on_paper(name, expected):
    assert operations(name, [(0, 1), (2, 3), (0, 2), (1, 3)]) == expected


def test_rank_keeps_a_chain_from_forming():
    star = [(1, 0), (2, 0), (3, 0)]
    assert operations("union-find", star) == 2 + 3 + 4
    assert operations("rank", star) == 2 + 3 + 3


def test_compression_shortens_the_next_find():
    ends = [(0, 1), (2, 3), (0, 2), (0, 3), (0, 3), (0, 3)]
    assert operations("rank", ends) == 6 + 4 + 4 + 4
    assert operations("compression", ends) == 6 + 5 + 3 + 3


@pytest.mark.parametrize("name", VARIANTS)
def test_a_run_is_cut_off_midway(name, monkeypatch):
    problem, whole, cut = Problem.of(Square(30, 30), 1), Meter(), Meter(deadline=1.5)
    VARIANTS[name].run(problem, whole)
    with monkeypatch.context() as patch, pytest.raises(OutOfTime):
        patch.setattr(time, "perf_counter", itertools.count().__next__)
        VARIANTS[name].run(problem, cut)
    assert 0 < cut.operations < whole.operations
