"""Check a generator or a solver that the user wrote."""

from spanmaze.base.checks import checked
from spanmaze.classroom.verdict import Verdict
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.own_code import OwnGenerator, OwnSolver


@checked
def check_generator(function: OwnGenerator, like: AlgorithmName | None = None) -> Verdict:
    """Whether `function(board, rng)` makes a perfect maze on each of many boards, tried smallest first.

    With `like`, it must also draw each maze of a small board as often as that algorithm does.

    >>> def every_wall(board, rng):
    ...     yield from board.walls
    >>> check_generator(every_wall).kind
    'loop'
    """
    from spanmaze.classroom import generators

    return generators.check(function, like)


@checked
def check_solver(function: OwnSolver) -> Verdict:
    """Whether `function(maze)` returns a route in each of many mazes that have one, and None in the others.

    >>> check_solver(lambda maze: [maze.start]).kind
    'goal'
    """
    from spanmaze.classroom import solvers

    return solvers.check(function)
