"""The table of variants."""

from collections.abc import Callable
from typing import NamedTuple

from spanmaze.lab import kruskals, prims
from spanmaze.lab.bench import Meter, Problem


class Variant(NamedTuple):
    algorithm: str
    label: str
    run: Callable[[Problem, Meter], list[int]]
    color: str  # after Okabe and Ito's palette for colour-blind readers, darkened to stand out on white


ABOUT_PLAIN = "Plain union-find has neither union by rank nor path compression."

VARIANTS = {
    "search": Variant("kruskal", "Search for a route", kruskals.search, "#d55e00"),
    "relabel": Variant("kruskal", "Relabel the cells", kruskals.relabel, "#a87400"),
    "union-find": Variant("kruskal", "Plain union-find", kruskals.union_find, "#c0649a"),
    "rank": Variant("kruskal", "Union by rank", kruskals.with_rank, "#2f94cf"),
    "compression": Variant("kruskal", "Rank and compression", kruskals.with_compression, "#0b4f9e"),
    "prim-scan": Variant("prim", "Scan all walls", prims.scan, "#333333"),
    "prim-frontier": Variant("prim", "Keep the frontier", prims.keep_frontier, "#009e73"),
}
