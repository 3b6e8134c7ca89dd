"""The weighted graph that a table is about."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from string import ascii_uppercase

import numpy as np

from spanmaze.base.arrays import Floats, Indices, Weights
from spanmaze.base.errors import SpanmazeError, TooLargeError, shown
from spanmaze.boards.board import Board
from spanmaze.graphs.graph import Graph
from spanmaze.networks.drawing.diagram import number_text
from spanmaze.networks.network import DISTANCE_DIGITS, Network

MAX_NODES, MAX_EDGES = 100, 300


@dataclass(frozen=True, eq=False)
class Problem:
    """Nodes and edges are in the order in which a worksheet lists them. Of equal edges, the earlier wins."""

    title: str
    names: list[str]
    ends: Indices
    weights: list[Decimal]
    start: int = 0  # where Prim begins
    spots: Floats | None = None  # where to draw the nodes, at any scale, if they have places of their own
    board: Board | None = None  # if it is a maze
    seed: int | None = None
    read_as: str = ""
    decimals: int | None = None  # to which measured distances are shown
    remark: str = ""  # for the key only

    @property
    def graph(self) -> Graph:
        return Graph(len(self.names), self.ends)

    @cached_property
    def ranks(self) -> Weights:
        """Whole numbers that compare exactly as the weights do."""
        return np.unique(np.array(self.weights, object), return_inverse=True)[1].astype(np.int64)

    @cached_property
    def shown_weights(self) -> list[Decimal]:
        """The weights that a student sees, and so adds up."""
        return self.weights if self.decimals is None else [Decimal(f"{w:.{self.decimals}f}") for w in self.weights]

    @cached_property
    def weight_texts(self) -> list[str]:
        return [number_text(weight) if self.decimals is None else f"{weight:f}" for weight in self.shown_weights]

    def starting_at(self, name: str) -> "Problem":
        """The problem with another start. Letter case matters only where it tells two nodes apart."""
        alike = [each for each in self.names if each.casefold() == name.casefold()]
        if name not in alike and len(alike) != 1:
            some = ", ".join(map(shown, self.names[:10])) + ", ..." * (len(self.names) > 10)
            raise SpanmazeError(f"there is no node {shown(name)} to start from. Choose from {some}.")
        return replace(self, start=self.names.index(name if name in alike else alike[0]))


def check_size(what: str, nodes: int, edges: int = 0) -> None:
    """Refuse a graph whose table nobody would read."""
    if nodes > MAX_NODES or edges > MAX_EDGES:
        count = f"{nodes:,} nodes" if nodes > MAX_NODES else f"{edges:,} edges"
        raise TooLargeError(
            f"{what} has {count}, and a step table takes up to {MAX_NODES} nodes and {MAX_EDGES} edges. "
            "Choose a smaller one."
        )


def letters(count: int) -> list[str]:
    """Names that cannot be taken for weights.

    >>> letters(28)[-4:]
    ['Y', 'Z', 'AA', 'AB']
    """
    return [first + second for first in ("", *ascii_uppercase) for second in ascii_uppercase][:count]


def of_network(network: Network, title: str) -> Problem:
    """The user's graph. Among points, every pair is an edge."""
    count, points = len(network.names), network.points
    check_size("the graph", count, count * (count - 1) // 2 if points else len(network.u))
    if not count:
        raise SpanmazeError("the graph has no nodes. Give an edge a line: two nodes and a weight.")
    network = network.with_every_pair("a step table")
    nodes = sorted(range(count), key=lambda node: _alphabetical(network.names[node]))
    place = np.argsort(nodes)
    ends = np.sort(place[np.column_stack((network.u, network.v))], axis=1).astype(np.int32)
    weights = [Decimal(network.weight_text(edge)) for edge in range(len(ends))]
    order = _listing(ends, weights)
    return Problem(
        title,
        [network.names[node] for node in nodes],
        ends[order],
        [weights[edge] for edge in order],
        start=int(place[0]),
        spots=points.on_paper()[nodes] if points else None,
        read_as=str(network.read_as),
        decimals=_enough_decimals(weights) if network.has_distances else None,
    )


def _alphabetical(name: str) -> list[str | tuple[int, str]]:
    """A key for sorting that puts v2 before v10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [(len(part), part) if index % 2 else part for index, part in enumerate(parts)]


def _listing(ends: Indices, weights: list[Decimal]) -> list[int]:
    """The order in which to list the edges: by their nodes, since a file sorted by weight would give the answer away.

    Edges of equal weight swap places to keep the file's order among themselves, so a tie goes as it does in `mst`.
    """
    equals = defaultdict(list)
    for edge in reversed(range(len(weights))):
        equals[weights[edge]].append(edge)
    return [equals[weights[edge]].pop() for edge in np.lexsort(ends.T[::-1])]


def _enough_decimals(distances: list[Decimal]) -> int:
    """The fewest decimals that keep different distances apart, and give the longest three digits."""
    distinct = set(distances)
    fewest = max(0, 2 - max(distinct, default=Decimal(0)).adjusted())
    tried = range(fewest, fewest + DISTANCE_DIGITS)
    return next((n for n in tried if len({f"{each:.{n}f}" for each in distinct}) == len(distinct)), tried.stop)
