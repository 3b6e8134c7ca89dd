import numpy as np
import pytest

from spanmaze import Masked, Square, generate
from spanmaze.boards.plan import BORDER
from spanmaze.drawing.paths import flattened, joined, rectangles
from spanmaze.drawing.scene import gap_middle, standing_walls


@pytest.mark.parametrize("board", [Square(1, 1), Square(1, 5), Square(9, 7), Masked(Square(5, 5), np.arange(25) % 12)])
def test_the_walls_of_squares_are_those_of_their_plan(board):
    maze, plan = generate(board, seed=3), board.plan
    walls, gaps = plan.walls_of_sides(board.graph.ends), [board.side_of(gap) for gap in maze.gaps]
    standing = (walls == BORDER) | (plan.cell < plan.neighbour) & ~np.append(maze.passages, False)[walls]
    standing[gaps] = False
    assert sorted(standing_walls(maze).tolist()) == sorted(joined(plan.segments[standing]).tolist())
    assert np.array_equal([gap_middle(board, gap) for gap in maze.gaps], plan.middles(np.array(gaps)))


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (30, 40)])
@pytest.mark.parametrize("values", [1, 2, 4])
def test_rectangles_cover_each_place_once(shape, values):
    grid, covered = np.random.default_rng(1).integers(values, size=shape, dtype=np.uint8), np.zeros(shape, int)
    for value, path in rectangles(grid).items():
        for (left, top, *_), (_, _, right, bottom, _), _ in path.astype(int).reshape(-1, 3, 5):
            covered[top:bottom, left:right] += value
    assert np.array_equal(covered, grid)


def test_a_stack_of_equal_runs_is_one_rectangle():
    assert len(rectangles(np.ones((4, 5), np.uint8))[1]) == 3


@pytest.mark.parametrize("radius, centre", [(100, 0j), (-100, 100 + 100j)])
def test_a_flattened_arc_stays_on_its_circle(radius, centre):
    x0, y0, x1, y1 = flattened(np.array([(100.0, 0, 0, 100, radius)]))
    assert np.allclose(abs((x0 + x1) / 2 + (y0 + y1) / 2 * 1j - centre), 100, atol=0.06)
