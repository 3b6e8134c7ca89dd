"""From the forms in which people hold a graph to checked arrays."""

from numbers import Integral, Number
from typing import Any, NamedTuple

import numpy as np

from spanmaze.base.arrays import Indices, Weights
from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.memory import require_memory
from spanmaze.graphs.graph import MAX_EDGES, Graph

BYTES_PER_EDGE = 60


class Weighted(NamedTuple):
    """`weights` compare exactly as the user's do, or the other way round for a maximum."""

    graph: Graph
    weights: Weights


def weighted_graph(u: Any, v: Any, weights: Any, weight: str, maximum: bool) -> Weighted:
    if v is None and weights is None:
        u, v, weights = _columns(u, weight)
    if not all(hasattr(column, "__len__") and getattr(column, "ndim", 1) for column in (u, v, weights)):
        raise SpanmazeError("u, v and weights must each be a list or an array, with one entry an edge.")
    if not len(u) == len(v) == len(weights):
        lengths = f"u has {len(u)} entries, v {len(v)} and weights {len(weights)}"
        raise SpanmazeError(f"edge {min(len(u), len(v), len(weights))} is incomplete: {lengths}.")
    if len(u) > MAX_EDGES:
        raise TooLargeError(f"the graph has {len(u):,} edges. The limit is {MAX_EDGES:,}.")
    require_memory(BYTES_PER_EDGE * len(u), f"a graph of {len(u):,} edges", "Use a machine with more.")
    graph, values = _graph(_node_ids(u, "u"), _node_ids(v, "v")), _comparable(weights)
    if maximum:
        values = -values if values.dtype.kind == "f" else ~values  # minus the least integer would overflow
    return Weighted(graph, values)


def _columns(graph: Any, weight: str) -> tuple[Any, Any, Any]:
    """The edges of a SciPy sparse matrix or a NetworkX graph, in its own order."""
    if hasattr(graph, "tocoo"):
        if graph.ndim != 2 or graph.shape[0] != graph.shape[1]:
            raise SpanmazeError(f"the matrix of a graph must be square, not {graph.shape}.")
        entries = graph.tocoo()
        if not getattr(graph, "has_canonical_format", True):  # else SciPy knows that no entry is repeated
            places = np.sort(entries.row.astype(np.int64) * graph.shape[1] + entries.col)
            for place in places[1:][places[1:] == places[:-1]][:1].tolist():
                raise SpanmazeError(
                    f"the matrix holds the entry {divmod(place, graph.shape[1])} twice. Call sum_duplicates() to add "
                    "them up, or pass its row, col and data to keep them as parallel edges."
                )
        return entries.row, entries.col, entries.data
    if not hasattr(graph, "is_directed"):
        raise SpanmazeError("pass u, v and weights, or one SciPy sparse matrix, or one NetworkX graph.")
    if graph.is_directed():
        raise SpanmazeError("a spanning tree needs an undirected graph. Pass graph.to_undirected().")
    number = {node: index for index, node in enumerate(graph)}
    edges = list(graph.edges(data=weight))
    bare = [(a, b) for a, b, value in edges if value is None]
    if 0 < len(bare) < len(edges):
        raise SpanmazeError(f"edge {bare[0]} has no {weight!r}, though others do. Give it one.")
    if bare and any(data for _, _, data in graph.edges(data=True)):
        raise SpanmazeError(f"no edge has a {weight!r}. Name the attribute to use with weight=.")
    return (
        [number[a] for a, _, _ in edges],
        [number[b] for _, b, _ in edges],
        [1 if bare else value for *_, value in edges],
    )


def _node_ids(column: Any, name: str) -> Indices:
    ids = _vector(column, name)
    if ids.dtype.kind == "f" and np.all((np.abs(ids) < 2**53) & (ids == np.floor(ids))):
        ids = ids.astype(np.int64)
    if ids.dtype.kind in "iu" and ids.min(initial=0) >= 0 and ids.max(initial=0) < 2**63:
        return ids
    for edge, node in enumerate(column):
        exact = isinstance(node, Integral) or (
            isinstance(node, float | np.floating) and node < 2**53 and node.is_integer()
        )
        if isinstance(node, bool) or not exact or not 0 <= node < 2**63:
            raise SpanmazeError(f"edge {edge} has the node {node!s:.40} in {name}. Nodes are whole numbers from 0.")
    return np.array([int(node) for node in column], np.int64)


def _graph(u: Indices, v: Indices) -> Graph:
    """The graph of these edges. Widely scattered ids are renumbered, so that the unused ones cost no memory."""
    count = max(int(u.max(initial=0)), int(v.max(initial=0))) + 1
    if count > 2 * len(u) + 1:
        names, ends = np.unique(np.column_stack((u.astype(np.int64), v.astype(np.int64))), return_inverse=True)
        return Graph(len(names), ends.reshape(-1, 2).astype(np.int32))
    ends = np.empty((len(u), 2), np.int32)
    ends[:, 0], ends[:, 1] = u, v
    return Graph(count, ends)


def _comparable(column: Any) -> Weights:
    """The weights as 64-bit numbers; or, if those would round them, their ranks."""
    values = _vector(column, "weights")
    if values.dtype.kind in "biu":
        return np.ascontiguousarray(values, np.uint64 if values.dtype == np.uint64 else np.int64)
    are_floats = values.dtype.kind == "f" and values.itemsize <= 8 and not np.isnan(values).any()
    # In a list, NumPy rounds large integers that stand beside floats.
    if are_floats and (hasattr(column, "dtype") or np.all((np.abs(values) < 2**53) | np.isinf(values))):
        return np.ascontiguousarray(values, np.float64)
    return _ranks([value.item() if isinstance(value, np.generic) else value for value in column])


def _ranks(values: list[Any]) -> Weights:
    """Each weight's place among the distinct ones, by Python's exact comparison."""
    for edge, value in enumerate(values):
        if not isinstance(value, Number) or isinstance(value, complex) or value != value:
            raise SpanmazeError(f"edge {edge} has the weight {value!r:.40}, which is not a number. Mend or drop it.")
    place = {value: rank for rank, value in enumerate(sorted(set(values)))}
    return np.array([place[value] for value in values], np.int64)


def _vector(column: Any, name: str) -> Indices:
    if np.ma.is_masked(column):
        raise SpanmazeError(f"edge {np.argmax(column.mask)} is masked in {name}. Mend or drop it.")
    try:
        if (vector := np.asarray(column)).ndim == 1:
            return vector
    except ValueError:
        pass
    raise SpanmazeError(f"{name} must be flat, with one entry an edge.")
