"""Files of weighted graphs."""

from typing import Any

import numpy as np

from spanmaze.base.errors import SpanmazeError
from spanmaze.networks.network import Network


def read(content: bytes, **options: Any) -> Network:
    """The graph in the bytes of an edge list."""
    nodes: dict[str, int] = {}
    u, v, weights = [], [], []
    for number, line in enumerate(content.decode("utf-8-sig").splitlines(), 1):
        if cells := line.replace(",", " ").split():
            try:
                a, b, weight = cells
                weights.append(float(weight))
            except ValueError:
                raise SpanmazeError(f"line {number} is not two nodes and a weight. Mend it.") from None
            u.append(nodes.setdefault(a, len(nodes)))
            v.append(nodes.setdefault(b, len(nodes)))
    return Network(list(nodes), np.array(u, np.int32), np.array(v, np.int32), np.array(weights))
