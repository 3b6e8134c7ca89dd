"""The text of micromouse contests and simulators: every post, a closed border, and the ends as S and G."""

from spanmaze.drawing.scene import ends
from spanmaze.drawing.style import Style
from spanmaze.drawing.text import Glyphs, lettered, note_on, paper_of, tells_all
from spanmaze.formats.box_text import check
from spanmaze.mazes import grids
from spanmaze.mazes.maze import Maze

__all__ = ["check", "render"]

POSTS = Glyphs("o" * 16, "-", "|", " ")


def render(maze: Maze, style: Style) -> bytes:
    tiles, marked = grids.tiles(maze.board, maze.passages, gaps=()), ends(maze)
    lines = lettered(tiles, POSTS, marked, paper=paper_of(maze))
    note = "" if tells_all(maze, tiles, marked, paper_of(maze)) else note_on(maze)
    return ("".join(line + "\n" for line in lines) + note).encode()
