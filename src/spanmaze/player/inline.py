"""Pages that show themselves in a notebook."""

from html import escape
from pathlib import Path

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, write_together
from spanmaze.drawing.style import Look, Style
from spanmaze.mazes.maze import Maze


def frame(title: str, page: str, height: int) -> str:
    """HTML that holds a whole page. Its scripts run, but in a sandbox, from which they cannot touch the notebook."""
    return (
        f'<iframe sandbox="allow-scripts" title="{escape(title)}" srcdoc="{escape(page)}" '
        f'style="width: 100%; height: {height}px; border: 0">Run this cell again, or trust the notebook.</iframe>'
    )


@checked
class Game:
    """A maze to play, with the arrow keys or by dragging."""

    def __init__(self, maze: Maze, look: Look | None = None, title: str | None = None) -> None:
        from spanmaze.player.pages import game_page

        style = Style(look=look, title=title)
        self.title, self.html = style.title or maze.title, game_page(maze, style)

    def save(self, path: FilePath) -> None:
        """Write a .html file that works offline."""
        if Path(path).suffix.lower() != ".html":
            raise SpanmazeError(f"{path} cannot hold a game. Name a .html file.")
        write_together({path: self.html.encode()})

    def _repr_html_(self) -> str:
        return frame(self.title, self.html, 520)

    def __repr__(self) -> str:
        return f"<Game: {self.title}>"
