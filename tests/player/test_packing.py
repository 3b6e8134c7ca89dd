import json
from dataclasses import replace

import numpy as np
import pytest

import spanmaze
from spanmaze import Circle, Hex, Maze, Square, Triangle, generate
from spanmaze.player.data import maze_data

UNPACK = """async (data) => {
  const { board, isOpen, toGoal } = (await import("/player/web/unpack.js")).unpack(JSON.parse(data));
  const open = board.data.sideWalls.map((wall) => wall >= 0 && isOpen(wall));
  const pairs = board.data.sideWalls.map((wall) => (wall < 0 ? [-1, -1] : board.ends(wall)));
  return JSON.stringify({ ...board.data, open, pairs, toGoal: [...toGoal] });
}"""


class Own(Hex):
    """A shape that the page has no rule for."""


def test_the_page_unpacks_the_very_board_and_walls(page):
    boards = [Square(5, 3), Square(1, 1), Hex(5, 4), Hex(1, 3), Triangle(6, 5), Circle(1), Circle(7), Own(3, 3)]
    boards += [spanmaze.board(24, shape, word="O") for shape in spanmaze.SHAPES]
    mazes = [generate(board, seed=1, loops=0.5) for board in boards]
    mazes += [replace(Maze.from_floor([[0, 0, 1, 0], [0, 0, 1, 1], [1, 0, 0, 0]]), goals=[(0, 0), (2, 3)])]
    page.goto("/?view=open")
    for maze in mazes:
        got, board, plan = json.loads(page.evaluate(UNPACK, json.dumps(maze_data(maze)))), maze.board, maze.board.plan
        walls = plan.walls_of_sides(board.graph.ends)
        assert got["first"] == plan.first.tolist() and got["gaps"] == list(map(board.side_of, maze.gaps))
        assert got["sides"] == pytest.approx(plan.segments.ravel(), abs=1e-3)
        assert got["centres"] == pytest.approx(plan.centres.ravel(), abs=1e-3)
        assert got["pairs"] == np.vstack((board.graph.ends, [-1, -1]))[walls].tolist()
        assert got["open"] == np.append(maze.passages, False)[walls].tolist()
        assert got["toGoal"] == maze.distances_to_goal().tolist()


@pytest.mark.parametrize("board", [Square(100, 100), Hex(100, 100), Triangle(100, 100), Circle(50)], ids=str)
def test_a_maze_travels_in_under_a_byte_a_cell(board):
    assert len(json.dumps(maze_data(generate(board, seed=1)))) < board.cell_count
