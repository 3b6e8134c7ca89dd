"""The line under a maze in text that says what its drawing cannot show."""

from spanmaze.boards.board import Position
from spanmaze.mazes.border import Ends


def note(size: str, ends: Ends) -> str:
    """A line with the size and the ends, which our reader takes at its word.

    >>> print(note("4x3 cells", ((2, 1), ())), end="")
    4x3 cells; start 2,1; goal none
    """
    start, goals = ends
    return f"{size}; start {_listed((start,) if start else ())}; goal {_listed(goals)}\n"


def _listed(positions: tuple[Position, ...]) -> str:
    return " ".join(f"{row},{column}" for row, column in positions) or "none"
