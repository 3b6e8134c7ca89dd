"""Kirchhoff's theorem: a graph's spanning trees number the determinant of its Laplacian, less one row and column.

The Laplacian has each node's degree on its diagonal, and -1 for each edge.
"""

from decimal import Decimal
from math import fsum
from typing import Any

import numpy as np

from spanmaze.graphs.graph import Graph
from spanmaze.kernels.threads import interruptibly


def count_trees(graph: Graph) -> int:
    """Exactly, in about n^4 steps for n nodes."""
    from flint import fmpz_mat

    return int(fmpz_mat(_laplacian(graph).toarray().astype(np.int64).tolist()).det())


def log10_of_trees(graph: Graph) -> Decimal:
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
