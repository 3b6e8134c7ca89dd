"""A picture that we write reads back as the same maze with the same ends, or is refused if it has another shape."""

from dataclasses import replace

import numpy as np
import pytest

import spanmaze
from spanmaze import Masked, Maze, SpanmazeError, Square, generate
from spanmaze.boards.tiles import Tiles
from spanmaze.formats.readers import picture, svg


def random_maze(board, random):
    cells = board.positions(np.arange(board.cell_count))
    start, goal, other = (cells[index] for index in random.integers(len(cells), size=3))
    seed, loops = int(random.integers(999)), float(random.choice([0, 0.5]))
    usual = generate(board, seed=seed, loops=loops)
    return (
        usual,
        usual.with_ends(usual.goals[0], usual.start),
        usual.with_ends(start, goal),
        generate(board, seed=seed, loops=loops, start=start, goal=goal),
        replace(usual, start=start, goals=tuple(dict.fromkeys((goal, other))), recipe=None),
        replace(usual, start=None, goals=(), recipe=None),
    )[random.integers(6)]


def random_style(maze, random):
    cell = int(random.integers(2, 25))
    return {
        "cell_size": cell,
        "wall_width": None if isinstance(maze.board, Tiles) else int(random.integers(1, cell)),
        "wall_color": (None, "white", "#008c64", "#0069be")[random.integers(4)],
        "heat": bool(maze.start and random.integers(2)),
        "solution": bool(maze.start and random.integers(2)),
    }


@pytest.mark.parametrize(("format", "read"), [("png", picture.read), ("svg", svg.read)])
def test_a_square_maze_reads_back(format, read):
    for seed in range(300):
        random = np.random.default_rng(seed)
        board = Square(*random.integers(1, 3 + seed % 7, 2).tolist())
        mask = random.random((board.height, board.width)) < 0.8
        if seed % 2 and mask.any() and not mask.all() and Masked(board, mask).is_connected:
            board = Masked(board, mask)
        maze = random_maze(board, random)
        if seed % 5 == 0:
            ends = [(2 * row + 1, 2 * column + 1) for row, column in (maze.start, *maze.goals)] if maze.start else []
            maze = Maze.from_floor(maze.to_tiles()).with_ends(*ends[:2])
        back = read(maze.render(format, **random_style(maze, random)))
        assert set(back.gaps) == set(maze.gaps), seed
        assert replace(back, gaps=maze.gaps) == maze, seed


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
@pytest.mark.parametrize("size", range(2, 7))
def test_another_shape_reads_back_from_svg_and_is_refused_as_png(shape, size):
    maze = random_maze(spanmaze.board(str(size), shape), np.random.default_rng(size))
    assert svg.read(maze.render("svg")) == maze
    with pytest.raises(SpanmazeError, match="no square maze"):
        picture.read(maze.render("png"))
