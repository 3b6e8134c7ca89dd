from dataclasses import replace

import pytest

from spanmaze import Square, generate
from spanmaze.boards.board import Gap
from spanmaze.drawing.scene import ends, marks

MAZE = generate(Square(5, 4), "kruskal", seed=1)


@pytest.mark.parametrize("size", [(1, 1), (1, 3), (3, 1), (5, 4)])
def test_the_default_ends_need_no_marks(size):
    assert marks(generate(Square(*size), "kruskal", seed=1)) == []


def test_ends_that_the_gaps_would_swap_or_lose_are_marked():
    swapped = MAZE.with_ends(MAZE.goals[0], MAZE.start)
    third_gap = replace(MAZE, gaps=(*MAZE.gaps, Gap((0, 0), 3)))
    two_goals = replace(MAZE, start=None, goals=(*MAZE.goals, MAZE.start))
    for maze in (swapped, third_gap, two_goals):
        assert marks(maze) == ends(maze) != []
