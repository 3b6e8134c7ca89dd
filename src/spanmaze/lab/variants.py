"""The table of variants."""

from collections.abc import Callable
from typing import NamedTuple

from spanmaze.lab import kruskals, prims
from spanmaze.lab.bench import Meter, Problem


class Variant(NamedTuple):
    algorithm: str
    label: str
    run: Callable[[Problem, Meter], list[int]]
    color: str  # after Okabe and Ito's palette for colour-blind readers


VARIANTS = {
    "search": Variant("kruskal", "Search for a route", kruskals.search, "#d55e00"),
    "relabel": Variant("kruskal", "Relabel the cells", kruskals.relabel, "#e69f00"),
    "union-find": Variant("kruskal", "Plain union-find", kruskals.union_find, "#cc79a7"),
    "rank": Variant("kruskal", "Union by rank", kruskals.with_rank, "#56b4e9"),
    "compression": Variant("kruskal", "Rank and compression", kruskals.with_compression, "#0072b2"),
    "prim-scan": Variant("prim", "Scan all walls", prims.scan, "#333333"),
    "prim-frontier": Variant("prim", "Keep the frontier", prims.keep_frontier, "#009e73"),
}
