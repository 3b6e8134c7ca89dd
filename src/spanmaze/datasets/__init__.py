"""Many distinct solved mazes as plain arrays, for training and testing models."""

from spanmaze.datasets.dataset import Dataset, make_dataset

__all__ = ["Dataset", "make_dataset"]
