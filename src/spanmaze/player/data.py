"""Boards, traces and mazes as plain data for the browser. `web/types.js` describes each field."""

from base64 import b64encode
from typing import Any, TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.base.errors import TooLargeError
from spanmaze.boards.board import Board
from spanmaze.drawing.corridors import open_corners
from spanmaze.drawing.floors import open_stairs
from spanmaze.drawing.style import Look
from spanmaze.graphs import trace as kinds
from spanmaze.mazes.algorithms import Story
from spanmaze.mazes.maze import Maze
from spanmaze.player.races import Race, Run

Data: TypeAlias = dict[str, Any]

MAX_REPLAY_CELLS = 150 * 150
MAX_GAME_CELLS = 520 * 520
SMALL = 64  # cells: few enough to show numbers, weights and the union-find forest


def check_size(board: Board, limit: int = MAX_REPLAY_CELLS) -> None:
    """Refuse a board that a page could not show smoothly."""
    if board.cell_count > limit:
        raise TooLargeError(
            "{board:a} is too large for a page, which shows up to {limit:,} cells. Choose a smaller one.",
            code="board.large",
            board=board,
            limit=limit,
        )


def race_data(race: Race) -> Data:
    """Generators on a board, or solvers on a maze."""
    maze, board = race.maze, race.maze.board
    check_size(board)
    small = board.cell_count <= SMALL
    data: Data = {"small": small, "runs": [_run(run, small) for run in race.runs]}
    if any(run.is_own for run in race.runs):  # its author knows a cell by its row and column
        data["positions"] = board.positions(np.arange(board.cell_count))
    if not race.is_solving:
        weights = _places(race.weights) if small and race.weights is not None else None
        return data | {"board": _board(race.widest), "weights": weights, "finishes": race.finishes}
    if any(run.story.estimates for run in race.runs):
        data["estimates"] = board.least_moves(maze.goal_cells()).tolist()
    return data | maze_data(maze) | {"shortest": race.shortest}


def _run(run: Run, small: bool) -> Data:
    """A user's function is sent as the algorithm "own", with its name apart, so it never gets the words of ours."""
    data = run_data("own" if run.is_own else run.name, run.story, run.events, small)
    return data | {"ending": run.ending._asdict()} | ({"name": run.name} if run.is_own else {})


def run_data(algorithm: str, story: Story, events: Indices, with_forest: bool) -> Data:
    if not with_forest:
        events = events[~np.isin(events[:, 0], (kinds.FIND, kinds.COMPRESS, kinds.RANK))]
    return {"algorithm": algorithm, "story": story._asdict(), "events": events.ravel().tolist()}


def game_data(maze: Maze, solution: bool = False, look: Look | None = None) -> Data:
    """A maze to play. One that lacks a start or a goal is refused."""
    _ = maze.start_cell(), maze.goal_cells()
    data = maze_data(maze)
    if look == "tubes":
        data["board"]["clearings"] = [(corner.real, corner.imag) for corner in open_corners(maze)[0].round(3).tolist()]
    return data | {"solution": solution, "look": look or "walls"}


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
    stairs = board.links.stairs[maze.passages[board.links.stairs]]
    return {
        **_frame(maze),
        "centres": plan.centres.round(3).ravel().tolist(),
        "first": plan.first.tolist(),
        "sides": plan.segments.round(3).ravel().tolist(),
        "sideWalls": side_walls(board).tolist(),
        "ends": board.graph.ends.ravel().tolist(),
        "gaps": [board.side_of(gap) for gap in maze.gaps],
        "tunnels": np.column_stack((board.links.tunnels, board.links.crossings)).tolist(),
        "stairs": [(wall, stair.label) for wall, stair in zip(stairs.tolist(), open_stairs(maze), strict=True)],
        "floors": [[*origin, *board.flat.extent] for origin in board.origins.tolist()],
    }


def side_walls(board: Board) -> Indices:
    """For each side of the plan: the wall that it is a face of, the tunnel that it leads into, or `BORDER`."""
    walls = board.clockwise().edges
    return np.asarray(walls[~np.isin(walls, board.links.stairs)])


def _places(values: Weights) -> list[int]:
    """Each weight's place in rising order, from 1: as good as the weight, and short enough to print."""
    places: list[int] = (values.argsort(kind="stable").argsort() + 1).tolist()
    return places
