from dataclasses import dataclass
from functools import partial
from itertools import compress

import pytest

from spanmaze import Circle, Hex, Maze, SpanmazeError, Square, generate, trace
from spanmaze.graphs.trace import OPEN
from spanmaze.mazes.difficulty import LEVELS, band


def test_the_score_of_a_maze_worked_by_hand():
    # 0 1-2    From 4 to 1, the cells 3 and 5 look equally near. The solver tries 3,
    # 3-4-5    strays into 3 and 0, and has made the one decision. (0-3 and 2-5 are open too.)
    maze = Maze(Square(3, 2), [1, 0, 1, 0, 1, 1, 1], (1, 2), ((0, 0),))
    assert maze.inspect(goal=(0, 0)).solution_moves == 3
    assert maze.with_ends(goal=(0, 1)).inspect().difficulty == 1
    assert maze.with_ends(start=(1, 1), goal=(0, 1)).inspect().difficulty == 1 + 2 / 5


@pytest.mark.parametrize("board, name", [(Square(12, 9), "kruskal"), (Hex(5, 5), "prim"), (Circle(4), "backtracker")])
def test_the_three_bands_never_overlap(board, name):
    easy, medium, hard = (
        [generate(board, name, seed, difficulty=level).inspect().difficulty for seed in range(15)] for level in LEVELS
    )
    assert max(easy) < min(medium) and max(medium) < min(hard)


@pytest.mark.parametrize("distinct", range(3, 33))
def test_bands_are_apart_and_never_empty_however_few_scores_there_are(distinct):
    passed = [[value for value in range(distinct) if band(level, range(distinct))(value)] for level in LEVELS]
    assert all(passed) and passed[0][-1] < passed[1][0] and passed[1][-1] < passed[2][0]


def test_the_trace_is_that_of_the_chosen_candidate():
    maze = generate(Square(8, 8), seed=1, difficulty="hard")
    events = trace(maze.recipe)
    assert maze.passages[events[events[:, 0] == OPEN, 1]].all()


def test_a_corridor_has_no_difficulties():
    with pytest.raises(SpanmazeError, match="too alike"):
        generate(Square(9, 1), difficulty="hard")


def test_an_own_generator_is_graded_as_it_behaves_now():
    @dataclass  # which leaves it with no hash
    class Own:
        name: str

        def __call__(self, board, rng):
            return compress(board.walls, generate(board, self.name, rng.randrange(1000)).passages)

    def easy(function):
        return generate(Square(6, 6), function, 1, difficulty="easy")

    own = Own("prim")
    changing = partial(own)
    before = easy(changing)
    own.name = "backtracker"
    assert before != easy(changing) == easy(own)
