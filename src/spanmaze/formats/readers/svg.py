"""SVG. Ours holds its maze; any other is drawn, styles and transforms and all, and read as a picture."""

from dataclasses import replace
from math import isqrt

from spanmaze.boards.masks import vector
from spanmaze.formats.readers import picture
from spanmaze.formats.svg import sealed_maze
from spanmaze.mazes.maze import Maze

LEAST_SIDE, MOST_SIDE = 1600, 8000  # pixels


def read(content: bytes) -> Maze:
    """The maze in an SVG file."""
    if (maze := sealed_maze(content)) is not None:
        return maze
    # Each wall takes several bytes, so the size of the file tells how many pixels will keep the walls apart.
    side = min(max(LEAST_SIDE, 10 * isqrt(len(content))), MOST_SIDE)
    return replace(picture.read(vector.render("the file", content, side)), original=None)
