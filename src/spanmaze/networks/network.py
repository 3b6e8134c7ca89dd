"""A weighted graph whose nodes have names, as it comes from a file, and its spanning forest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext
from itertools import compress

import numpy as np

from spanmaze.base.arrays import Indices, Weights
from spanmaze.networks.forest import minimum_spanning_forest

EXACT = Context(prec=1000, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])  # so that the order of a sum does not matter


@dataclass(frozen=True, eq=False)
class Network:
    """Edge `i` joins `names[u[i]]` and `names[v[i]]`. Some nodes may have no edge.

    `written` holds a file's weights digit for digit, since 0.1 is no float.
    """

    names: Sequence[str]
    u: Indices
    v: Indices
    weights: Weights
    written: Sequence[str] | None = None

    def weight_text(self, edge: int) -> str:
        return str(self.weights[edge]) if self.written is None else self.written[edge]

    def span(self, algorithm: str = "kruskal", maximum: bool = False, verify: bool = False) -> "Forest":
        """The lightest edges that join all that can be joined; or the heaviest."""
        columns = self.u, self.v, self.weights
        chosen = minimum_spanning_forest(*columns, algorithm=algorithm, maximum=maximum, verify=verify)
        return Forest(self, chosen, maximum)


@dataclass(frozen=True, eq=False)
class Forest:
    """`chosen` holds the indices of the network's edges that are in the forest, rising."""

    network: Network
    chosen: Indices
    maximum: bool = False

    def edges(self) -> list[tuple[str, str, Decimal]]:
        """The two names and the weight of each chosen edge."""
        network, chosen = self.network, self.chosen
        rows = zip(network.u[chosen].tolist(), network.v[chosen].tolist(), chosen.tolist(), strict=True)
        return [(network.names[a], network.names[b], Decimal(network.weight_text(edge))) for a, b, edge in rows]

    def summary(self) -> dict[str, int | Decimal]:
        """The counts, and exact sums. The saving is the weight of the edges left out."""
        network = self.network
        left_out = np.ones(len(network.u), np.bool_)
        left_out[self.chosen] = False
        texts = map(str, network.weights) if network.written is None else network.written
        weight = _sum(map(network.weight_text, self.chosen.tolist()))
        saving = _sum(compress(texts, left_out.tolist()))
        return {
            "nodes": len(network.names),
            "edges": len(network.u),
            "components": len(network.names) - len(self.chosen),
            "tree_edges": len(self.chosen),
            "weight": weight,
            "total_weight": EXACT.add(weight, saving),
            "saving": saving,
        }


def _sum(numbers: Iterable[str]) -> Decimal:
    with localcontext(EXACT):
        return sum(map(Decimal, numbers), Decimal(0))
