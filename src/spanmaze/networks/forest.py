"""Minimum spanning forests, on the kernels that make the mazes."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.progress import report
from spanmaze.fast.filtered_kruskal import filtered_kruskal
from spanmaze.graphs.boruvka import boruvka
from spanmaze.graphs.certificate import flaw
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.prim_weighted import prim_weighted
from spanmaze.networks.edges import weighted_graph

ForestAlgorithm: TypeAlias = Literal["kruskal", "prim-weighted", "boruvka"]
ALGORITHMS: dict[ForestAlgorithm, Callable[[Graph, Weights], Flags]] = {
    "kruskal": filtered_kruskal,
    "prim-weighted": lambda graph, weights: prim_weighted(graph, 0, weights, None),
    "boruvka": lambda graph, weights: boruvka(graph, weights, None),
}


@checked
def minimum_spanning_forest(
    u: Any,
    v: Any = None,
    weights: Any = None,
    *,
    algorithm: ForestAlgorithm = "kruskal",
    maximum: bool = False,
    weight: str = "weight",
    verify: bool = False,
) -> Indices:
    """The indices, rising, of the lightest edges that join all that can be joined. Of equal edges, the earlier wins.

    Edge `i` joins the nodes `u[i]` and `v[i]`. Instead, `u` alone may be a SciPy sparse matrix, whose edges are
    the entries of `tocoo()`, or a NetworkX graph, whose edges are `list(graph.edges)` with the attribute `weight`.

    >>> minimum_spanning_forest([0, 1, 0], [1, 2, 2], [0.0, 5.0, -1.0]).tolist()
    [0, 2]
    """
    run = look_up("algorithm", algorithm, ALGORITHMS)
    graph, values = weighted_graph(u, v, weights, weight, maximum)
    report("Choosing edges", 0)
    chosen = run(graph, values)
    if verify:
        certify(graph, values, chosen)
    return np.flatnonzero(chosen)


def certify(graph: Graph, weights: Weights, chosen: Flags) -> None:
    """Raise an error unless the chosen edges are a minimum spanning forest."""
    report("Verifying", 0)
    if reason := flaw(graph, weights, chosen):
        raise SpanmazeError(f"the result failed its check: {reason}. This is a fault in spanmaze; please report it.")
