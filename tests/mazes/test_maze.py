import copy
import pickle

import numpy as np
import pytest

from spanmaze import Masked, Maze, Square, generate


def test_a_maze_does_not_share_its_callers_array():
    passages = np.zeros(7, np.bool_)
    locked = passages.view()
    locked.flags.writeable = False
    mazes = [Maze(Square(3, 2), each) for each in (passages, locked)]
    passages[:] = True
    assert not any(maze.passages.any() for maze in mazes)


@pytest.mark.parametrize("again", [lambda maze: maze, copy.deepcopy, lambda maze: pickle.loads(pickle.dumps(maze))])
def test_a_maze_cannot_be_made_writable(again):
    maze = generate(Masked(Square(3, 2), [[1, 1, 1], [1, 0, 1]]), seed=1)
    other = again(maze)
    assert (other, other.recipe, hash(other)) == (maze, maze.recipe, hash(maze))
    for array in other.passages, other.board.mask:
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.flags.writeable = True


def test_other_ends_cost_no_copy_of_the_walls():
    maze = generate(Square(3, 2), seed=1)
    assert maze.with_ends((0, 1)).passages is maze.passages


@pytest.mark.parametrize("side", [3, 60, 300])
@pytest.mark.parametrize("protocol", [4, 5])
def test_an_unpickled_maze_of_any_size_cannot_be_changed(side, protocol):
    maze = pickle.loads(pickle.dumps(generate(Square(side, side), seed=1), protocol))
    with pytest.raises(ValueError, match="WRITEABLE"):
        maze.passages.flags.writeable = True
    assert not maze.passages.flags.writeable


def test_a_gaps_side_may_be_a_numpy_integer():
    assert b'"gaps":[[' in Maze(Square(2, 1), [1], gaps=[((0, 0), np.int64(0))]).render("json")
