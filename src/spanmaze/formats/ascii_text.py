"""Text drawn with `+`, `-` and `|` alone."""

from spanmaze.drawing.style import Style
from spanmaze.drawing.text import ASCII, text
from spanmaze.formats.box_text import check
from spanmaze.mazes.maze import Maze

__all__ = ["check", "render"]


def render(maze: Maze, style: Style) -> bytes:
    return text(maze, style, ASCII).encode()
