"""A perfect maze is a spanning tree.

>>> import spanmaze
>>> maze = spanmaze.generate(spanmaze.Square(20, 12), "kruskal", seed=7)
>>> route = maze.solve()
>>> route[0], route[-1]
((11, 19), (0, 0))
"""

from importlib import import_module
from typing import TYPE_CHECKING

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.progress import watch_progress
from spanmaze.boards.board import Board, Gap
from spanmaze.boards.choose import board
from spanmaze.boards.circle import Circle
from spanmaze.boards.hex import Hex
from spanmaze.boards.masked import Masked
from spanmaze.boards.shapes import SHAPES
from spanmaze.boards.square import Square
from spanmaze.boards.tiles import Tiles
from spanmaze.boards.triangle import Triangle
from spanmaze.drawing.style import Style
from spanmaze.formats import load
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.counting import Count, count
from spanmaze.mazes.generate import generate, generate_many, make, trace
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe
from spanmaze.mazes.report import Report
from spanmaze.mazes.rooms import Room
from spanmaze.mazes.solvers import SOLVERS

if TYPE_CHECKING:
    from spanmaze.classroom.check import check_generator, check_solver
    from spanmaze.classroom.verdict import Verdict
    from spanmaze.datasets.loading import load_dataset
    from spanmaze.networks.forest import minimum_spanning_forest
    from spanmaze.networks.network import Forest, Network
    from spanmaze.networks.reading import load_network
    from spanmaze.networks.writing import save_forest
    from spanmaze.player.replay import Replay, replay, watch

# These are imported at their first use, which spares every small maze a tenth of its time.
_LATER = {
    "classroom.check": ("check_generator", "check_solver"),
    "classroom.verdict": ("Verdict",),
    "datasets.loading": ("load_dataset",),
    "networks.forest": ("minimum_spanning_forest",),
    "networks.network": ("Forest", "Network"),
    "networks.reading": ("load_network",),
    "networks.writing": ("save_forest",),
    "player.replay": ("Replay", "replay", "watch"),
}

__version__ = "0.1.0"

__all__ = [
    "ALGORITHMS",
    "SHAPES",
    "SOLVERS",
    "Board",
    "Circle",
    "Count",
    "Forest",
    "Gap",
    "Hex",
    "Masked",
    "Maze",
    "Network",
    "Recipe",
    "Replay",
    "Report",
    "Room",
    "SpanmazeError",
    "Square",
    "Style",
    "Tiles",
    "TooLargeError",
    "Triangle",
    "Verdict",
    "board",
    "check_generator",
    "check_solver",
    "count",
    "generate",
    "generate_many",
    "load",
    "load_dataset",
    "load_network",
    "make",
    "minimum_spanning_forest",
    "replay",
    "save_forest",
    "trace",
    "watch",
    "watch_progress",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or else a type checker would accept any name

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f"spanmaze.{module}"), name)
        raise AttributeError(f"module 'spanmaze' has no attribute {name!r}")
