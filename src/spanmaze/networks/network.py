"""A weighted graph whose nodes have names, as it comes from a file."""

from collections.abc import Sequence
from dataclasses import dataclass

from spanmaze.base.arrays import Indices, Weights


@dataclass(frozen=True)
class Network:
    """Edge `i` joins `names[u[i]]` and `names[v[i]]`. Some nodes may have no edge."""

    names: Sequence[str]
    u: Indices
    v: Indices
    weights: Weights
