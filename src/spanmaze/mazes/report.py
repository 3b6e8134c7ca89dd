"""Measure a maze, by search alone: the check shares no code with the generators."""

from dataclasses import dataclass

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.boards.board import Board, Position
from spanmaze.mazes import difficulty
from spanmaze.mazes.search import Route, Search


@dataclass(frozen=True)
class Report:
    """What `inspect` finds. Gaps in the border are not passages."""

    shape: str
    rows: int | None
    columns: int | None
    cells: int
    passages: int
    regions: int
    loops: int  # passages - cells + regions: how many passages could close with nothing cut off
    dead_ends: int  # cells with one passage
    junctions: int  # cells with three or more
    perfect: bool  # one region and no loop
    start: Position | None
    goals: tuple[Position, ...]
    solution_moves: int | None  # None without a route
    unique_solution: bool | None  # None without a start and a goal
    difficulty: float | None  # None without a route, or past the limit of `difficulty.MAX_CELLS`


def measure(
    board: Board, passages: Flags, start: Position | None, goals: tuple[Position, ...], route: Route | None
) -> Report:
    search = Search(board, passages)
    regions = int(search.regions().max()) + 1
    degrees = search.degrees()
    opened = int(np.count_nonzero(passages))
    loops = opened - board.cell_count + regions
    unique = route is not None and (loops == 0 or _is_only_route(board, passages, route))
    grid, scored = board.grid, board.cell_count <= difficulty.MAX_CELLS
    return Report(
        shape=board.shape,
        rows=grid.height if grid else None,
        columns=grid.width if grid else None,
        cells=board.cell_count,
        passages=opened,
        regions=regions,
        loops=loops,
        dead_ends=int(np.count_nonzero(degrees == 1)),
        junctions=int(np.count_nonzero(degrees >= 3)),
        perfect=regions == 1 and loops == 0,
        start=start,
        goals=goals,
        solution_moves=None if route is None else len(route.walls),
        unique_solution=unique if start and goals else None,
        difficulty=difficulty.score(search, route) if route and scored else None,
    )


def _is_only_route(board: Board, passages: Flags, route: Route) -> bool:
    """Close the route's passages. Any other route would still join two of its cells."""
    others = passages.copy()
    others[route.walls] = False
    return len(np.unique(Search(board, others).regions()[route.cells])) == len(route.cells)
