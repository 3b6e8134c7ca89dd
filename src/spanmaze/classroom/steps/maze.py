"""A maze as a problem: its cells are the nodes, and its walls the edges."""

from dataclasses import replace
from decimal import Decimal

import numpy as np

from spanmaze.base.arrays import Weights
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board
from spanmaze.boards.sizes import parse_position
from spanmaze.classroom.steps.problem import Problem, check_size, letters
from spanmaze.classroom.steps.runs import growth
from spanmaze.graphs.kruskal import lightest_first
from spanmaze.kernels.randomness import branch, weights
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.generate import key_for, trace
from spanmaze.mazes.recipe import Recipe

_AT_RANDOM = (
    "On a maze, prim draws each wall at random. These weights were chosen so that the lightest is the one it drew."
)


def of_maze(board: Board, algorithm: AlgorithmName, seed: int, start: str | None) -> Problem:
    """The problem whose answer is the maze that `make` gives. Each wall weighs its place in rising order, from 1."""
    if board.flat is not board:
        raise SpanmazeError(f"a step table's figure cannot show the tunnels or stairs of {board:a}. Use its .flat.")
    check_size(f"{board:a}", board.cell_count)  # first, since counting the walls of a huge board takes long
    check_size(f"{board:a}", board.cell_count, board.wall_count)
    title = f"{board}, seed {seed}".replace(" board", " maze")
    problem = Problem(title, letters(board.cell_count), board.graph.ends, [], 0, board.centres, board, seed)
    cell = None
    if start is not None:
        cell = parse_position(start) if "," in start else board.cells[problem.starting_at(start).start]
    recipe = Recipe(board, algorithm, seed, start=cell)
    is_weighted = recipe.method.story.is_weighted
    values = weights(key_for(recipe), board.wall_count) if is_weighted else _weights_that_explain(recipe)
    order = np.lexsort(problem.ends.T[::-1])  # A–B, A–D, B–C
    return replace(
        problem,
        ends=problem.ends[order],
        weights=[Decimal(place + 1) for place in np.argsort(lightest_first(values))[order].tolist()],
        start=board.cell_at(recipe.ends[0]),
        remark="" if is_weighted else _AT_RANDOM,
    )


def _weights_that_explain(recipe: Recipe) -> Weights:
    """Weights under which each of random Prim's choices is the lightest of its frontier, so a student can find it.

    Each wall has a random weight. One that waits while a heavier wall is chosen is raised above that wall.
    """
    extra = weights(branch(key_for(recipe), 0), recipe.board.wall_count).astype(np.int64) + 1
    values = extra.copy()
    for move in growth(np.asarray(trace(recipe)).tolist()):
        waiting = [wall for wall in move.frontier if wall != move.edge and values[wall] <= values[move.edge]]
        values[waiting] = values[move.edge] + extra[waiting]
    return values
