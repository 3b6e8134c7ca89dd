"""Many distinct solved mazes as plain arrays, for training and testing models.

`order`, `candidates`, `choosing` and `making` make a `Dataset`, and `loading` opens its file. `images`, `tokens`,
`samples` and `environment` give its mazes in the forms that models take.
"""

from spanmaze.datasets.dataset import Dataset
from spanmaze.datasets.loading import load_dataset
from spanmaze.datasets.making import make_dataset
from spanmaze.datasets.token_reading import maze_from_tokens, route_from_tokens
from spanmaze.datasets.vocabulary import Vocabulary

__all__ = ["Dataset", "Vocabulary", "load_dataset", "make_dataset", "maze_from_tokens", "route_from_tokens"]
