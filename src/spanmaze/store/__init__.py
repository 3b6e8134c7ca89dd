"""Mazes beyond memory: Kruskal's maze in a Zarr store, made, read and checked block by block."""

from spanmaze.store.cluster import cluster
from spanmaze.store.making import make_store
from spanmaze.store.reading import Store, open_store
from spanmaze.store.survey import StoreReport

__all__ = ["Store", "StoreReport", "cluster", "make_store", "open_store"]
