"""Two algorithms' runs on a user's graph, as plain data for the browser. `web/types.js` describes each field."""

from collections.abc import Callable
from dataclasses import asdict
from decimal import Context, Decimal
from functools import partial
from itertools import accumulate

import numpy as np

from spanmaze.base.arrays import Indices, Weights
from spanmaze.base.errors import look_up
from spanmaze.graphs.boruvka import boruvka
from spanmaze.graphs.graph import Graph
from spanmaze.graphs.kruskal import kruskal, lightest_first
from spanmaze.graphs.prim_weighted import prim_weighted
from spanmaze.graphs.trace import OPEN, Trace, events_of
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.networks.drawing.diagram import FEW_EDGES, lay_out, number_text
from spanmaze.networks.drawing.dots import FEW_POINTS
from spanmaze.networks.drawing.svg import check_size
from spanmaze.networks.edges import weighted_graph
from spanmaze.networks.forest import ForestAlgorithm
from spanmaze.networks.network import EXACT, Network
from spanmaze.player.data import Data, run_data
from spanmaze.player.pages import page

SMALL_NODES, SMALL_EDGES = 20, 60  # few enough to show the union-find forest, and to play at a reading pace
_BRIEF = Context(prec=6)

# On a graph Prim has an outer loop, which begins a tree in each component.
_OUTER_LOOP = {"indents": (0, 1, 1, 2, 2), "lines": {"start": 1, "again": 1, "look": 3, "open": 3, "grow": 4}}

_TRACED: dict[ForestAlgorithm, Callable[[Graph, Weights, Trace], object]] = {
    "kruskal": lambda graph, weights, trace: kruskal(graph, lightest_first(weights), trace),
    "prim-weighted": lambda graph, weights, trace: prim_weighted(graph, 0, weights, trace),
    "boruvka": boruvka,
}


def network_page(network: Network, maximum: bool = False, algorithm: ForestAlgorithm = "kruskal") -> str:
    title = f"{'Maximum' if maximum else 'Minimum'} spanning forest"
    return page(title, {"replay": network_data(network, maximum, algorithm)})


def network_data(network: Network, maximum: bool = False, algorithm: ForestAlgorithm = "kruskal") -> Data:
    """Kruskal beside `algorithm`; or, if that is Kruskal too, beside Prim with weights."""
    look_up("algorithm", algorithm, _TRACED)
    rival = "prim-weighted" if algorithm.lower() == "kruskal" else algorithm.lower()
    check_size(network)
    weights = weighted_graph(network.u, network.v, network.weights, "weight", maximum).weights
    # The network's own numbering, in which nodes without edges keep their places.
    graph = Graph(len(network.names), np.column_stack((network.u, network.v)).astype(np.int32))
    room = 8 * len(weights) + graph.node_count
    traces = {
        name: events_of(partial(run, graph, weights), room)
        for name, run in _TRACED.items()
        if name in ("kruskal", rival)
    }
    small = graph.node_count <= SMALL_NODES and len(weights) <= SMALL_EDGES
    return {
        "layout": asdict(lay_out(network, np.isin(np.arange(len(weights)), _taken(traces["kruskal"])))),
        "ends": graph.ends.tolist(),
        "ranks": np.unique(weights, return_inverse=True)[1].tolist(),
        "maximum": maximum,
        "small": small,
        "crowded": len(weights) > FEW_EDGES or (network.points is not None and graph.node_count > FEW_POINTS),
        "runs": [_run(network, name, events, small) for name, events in traces.items()],
    }


def _run(network: Network, algorithm: AlgorithmName, events: Indices, small: bool) -> Data:
    """One run, with its story retold for a graph, where it also counts the weight so far."""
    story = ALGORITHMS[algorithm].story
    run = run_data(algorithm, story, events, small)
    rounds = ("round",) if story.pace == "rounds" else ()
    run["story"]["counters"] = (*rounds, "removed", "kept", story.holds, "weight")
    if story.holds == "frontier":
        run["story"] |= _OUTER_LOOP
    return run | {"totals": _totals(network, _taken(events))}


def _taken(events: Indices) -> Indices:
    return np.asarray(events[events[:, 0] == OPEN, 1])


def _totals(network: Network, taken: Indices) -> list[str]:
    """The weight after each edge. It is added up here, in decimal, since JavaScript would round it."""
    totals = accumulate((Decimal(network.weight_text(edge)) for edge in taken), EXACT.add, initial=Decimal(0))
    return [number_text(_BRIEF.plus(total) if network.has_distances else total) for total in totals]
