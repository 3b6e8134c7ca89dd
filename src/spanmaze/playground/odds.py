"""What the lesson on favourite mazes asks for: how many mazes there are, and how often each comes up."""

import re

from spanmaze.base.errors import whole_number
from spanmaze.boards.square import Square
from spanmaze.kernels.randomness import MAX_SEED
from spanmaze.lab.tally import BOARD, all_mazes, tally
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.mazes.counting import count
from spanmaze.player.data import Data
from spanmaze.playground.query import Query

COMPARED: tuple[AlgorithmName, ...] = ("kruskal", "prim", "wilson")
SIDES = range(2, 31)
MAX_SAMPLES = 1000  # in one request; the page adds them up


def census(query: Query) -> Data:
    """The small board's mazes, each as the cells on either side of its standing walls, and the squares' counts."""
    ends = BOARD.graph.ends.tolist()
    return {
        "width": BOARD.width,
        "height": BOARD.height,
        "start": BOARD.cell_at(BOARD.default_ends()[0]),
        "mazes": [[cells for wall, cells in enumerate(ends) if wall not in maze] for maze in all_mazes()],
        "squares": [{"side": side, "digits": str(count(Square(side, side)))} for side in SIDES],
    }


def tallies(query: Query) -> Data:
    """For each algorithm, how often `samples` seeds from `seed` on give each maze of the census."""
    samples = _whole(query, "samples", 1, MAX_SAMPLES)
    first = _whole(query, "seed", 0, MAX_SEED + 1 - samples)
    mazes = all_mazes()
    seen = {algorithm: tally(algorithm, range(first, first + samples)) for algorithm in COMPARED}
    return {algorithm: [times[maze] for maze in mazes] for algorithm, times in seen.items()}


def _whole(query: Query, name: str, low: int, high: int) -> int:
    text = query.get(name, "")
    return whole_number(name, int(text) if re.fullmatch(r"\d{1,30}", text) else text, low, high)
