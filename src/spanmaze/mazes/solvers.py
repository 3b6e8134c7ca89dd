"""The table of solvers. All that the rest of the program knows about one is in its row."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import look_up
from spanmaze.graphs.astar import astar
from spanmaze.graphs.breadth_first import breadth_first
from spanmaze.graphs.depth_first import depth_first
from spanmaze.graphs.graph import Incidence, incidence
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


def _puzzle(maze: "Maze", goals: list[int] | None = None) -> Puzzle:
    graph, is_goal = maze.board.graph, np.zeros(maze.board.cell_count, np.bool_)
    is_goal[goals or maze.goal_cells()] = True
    return Puzzle(graph, incidence(graph), maze.passages, maze.start_cell(), is_goal)


def _breadth_first(maze: "Maze", trace: Trace | None) -> Indices:
    """Of several goals that are equally near, it heads for the one that `Maze.route` prefers."""
    return breadth_first(_puzzle(maze, _shortest(maze)[-1:].tolist()), trace)


def _shortest(maze: "Maze") -> Indices:
    route = maze.route()
    return route.cells if route else np.empty(0, np.int64)


def _astar(maze: "Maze", trace: Trace | None) -> Indices:
    return astar(_puzzle(maze), maze.board.least_moves(maze.goal_cells()), trace)


def _wall_follower(maze: "Maze", trace: Trace | None) -> Indices:
    """The hand begins on the outer wall if the start touches it, and else on any wall there."""
    board, puzzle = maze.board, _puzzle(maze)
    first, walls = board.plan.first, board.plan.walls_of_sides(board.graph.ends)
    own = slice(first[puzzle.start], first[puzzle.start + 1])
    is_standing = ~np.append(maze.passages, False)[walls[own]]  # the border is -1, which picks the False
    side = int(np.argmax(2 * board.outer_sides[own] + is_standing))
    return wall_follower(puzzle, Incidence(first, walls), side, trace)


_SEARCH = Story(
    "frontier", ("visited", "frontier", "route"), (0, 0, 1, 1, 1), {"start": 0, "visit": 2, "found": 3, "see": 4}
)
_FOLLOWER = Story(
    "walk", ("steps", "visited", "route"), (0, 0, 1, 1), {"start": 0, "found": 1, "visit": 2, "island": 3}
)
_OWN = Story("nothing", ("visited", "route"))

SolverName: TypeAlias = Literal["bfs", "dfs", "astar", "wall-follower"]
SOLVERS: dict[SolverName, Solver] = {
    "bfs": Solver(_breadth_first, _SEARCH, twin=_shortest),
    "dfs": Solver(lambda maze, trace: depth_first(_puzzle(maze), trace), _SEARCH),
    "astar": Solver(_astar, _SEARCH),
    "wall-follower": Solver(_wall_follower, _FOLLOWER, gives_up="goes round an island of wall and finds no route"),
}
