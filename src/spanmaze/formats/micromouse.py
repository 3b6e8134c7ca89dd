"""The text of micromouse contests and simulators: every post, a closed border, and the ends as S and G."""

from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import Glyphs, lettered
from spanmaze.formats.box_text import check
from spanmaze.mazes import grids
from spanmaze.mazes.maze import Maze

__all__ = ["check", "render"]

POSTS = Glyphs("o" * 16, "-", "|", " ")


def render(maze: Maze, style: Style) -> bytes:
    lines = lettered(grids.tiles(maze.board, maze.passages, gaps=()), POSTS, ends(maze))
    return "".join(line + "\n" for line in lines).encode()
