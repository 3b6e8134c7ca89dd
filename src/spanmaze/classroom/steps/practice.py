"""A small graph for each seed, fit to be worked by hand."""

from decimal import Decimal
from itertools import combinations, count, product

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.classroom.steps.problem import Problem, letters
from spanmaze.classroom.steps.runs import boruvka_moves, kruskal_moves
from spanmaze.graphs.kruskal import lightest_first
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of, weights

FEWEST, MOST = 4, 26  # nodes. With three, no edge can be rejected before the tree is complete
EDGES_PER_NODE = 1.7


def practice_graph(nodes: int, seed: int) -> Problem:
    """A connected graph with no crossings and distinct weights, in which Kruskal must reject some edges on the way."""
    if not FEWEST <= nodes <= MOST:
        raise SpanmazeError(
            f"a practice graph has {FEWEST} to {MOST} nodes, not {shown(nodes)}. For a maze, give a size such as 3x3."
        )
    # Branching straight from the seed would make try 2 of seed 1 the same graph as try 1 of seed 2.
    key = branch(key_of(seed), MAX_SEED + 1)
    candidates = (_candidate(nodes, seed, branch(key, number)) for number in count())
    return next(filter(_is_instructive, candidates))


def _candidate(nodes: int, seed: int, key: np.uint64) -> Problem:
    spots = _patch(nodes, branch(key, 0))
    ends = _thinned(_neighbours(spots), round(EDGES_PER_NODE * nodes), branch(key, 1))
    values = _shuffled(max(20, 2 * len(ends)), branch(key, 2))[: len(ends)]
    return Problem(
        f"{nodes} nodes, seed {seed}",
        letters(nodes),
        ends,
        [Decimal(value + 1) for value in values],
        spots=spots * (0.6, 0.85),
        seed=seed,
    )


def _is_instructive(problem: Problem) -> bool:
    """Whether it is connected, has no dead end, and gives Kruskal edges to reject and Borůvka a second round."""
    nodes = len(problem.names)
    taken = [row for row, move in enumerate(kruskal_moves(problem), 1) if move.taken]
    degrees = np.bincount(problem.ends.ravel(), minlength=nodes)
    if len(taken) < nodes - 1 or degrees.min() < 2 or taken[-1] - len(taken) < nodes // 3:
        return False
    return nodes == FEWEST or any(move.round > 1 for move in boruvka_moves(problem))  # four are too few for that


def _patch(nodes: int, key: np.uint64) -> Indices:
    """The points of a lattice of triangles that are nearest to a random centre, from left to right.

    Neighbours are 2 apart in a row, and each row is shifted by 1. Rows count for more, so the patch is wide.
    """
    lattice = np.array([(x, y) for x, y in product(range(-12, 13), range(-4, 5)) if (x + y) % 2 == 0])
    centre = weights(key, 2).astype(np.int64) % 200
    distances = (((100 * lattice - centre) * (2, 5)) ** 2).sum(axis=1)
    return np.asarray(lattice[np.sort(lightest_first(distances)[:nodes])])


def _neighbours(spots: Indices) -> Indices:
    pairs = np.array(list(combinations(range(len(spots)), 2)), np.int32)
    across, down = np.abs(spots[pairs[:, 0]] - spots[pairs[:, 1]]).T
    return np.asarray(pairs[(across + down == 2) & (across > 0)])


def _thinned(ends: Indices, wanted: int, key: np.uint64) -> Indices:
    """Drop random edges until `wanted` are left, but leave every node two."""
    kept = np.ones(len(ends), np.bool_)
    for edge in _shuffled(len(ends), key):
        if kept.sum() > wanted and np.bincount(ends[kept].ravel())[ends[edge]].min() > 2:
            kept[edge] = False
    return ends[kept]


def _shuffled(size: int, key: np.uint64) -> list[int]:
    order: list[int] = lightest_first(weights(key, size)).tolist()
    return order
