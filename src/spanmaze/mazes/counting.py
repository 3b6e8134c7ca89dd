"""How many perfect mazes a board has.

By Kirchhoff's theorem, a graph's spanning trees number the determinant of its Laplacian, less one row and column.
The Laplacian has each node's degree on its diagonal, and -1 for each edge.
"""

from dataclasses import dataclass
from decimal import MAX_EMAX, Context, Decimal
from math import fsum
from typing import Any

import numpy as np

from spanmaze.base.checks import checked
from spanmaze.base.errors import TooLargeError
from spanmaze.base.memory import require_memory, start_blas
from spanmaze.base.progress import report
from spanmaze.boards.board import Board
from spanmaze.fast import counting as on_grid
from spanmaze.graphs.graph import Graph
from spanmaze.kernels.threads import interruptibly

# In cells. The exact limits are where counting stops being quick.
EXACT_ON_GRID, EXACT_ON_GRAPH = 2_500, 500
MAX_ON_GRAPH, MAX_SHORTER_SIDE = 500_000, 1_000_000

_SIX_DIGITS = Context(prec=6, Emax=MAX_EMAX)


@dataclass(frozen=True)
class Count:
    """`exact` is None where it would take long. `approximate` has six significant digits."""

    exact: int | None
    approximate: Decimal

    def __str__(self) -> str:
        return f"{self.approximate:.5e}".replace("+", "") if self.exact is None else str(self.exact)

    def __repr__(self) -> str:
        is_short = self.exact is not None and self.exact < 10**30
        return f"<{self} mazes>" if is_short else f"<about {Count(None, self.approximate)} mazes>"


@checked
def count(board: Board) -> Count:
    """The number of perfect mazes on a board: its spanning trees, by Kirchhoff's theorem.

    >>> from spanmaze import Square
    >>> print(count(Square(3, 3)), count(Square(423, 855)))
    192 3.14218e182690
    """
    report("Counting", 0)
    if grid := board.rectangle:
        shorter = min(grid.width, grid.height)
        if shorter > MAX_SHORTER_SIDE:
            raise TooLargeError(f"{board:a} is too large to count. One side must be at most {MAX_SHORTER_SIDE:,}.")
        if shorter == 1:
            return _exactly(1)
        if board.cell_count <= EXACT_ON_GRID:
            return _exactly(on_grid.count_trees(grid.width, grid.height))
        return _about(on_grid.log10_of_trees(grid.width, grid.height))
    if board.cell_count > MAX_ON_GRAPH:
        raise TooLargeError(f"{board:a} is too large to count. The limit is {MAX_ON_GRAPH:,} cells.")
    require_memory(4000 * board.cell_count, f"counting on {board:a}")
    if not board.is_connected or board.wall_count < board.cell_count:
        return _exactly(int(board.is_connected))
    if board.cell_count <= EXACT_ON_GRAPH:
        return _exactly(_count_trees(board.graph))
    start_blas()
    return _about(_log10_of_trees(board.graph))


def _exactly(number: int) -> Count:
    return Count(number, _SIX_DIGITS.create_decimal(number))


def _about(log10: Decimal) -> Count:
    return Count(None, _SIX_DIGITS.power(10, log10))


def _count_trees(graph: Graph) -> int:
    """Exactly, in about n^4 steps for n nodes."""
    from flint import fmpz_mat

    return int(fmpz_mat(_laplacian(graph).toarray().astype(np.int64).tolist()).det())


def _log10_of_trees(graph: Graph) -> Decimal:
    """The logarithm of that number for a connected graph, from the pivots of a sparse elimination."""
    from scipy.sparse.linalg import splu

    options = {"permc_spec": "MMD_AT_PLUS_A", "diag_pivot_thresh": 0, "options": {"SymmetricMode": True}}
    factors = interruptibly(lambda: splu(_laplacian(graph), **options))
    return Decimal(fsum(np.log10(np.abs(factors.U.diagonal()))))


def _laplacian(graph: Graph) -> Any:
    from scipy.sparse import coo_array

    a, b = graph.ends.T
    entries = np.repeat([1.0, 1.0, -1.0, -1.0], len(a))
    places = np.concatenate((a, b, a, b)), np.concatenate((a, b, b, a))
    return coo_array((entries, places), shape=(graph.node_count, graph.node_count)).tocsc()[1:, 1:]
