"""Tell the kinds of text apart."""

from spanmaze.formats import json
from spanmaze.mazes.maze import Maze


def read(content: bytes) -> Maze:
    return json.read(content)
