import numpy as np
import pytest

from spanmaze import Hex, Masked, Maze, Square, generate, load

MAZE = generate(Square(20, 12), seed=7)


def test_a_window_of_a_masked_maze_is_that_part_of_its_tiles():
    mask = np.ones((12, 20), bool)
    mask[3:6, 4:9] = False
    maze = generate(Masked(Square(20, 12), mask), seed=7)
    assert np.array_equal(maze.window(2, 6, 9, 7).to_tiles(), maze.to_tiles()[4:19, 12:31])


def test_a_window_of_a_tile_map_counts_tiles():
    tiles = MAZE.to_tiles()
    assert np.array_equal(Maze.from_floor(tiles).window(3, 4, 10, 7).to_tiles(), tiles[3:10, 4:14])


def test_ends_count_from_the_whole_mazes_corner(run):
    MAZE.save("maze.json")
    run("convert", "maze.json", "--window", "5,10,10x7", "--goal", "6,12", "-o", "part.json")
    part = load("part.json")
    assert (part.start, part.goals) == ((6, 9), ((1, 2),))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("maze.json --window 5x5", "not a window"),
        ("maze.json --window 1,1,0x5", "no cells"),
        ("maze.json --window -1,0,5x5", "row"),
        ("maze.json --window 8,0,5x5", "reaches past"),
        ("maze.json --window 2,2,5x5 --start 0,0", "outside the window"),
        ("hex.json --window 0,0,2x2", "square cells only"),
        ("maze.json -o maze.zarr", "only make"),
    ],
)
def test_a_bad_window_or_target_is_refused(refused, arguments, cause):
    MAZE.save("maze.json")
    generate(Hex(4, 4), seed=1).save("hex.json")
    assert cause in refused("convert", *arguments.split())
