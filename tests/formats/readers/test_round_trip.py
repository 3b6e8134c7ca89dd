"""What we write as text or as tiles reads back as the same maze with the same ends, whatever its shape."""

import random
from dataclasses import replace

import numpy as np
import pytest

from spanmaze import Masked, Maze, SpanmazeError, Square, generate
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import ASCII, BOX, text
from spanmaze.formats.reading import read

SEEDS = range(100)


def any_board(rng):
    square = Square(rng.randint(1, 6), rng.randint(1, 6))
    if rng.random() < 0.5:
        return square
    while True:
        mask = [rng.random() < 0.7 for _ in range(square.cell_count)]
        if any(mask) and (board := Masked(square, mask)).is_connected:
            return square if all(mask) else board


def any_cells(rng):
    """A maze with its own ends, or with ends that are swapped, anywhere, the same, several or missing."""
    board, options = any_board(rng), {"seed": rng.randrange(99), "loops": rng.choice([0, 0, 0.5, 1])}
    (start, goal), cells = board.default_ends(), board.positions(np.arange(board.cell_count))
    start, goal = rng.choice([(start, goal), (goal, start), rng.choices(cells, k=2)])
    maze = generate(board, **options, **({"start": start, "goal": goal} if start != goal else {}))
    return rng.choice([maze, maze, with_any_ends(maze, rng)])


def any_tiles(rng):
    share, shape = rng.random(), (rng.randint(1, 7), rng.randint(1, 7))
    walls = np.reshape([rng.random() < share for _ in range(shape[0] * shape[1])], shape).repeat(rng.randint(1, 2), 1)
    walls[rng.randrange(shape[0]), rng.randrange(shape[1])] = False
    return with_any_ends(Maze.from_floor(walls), rng)


def with_any_ends(maze, rng):
    cells = maze.board.positions(np.arange(maze.board.cell_count))
    goals = tuple(sorted(set(rng.choices(cells, k=rng.choice([0, 1, 1, 3])))))
    return replace(maze, start=rng.choice([None, *rng.choices(cells, k=2), *goals[:1]]), goals=goals, recipe=None)


def any_window(rng):
    width, height = rng.randint(1, 5), rng.randint(1, 5)
    return generate(Square(6, 6), seed=rng.randrange(99), loops=rng.random()).window(0, 1, width, height)


def solvable(maze, rng):
    return bool(maze.start and maze.goals and rng.random() < 0.5)


def ends_of(maze, tiles):
    """The cells of `maze` on which the ends of its map lie."""
    return tiles.start and maze.tile_map.position_at(tiles.start), tuple(map(maze.tile_map.position_at, tiles.goals))


@pytest.mark.parametrize("any_maze", [any_cells, any_window])
@pytest.mark.parametrize("format", ["text", "ascii", "micromouse"])
def test_lines_read_back_as_the_same_cells_and_ends(any_maze, format):
    for rng in map(random.Random, SEEDS):
        maze = any_maze(rng)
        if format == "micromouse":
            written, maze = maze.render(format).decode(), replace(maze, gaps=())
        else:
            glyphs = BOX if format == "text" else ASCII
            written = text(maze, Style(solution=solvable(maze, rng)), glyphs, rng.randint(2, 4))
        again = read(written.encode())
        assert replace(again, gaps=()) == replace(maze, gaps=()) and set(again.gaps) == set(maze.gaps), written


@pytest.mark.parametrize("any_maze", [any_cells, any_window, any_tiles])
@pytest.mark.parametrize("format", ["blocks", "tmx", "tmj"])
def test_marked_tiles_read_back_as_the_same_tiles_and_ends(any_maze, format):
    for rng in map(random.Random, SEEDS):
        maze = any_maze(rng).with_corridor(rng.randint(1, 3))
        written = maze.render(format, solution=solvable(maze, rng))
        again = read(written)
        assert np.array_equal(again.to_tiles(), maze.to_tiles()), written.decode()
        assert ends_of(maze, again) == (maze.start, maze.goals), written.decode()


@pytest.mark.parametrize("any_maze", [any_cells, any_window, any_tiles])
@pytest.mark.parametrize("format", ["csv", "npy", "movingai"])
def test_bare_tiles_read_back_as_the_same_tiles_and_never_with_other_ends(any_maze, format):
    for rng in map(random.Random, SEEDS):
        maze = any_maze(rng).with_corridor(rng.randint(1, 3))
        try:
            again = read(maze.render(format))
        except SpanmazeError as question:  # an island in an open field looks like a maze with 0 for a wall
            assert any_maze is any_tiles and "--wall 1" in str(question), maze.to_tiles()
            again = read(maze.render(format), wall=1)
        assert np.array_equal(again.to_tiles(), maze.to_tiles()), maze.to_tiles()
        assert ends_of(maze, again) in [(maze.start, maze.goals), (None, ())], maze.to_tiles()


def test_the_usual_maze_needs_no_note_and_no_marks():
    maze = generate(Square(7, 5), seed=1)
    assert not set(str(maze)) & set("SG~+;") and b"+" not in maze.render("csv") and b";" not in maze.render("blocks")


def test_other_programs_find_the_same_numbers_where_gaps_are_not_the_ends(tmp_path):
    maze = generate(Square(4, 3), seed=1, start=(0, 0), goal=(2, 3))
    maze.save(tmp_path / "a.csv")
    maze.save(tmp_path / "a.npy")
    assert np.array_equal(np.loadtxt(tmp_path / "a.csv", int, delimiter=","), maze.to_tiles())
    assert np.array_equal(np.load(tmp_path / "a.npy"), maze.to_tiles())
    assert read(maze.render("csv")).start is read(maze.render("npy")).start is None


@pytest.mark.parametrize("format", ["ascii", "blocks"])
def test_a_note_that_no_longer_fits_its_drawing_is_refused(format):
    written = generate(Square(4, 3), seed=1).with_ends((1, 1), (1, 1)).render(format).decode()
    rows = written.splitlines(keepends=True)
    for edited in (
        written.replace("S ", " S", 1).replace(" S ", "   ", 1).replace("   ", " S ", 1),
        "".join(rows[:2] + rows),
    ):
        with pytest.raises(SpanmazeError, match=r"note on line|starts"):
            read(edited.encode())
