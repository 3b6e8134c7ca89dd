"""The exact probability with which each of our algorithms makes each maze of a 3x3 board."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.boards.square import Square

BOARD = Square(3, 3)
ENDS: list[list[int]] = BOARD.graph.ends.tolist()

Tree: TypeAlias = frozenset[int]  # the walls removed
Growth: TypeAlias = tuple[int, ...]  # the walls removed so far
Choices: TypeAlias = Callable[[Growth], list[int]]  # the walls that may go next, each as likely as the others


def _chances(choices: Choices, in_order: bool = False) -> dict[Tree, float]:
    """Each maze's probability, by following every choice. Unless `in_order`, runs with the same walls merge."""
    runs: dict[Growth, float] = {(): 1.0}
    for _ in range(BOARD.cell_count - 1):
        following: dict[Growth, float] = defaultdict(float)
        for removed, chance in runs.items():
            for wall in (walls := choices(removed)):
                following[(*removed, wall) if in_order else tuple(sorted((*removed, wall)))] += chance / len(walls)
        runs = following
    trees: dict[Tree, float] = defaultdict(float)
    for removed, chance in runs.items():
        trees[frozenset(removed)] += chance
    return trees


@cache
def _joining(removed: Growth) -> list[int]:
    """Kruskal removes any wall that closes no loop."""
    label = list(range(BOARD.cell_count))
    for a, b in (ENDS[wall] for wall in removed):
        label = [label[a] if each == label[b] else each for each in label]
    return [wall for wall, (a, b) in enumerate(ENDS) if label[a] != label[b]]


def _frontier(start: int, removed: Growth) -> list[int]:
    """Prim removes any wall between the tree and a new cell."""
    reached = {start}.union(*(ENDS[wall] for wall in removed))
    return [wall for wall, (a, b) in enumerate(ENDS) if (a in reached) != (b in reached)]


def _onward(start: int, removed: Growth) -> list[int]:
    """The backtracker goes on from the newest cell that has a new neighbour."""
    reached = dict.fromkeys([start, *(cell for wall in removed for cell in ENDS[wall])])
    frontier = _frontier(start, removed)
    return next(filter(None, ([wall for wall in frontier if cell in ENDS[wall]] for cell in reversed(reached))))


@cache
def trees() -> list[Tree]:
    """All 192 mazes."""
    return list(_chances(_joining))


class Law(NamedTuple):
    """An algorithm's probabilities: for each maze, or for each maze from each start."""

    rule: str
    chances: Callable[[], list[dict[Tree, float]]]


_STARTS = range(BOARD.cell_count)
_KRUSKAL = Law("takes the walls in an evenly shuffled order", lambda: [_chances(_joining)])
_WEIGHTED = _KRUSKAL._replace(rule="finds the minimum spanning tree of random weights, as kruskal does")

LAWS = {
    "kruskal": _KRUSKAL,
    "prim": Law(
        "picks evenly among the walls of its frontier, and not among its cells",
        lambda: [_chances(partial(_frontier, start)) for start in _STARTS],
    ),
    "prim-weighted": _WEIGHTED,
    "wilson": Law("makes every maze equally often", lambda: [dict.fromkeys(trees(), 1 / len(trees()))]),
    "backtracker": Law(
        "steps to an evenly chosen new neighbour, and steps back when there is none",
        lambda: [_chances(partial(_onward, start), in_order=True) for start in _STARTS],
    ),
    "boruvka": _WEIGHTED,
}


@cache
def odds(algorithm: str) -> Floats:
    """A column for each of `trees()`. There is a row for each start, or only one if the start makes no difference."""
    return np.array([[chances.get(tree, 0) for tree in trees()] for chances in LAWS[algorithm].chances()])
