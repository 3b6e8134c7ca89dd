"""The levels of a book. Each is a set of absolute measures, so it means the same in every book."""

from math import ceil, sqrt
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, look_up, shown
from spanmaze.boards.board import Board
from spanmaze.boards.rows import Rows
from spanmaze.boards.shapes import ShapeName
from spanmaze.mazes.algorithms import AlgorithmName

LevelName: TypeAlias = Literal["first", "easy", "medium", "hard", "expert"]

MIX: tuple[ShapeName, ...] = ("square", "circle", "hex", "triangle")
MOST_ON_ROUTE = 0.5  # of the cells. A route that takes more leaves little room to go wrong


class Level(NamedTuple):
    name: LevelName
    cells: range
    corridor: float  # the least, in mm between the inked walls
    line: float  # a wall's thickness, in points
    route: float  # the least, in spans of the board
    trails: int  # the least number of false trails that leave the route
    depth: int  # the least number of moves in each of those trails
    score: float  # the least, by `mazes.difficulty.score`: it asks that the trails be tempting too
    shapes: tuple[ShapeName, ...]
    algorithms: tuple[AlgorithmName, ...]  # tried in turn. Only the backtracker winds enough for the longest routes
    weave: float = 0  # the share of crossings on every other square board

    @property
    def rank(self) -> int:
        """From 1, for the easiest."""
        return 1 + list(LEVELS).index(self.name)

    def routes(self, board: Board) -> range:
        """The numbers of moves that a route may have."""
        return range(ceil(self.route * span(board)), int(MOST_ON_ROUTE * board.cell_count) + 1)

    def missed_by(self, board: Board, from_start: Indices, to_goal: Indices) -> list[str]:
        """Which of the measures of its route a perfect maze fails, given each cell's distance from its two ends."""
        depths = false_trails(from_start, to_goal)
        tests = {
            "route": len(depths) in self.routes(board),
            "false trails": np.count_nonzero(depths >= self.depth) >= self.trails,
        }
        return [measure for measure, passes in tests.items() if not passes]


LEVELS: dict[str, Level] = {
    level.name: level
    for level in (
        Level("first", range(36, 101), 10, 3, 1.25, 2, 3, 3, MIX[:2], ("backtracker", "kruskal")),
        Level("easy", range(101, 251), 6, 2.25, 1.5, 3, 5, 9, MIX[:3], ("kruskal", "backtracker")),
        Level("medium", range(251, 501), 4.5, 1.75, 2, 4, 8, 20, MIX, ("kruskal", "backtracker")),
        Level("hard", range(501, 900), 3.5, 1.25, 2.5, 4, 15, 32, MIX, ("backtracker",), weave=0.2),
        Level("expert", range(900, 1801), 3, 1, 3, 5, 20, 50, MIX, ("backtracker",), weave=0.4),
    )
}


# The first level for which an algorithm's routes are too straight: hardly one maze in a thousand would meet it.
OUT_OF_REACH: dict[AlgorithmName, LevelName] = {
    "prim": "first",
    "kruskal": "hard",
    "prim-weighted": "hard",
    "boruvka": "hard",
    "wilson": "expert",
}


def check_reach(algorithm: AlgorithmName | None, level: Level) -> None:
    """Refuse at once what thousands of tries would refuse later."""
    if algorithm in OUT_OF_REACH and level.rank >= LEVELS[OUT_OF_REACH[algorithm]].rank:
        raise SpanmazeError(
            f"the routes of {algorithm} are too straight for level {level.name}. Leave the algorithm out."
        )


def parse_levels(text: str) -> list[Level]:
    """The levels of a name or a range, easiest first.

    >>> [level.name for level in parse_levels("easy-hard")]
    ['easy', 'medium', 'hard']
    """
    ends = [look_up("level", name.strip(), LEVELS) for name in text.replace("–", "-").split("-", 1)]
    first, last = ends[0], ends[-1]
    if first.rank > last.rank:
        raise SpanmazeError(f"the levels {shown(text)} run from hard to easy. Write {last.name}-{first.name}.")
    return list(LEVELS.values())[first.rank - 1 : last.rank]


def span(board: Board) -> float:
    """Rows plus columns. A circle or a mask counts as a square with as many cells."""
    return board.flat.height + board.flat.width if isinstance(board.flat, Rows) else 2 * sqrt(board.cell_count)


def false_trails(from_start: Indices, to_goal: Indices) -> Indices:
    """For each cell of a perfect maze's route but the goal, how many moves one can stray from there.

    To go from the start to the goal by way of any cell is to walk the route once, and the trail to that cell twice.
    """
    moves = int(to_goal[from_start.argmin()])
    astray = (from_start + to_goal - moves) // 2
    depths = np.zeros(moves + 1, astray.dtype)
    np.maximum.at(depths, from_start - astray, astray)
    return depths[:-1]
