"""Boards, traces and mazes as plain data for the browser. `web/types.js` describes each field."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.base.errors import TooLargeError
from spanmaze.boards.board import Board
from spanmaze.graphs import trace as kinds
from spanmaze.graphs.search import distances
from spanmaze.kernels.randomness import weights
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.generate import key_for, make
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

Data: TypeAlias = dict[str, Any]

MAX_REPLAY_CELLS = 150 * 150
MAX_GAME_CELLS = 520 * 520
MAX_EVENTS = 1_500_000  # of one run
SMALL = 64  # cells: few enough to show numbers, weights and the union-find forest


class ReplayTooLongError(TooLargeError):
    """A run with more events than a page can hold."""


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
    runs = [run_data(recipe.algorithm, _bounded_trace(recipe), small) for recipe in recipes]
    # Weights are shown only if an algorithm compares them as it goes. To Kruskal they are just a shuffled order.
    stories = [(recipe, recipe.method.story) for recipe in recipes]
    weighted = [recipe for recipe, story in stories if small and story.is_weighted and story.holds == "frontier"]
    return {
        "board": _board(make(recipes[0], threads=1)),
        "small": small,
        "weights": _places(weights(key_for(weighted[0]), board.wall_count)) if weighted else None,
        "finishes": bool(recipes[0].finishes),
        "runs": runs,
    }


def _bounded_trace(recipe: Recipe) -> Indices:
    """The recipe's events, if a page can hold them. A long run is counted before room is made for it."""
    board, root = recipe.board, recipe.board.cell_at(recipe.ends[0])
    too_long = ReplayTooLongError(
        f"{recipe.algorithm} takes too many steps on a {board} for a page, which holds {MAX_EVENTS:,} events. "
        "Choose a smaller or wider board, or another algorithm."
    )
    if recipe.method.wanders:
        farthest = int(distances(board.graph, np.ones(board.wall_count, np.bool_), root).max())
        if farthest**2 > MAX_EVENTS:
            raise too_long
    key = key_for(recipe)

    def run(trace: kinds.Trace) -> None:
        recipe.method.plain(board.graph, root, key, trace)
        if trace.length[0] > MAX_EVENTS:
            raise too_long

    return kinds.events_of(run, 8 * board.wall_count + 8)


def run_data(algorithm: AlgorithmName, events: Indices, with_forest: bool) -> Data:
    if not with_forest:
        events = events[~np.isin(events[:, 0], (kinds.FIND, kinds.COMPRESS, kinds.RANK))]
    return {"algorithm": algorithm, "story": ALGORITHMS[algorithm].story._asdict(), "events": events.ravel().tolist()}


def game_data(maze: Maze, solution: bool = False) -> Data:
    """A maze to play. One that lacks a start or a goal is refused."""
    _ = maze.start_cell(), maze.goal_cells()
    return maze_data(maze) | {"solution": solution}


def maze_data(maze: Maze) -> Data:
    """A finished maze, with whatever ends it has. `web/unpack.js` lays out a board that has a rule."""
    check_size(maze.board, MAX_GAME_CELLS)
    board = maze.board
    if (rule := board.base.rule()) is None:
        return {"board": _board(maze), "open": _bits(maze.passages)}
    gaps = [(board.cell_at(position), side) for position, side in maze.gaps]
    mask, origin = None, [0, 0]
    if board.mask is not None:
        mask, origin = _bits(board.mask), (board.base.centres[board.mask.argmax()] - board.centres[0]).tolist()
    low, high = board.graph.ends.T  # the page numbers the walls by their lower cell, and then by their higher
    return {
        "board": _frame(maze) | {"rule": rule, "mask": mask, "origin": origin, "gaps": gaps, "solid": board.is_tiles},
        "open": _bits(maze.passages[np.lexsort((high, low))]),
    }


def _bits(flags: Flags) -> str:
    """One bit a flag, high bit first, as base64."""
    return b64encode(np.packbits(flags).tobytes()).decode()


def _frame(maze: Maze) -> Data:
    return {
        "width": maze.board.extent[0],
        "height": maze.board.extent[1],
        "start": maze.start_cell() if maze.start else -1,
        "goals": [maze.board.cell_at(goal) for goal in maze.goals],
    }


def _board(maze: Maze) -> Data:
    board, plan = maze.board, maze.board.plan
    return {
        **_frame(maze),
        "centres": plan.centres.round(3).ravel().tolist(),
        "first": plan.first.tolist(),
        "sides": plan.segments.round(3).ravel().tolist(),
        "sideWalls": plan.walls_of_sides(board.graph.ends).tolist(),
        "ends": board.graph.ends.ravel().tolist(),
        "gaps": [board.side_of(gap) for gap in maze.gaps],
    }


def _places(values: Weights) -> list[int]:
    """Each weight's place in rising order, from 1: as good as the weight, and short enough to print."""
    places: list[int] = (values.argsort(kind="stable").argsort() + 1).tolist()
    return places
