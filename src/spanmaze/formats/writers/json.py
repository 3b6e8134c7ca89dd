"""Our own format: the whole maze and its recipe, with a version number."""

from typing import Any, Literal

import msgspec
import numpy as np

from spanmaze.boards.board import Board, Gap, Position
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze

VERSION = 1


class Header(msgspec.Struct):
    format: Literal["spanmaze"]
    version: int


class _Board(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    shape: str
    size: str
    mask: bytes | None = None  # one bit a cell of the whole board, like `passages`
    tiles: bool = False  # whether the mask is the floor of a map of tiles


class File(Header, forbid_unknown_fields=True, omit_defaults=True):
    board: _Board
    recipe: dict[str, Any] | None  # the algorithm, the seed, and the options that are not at their defaults
    start: Position | None
    goals: tuple[Position, ...]
    gaps: tuple[Gap, ...]
    passages: bytes  # base64; one bit a wall, by id, from each byte's high bit down
    corridor: int = 1
    solution: list[Position] | None = None  # for other programs; we work it out again


def check(board: Board, style: Style) -> float:
    return board.wall_count


def as_json(maze: Maze, style: Style) -> bytes:
    board = maze.board
    recipe = maze.recipe if maze.recipe and isinstance(maze.recipe.algorithm, str) else None  # a file holds no code
    mask = None if board.mask is None else np.packbits(board.mask).tobytes()
    file = File(
        "spanmaze",
        VERSION,
        _Board(board.shape, board.size, mask, board.is_tiles),
        {"algorithm": recipe.algorithm, "seed": recipe.seed, **recipe.options} if recipe else None,
        maze.start,
        maze.goals,
        maze.gaps,
        np.packbits(maze.passages).tobytes(),
        maze.corridor,
        board.positions(style.walk(maze)) or None,
    )
    return msgspec.json.encode(file) + b"\n"
