"""A weighted graph whose nodes have names, as it comes from a file, and its spanning forest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from itertools import compress
from typing import Any

import numpy as np

from spanmaze.base.arrays import Flags, Indices, Weights
from spanmaze.base.checks import checked
from spanmaze.networks.edges import weighted_graph
from spanmaze.networks.forest import ForestAlgorithm, certify, minimum_spanning_forest
from spanmaze.networks.points import Points

EXACT = Context(prec=1000, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])  # for sums that are not rounded
DISTANCE_DIGITS = 12  # a float has more, but rounding has spoilt the last of them
MAX_REPLAYED = 400  # nodes
NEIGHBOURS = 5  # of each point, so that a replay has edges to turn down


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    """Edge `i` joins `names[u[i]]` and `names[v[i]]`. Some nodes may have no edge.

    `written` holds a file's weights digit for digit, since 0.1 is no float. `read_as` says how the file was taken.
    Any two `points` may be joined, but only some near pairs are listed as edges; the shortest tree is among them.
    """

    names: Sequence[str]
    u: Indices
    v: Indices
    weights: Weights
    written: Sequence[str] | None = None
    read_as: str = ""
    points: Points | None = None

    @classmethod
    def through(cls, names: Sequence[str], points: Points, read_as: str) -> "Network":
        u, v = points.near_pairs(NEIGHBOURS if len(names) <= MAX_REPLAYED else 0)
        return cls(names, u, v, points.weights(u, v), None, read_as, points)

    @property
    def has_distances(self) -> bool:
        """Whether the weights were measured between points, and so are not exact."""
        return self.points is not None and self.weights.dtype.kind == "f"

    def weight_text(self, edge: int) -> str:
        if self.has_distances:
            return f"{self.weights[edge]:.{DISTANCE_DIGITS}g}"
        return str(self.weights[edge]) if self.written is None else self.written[edge]

    @checked
    def span(self, algorithm: ForestAlgorithm = "kruskal", maximum: bool = False, verify: bool = False) -> "Forest":
        """The lightest edges that join all that can be joined; or the heaviest."""
        network = self.with_every_pair("--maximum") if maximum else self
        columns = network.u, network.v, network.weights
        chosen = minimum_spanning_forest(*columns, algorithm=algorithm, maximum=maximum, verify=verify)
        if verify and self.points and not maximum:  # the pairs that were left out must be proved useless too
            whole, count = self.with_every_pair("--verify"), len(self.names)
            is_chosen = np.isin(whole.u * count + whole.v, (self.u * count + self.v)[chosen])
            certify(*weighted_graph(whole.u, whole.v, whole.weights, "weight", False), is_chosen)
        return Forest(network, chosen, maximum, algorithm)

    def with_every_pair(self, purpose: str) -> "Network":
        """Among points, the network that lists all their pairs as edges. If too many, the error names `purpose`."""
        if self.points is None:
            return self
        u, v = self.points.every_pair(purpose)
        return replace(self, u=u, v=v, weights=self.points.weights(u, v))

    def __repr__(self) -> str:
        edges = "" if self.points else f" and {len(self.u):,} edges"
        return f"<network of {len(self.names):,} {'points' if self.points else 'nodes'}{edges}>"


@dataclass(frozen=True, eq=False, repr=False)
class Forest:
    """`chosen` holds the indices of the network's edges that are in the forest, rising."""

    network: Network
    chosen: Indices
    maximum: bool = False
    algorithm: ForestAlgorithm = "kruskal"  # which a replay shows; all give the same edges

    def edges(self) -> list[tuple[str, str, Decimal]]:
        """The two names and the weight of each chosen edge."""
        network, chosen = self.network, self.chosen
        rows = zip(network.u[chosen].tolist(), network.v[chosen].tolist(), chosen.tolist(), strict=True)
        return [(network.names[a], network.names[b], Decimal(network.weight_text(edge))) for a, b, edge in rows]

    def summary(self) -> dict[str, Any]:
        """The counts, and exact sums. The saving is the weight of the edges left out; among points it is None."""
        network, nodes = self.network, len(self.network.names)
        is_chosen = np.zeros(len(network.u), np.bool_)
        is_chosen[self.chosen] = True
        weight = _sum(network, is_chosen)
        saving = None if network.points else _sum(network, ~is_chosen)
        return {
            "nodes": nodes,
            "edges": nodes * (nodes - 1) // 2 if network.points else len(network.u),
            "components": nodes - len(self.chosen),
            "tree_edges": len(self.chosen),
            "weight": weight,
            "total_weight": None if saving is None else EXACT.add(weight, saving),
            "saving": saving,
        }

    def __repr__(self) -> str:
        return f"<forest of {len(self.chosen):,} edges in a {repr(self.network)[1:]}"


def _sum(network: Network, wanted: Flags) -> Decimal:
    if network.has_distances:
        return Decimal(f"{network.weights[wanted].sum():.{DISTANCE_DIGITS}g}")
    texts: Iterable[str] = map(str, network.weights) if network.written is None else network.written
    with localcontext(EXACT):
        return sum(map(Decimal, compress(texts, wanted.tolist())), Decimal(0))
