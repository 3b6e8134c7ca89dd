"""The way from a file to a maze."""

from pathlib import Path

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, explained
from spanmaze.base.memory import require_memory
from spanmaze.mazes.maze import Maze


def load(path: FilePath) -> Maze:
    """Read a maze from a file."""
    from spanmaze.formats import json

    with explained("read", path):
        require_memory(4 * Path(path).stat().st_size, f"reading {path}", "Choose a smaller file.")
        content = Path(path).read_bytes()
    try:
        return json.read(content)
    except SpanmazeError as error:
        raise type(error)(f"{path}: {error}") from None
