"""Downloads in the language of the page that asked for them."""

from dataclasses import replace

from spanmaze.mazes.maze import Maze
from spanmaze.player.pages import opening_in_hebrew
from spanmaze.playground.query import Query


def titled(maze: Maze, query: Query) -> Maze:
    """The maze with a name in the page's language, for the properties of a PDF or an SVG.

    A style's `title` cannot serve, since that is also printed above the maze.
    """
    if query.get("lang") != "he" or query.get("format", "svg") not in ("pdf", "svg"):
        return maze
    copy = replace(maze)
    vars(copy)["title"] = f"מבוך {maze.board.size}" + (f", זרע {maze.recipe.seed}" if maze.recipe else "")
    return copy


def opening_as_asked(name: str, content: bytes, query: Query) -> bytes:
    """The content of a download. A page that is saved from the Hebrew playground opens in Hebrew."""
    return opening_in_hebrew(content) if name.endswith(".html") and query.get("lang") == "he" else content
