"""Boards, traces and mazes as plain data for the browser. `web/types.js` describes each field."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from spanmaze.base.arrays import Indices, Weights
from spanmaze.base.errors import TooLargeError
from spanmaze.boards.board import Board
from spanmaze.graphs import trace as kinds
from spanmaze.kernels.randomness import weights
from spanmaze.mazes.generate import key_for, make, trace
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

Data: TypeAlias = dict[str, Any]

MAX_REPLAY_CELLS = 150 * 150
MAX_GAME_CELLS = 520 * 520
SMALL = 64  # cells: few enough to show numbers, weights and the union-find forest


def check_size(board: Board, limit: int = MAX_REPLAY_CELLS) -> None:
    """Refuse a board that a page could not show smoothly."""
    if board.cell_count > limit:
        raise TooLargeError(
            f"a {board} is too large for a page, which shows up to {limit:,} cells. Choose a smaller one."
        )


def replay_data(recipes: Sequence[Recipe]) -> Data:
    """The making of several mazes on one board."""
    board = recipes[0].board
    check_size(board)
    small = board.cell_count <= SMALL
    weighted = small and any(recipe.algorithm == "prim-weighted" for recipe in recipes)
    return {
        "board": _board(make(recipes[0], threads=1)),
        "small": small,
        "weights": _places(weights(key_for(recipes[0]), board.wall_count)) if weighted else None,
        "runs": [run_data(recipe.algorithm, trace(recipe), small) for recipe in recipes],
    }


def run_data(algorithm: str, events: Indices, with_forest: bool) -> Data:
    if not with_forest:
        events = events[~np.isin(events[:, 0], (kinds.FIND, kinds.COMPRESS, kinds.RANK))]
    return {"algorithm": algorithm, "events": events.ravel().tolist()}


def game_data(maze: Maze, solution: bool = False) -> Data:
    """A maze to walk."""
    check_size(maze.board, MAX_GAME_CELLS)
    return {
        "board": _board(maze),
        "open": maze.passages.view(np.uint8).tolist(),
        "toGoal": maze.distances_to_goal().tolist(),
        "solution": solution,
    }


def _board(maze: Maze) -> Data:
    board, plan = maze.board, maze.board.plan
    return {
        "width": board.extent[0],
        "height": board.extent[1],
        "centres": plan.centres.round(3).ravel().tolist(),
        "first": plan.first.tolist(),
        "sides": plan.segments.round(3).ravel().tolist(),
        "sideWalls": plan.walls_of_sides(board.graph.ends).tolist(),
        "ends": board.graph.ends.ravel().tolist(),
        "start": maze.start_cell(),
        "goals": maze.goal_cells(),
        "gaps": [board.side_of(gap) for gap in maze.gaps],
    }


def _places(values: Weights) -> list[int]:
    """Each weight's place in rising order, from 1: as good as the weight, and short enough to print."""
    places: list[int] = (values.argsort(kind="stable").argsort() + 1).tolist()
    return places
