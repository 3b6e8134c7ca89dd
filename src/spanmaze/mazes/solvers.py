"""The table of solvers. All that the rest of the program knows about one is in its row."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import look_up
from spanmaze.base.memory import require_memory
from spanmaze.graphs.astar import astar
from spanmaze.graphs.breadth_first import breadth_first
from spanmaze.graphs.depth_first import depth_first
from spanmaze.graphs.graph import edges_at, incidence
from spanmaze.graphs.puzzle import Puzzle
from spanmaze.graphs.trace import ROUTE, Trace, record
from spanmaze.graphs.wall_follower import wall_follower
from spanmaze.mazes import own_code
from spanmaze.mazes.algorithms import Story

if TYPE_CHECKING:
    from spanmaze.mazes.maze import Maze


class Solver(NamedTuple):
    plain: Callable[["Maze", Trace | None], Indices]  # the cells of a route, or none
    story: Story
    twin: Callable[["Maze"], Indices] | None = None  # for a run that nobody watches: faster, or stricter
    gives_up: str = "found no route"

    def run(self, maze: "Maze") -> Indices:
        return self.twin(maze) if self.twin else self.plain(maze, None)

    def tell(self, maze: "Maze", trace: Trace) -> None:
        """Record the search, and then the route."""
        for cell in self.plain(maze, trace).tolist():
            record(trace, ROUTE, cell)


def solver_for(algorithm: "str | Callable[..., Any]") -> Solver:
    """The row of a name, or one made for a function of the user's."""
    if callable(algorithm):
        return Solver(partial(own_code.solve, algorithm), _OWN, partial(own_code.checked_route, algorithm))
    return look_up("solver", algorithm, SOLVERS)


def _puzzle(maze: "Maze") -> Puzzle:
    require_memory(64 * maze.board.cell_count, f"solving a maze on {maze.board:a}", "Use bfs, which needs less.")
    graph, is_goal = maze.board.graph, np.zeros(maze.board.cell_count, np.bool_)
    is_goal[maze.goal_cells()] = True
    return Puzzle(graph, incidence(graph), maze.passages, maze.start_cell(), is_goal)


def _shortest(maze: "Maze") -> Indices:
    route = maze.route()
    return route.cells if route else np.empty(0, np.int64)


def _astar(maze: "Maze", trace: Trace | None) -> Indices:
    return astar(_puzzle(maze), maze.board.least_moves(maze.goal_cells()), trace)


def _wall_follower(maze: "Maze", trace: Trace | None) -> Indices:
    """The hand begins on the outer wall if the start touches it, and else on any wall there."""
    board, puzzle, sides = maze.board, _puzzle(maze), maze.board.clockwise()
    (start,) = board.positions(np.array([puzzle.start]))
    outer = [gap.side for gap in board.gaps_for(start, start)]
    standing = [side for side, wall in enumerate(edges_at(sides, puzzle.start)) if wall < 0 or not maze.passages[wall]]
    return wall_follower(puzzle, sides, [*outer, *standing, 0][0], trace)


_SEARCH = Story(
    "frontier", ("visited", "frontier", "route"), (0, 0, 1, 1, 1), {"start": 0, "visit": 2, "found": 3, "see": 4}
)
_BFS, _DFS = _SEARCH._replace(title="Breadth first"), _SEARCH._replace(title="Depth first")
_ASTAR = _SEARCH._replace(title="A*", estimates=True)
_FOLLOWER = Story(
    "walk",
    ("steps", "visited", "route"),
    (0, 0, 1, 1, 0),
    {"begin": 0, "visit": 2, "revisit": 2, "island": 3, "found": 4},
    title="Wall follower",
)
_OWN = Story("nothing", ("yields", "visited", "route"))

SolverName: TypeAlias = Literal["bfs", "dfs", "astar", "wall-follower"]
SOLVERS: dict[SolverName, Solver] = {
    "bfs": Solver(lambda maze, trace: breadth_first(_puzzle(maze), trace), _BFS, twin=_shortest),
    "dfs": Solver(lambda maze, trace: depth_first(_puzzle(maze), trace), _DFS),
    "astar": Solver(_astar, _ASTAR),
    "wall-follower": Solver(_wall_follower, _FOLLOWER, gives_up="goes round an island of wall and finds no route"),
}
