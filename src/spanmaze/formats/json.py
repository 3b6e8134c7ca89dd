"""Our own format: the whole maze and its recipe, with a version number."""

from typing import Any, Literal

import msgspec
import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.content import decoded
from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.masked import Masked
from spanmaze.boards.shapes import whole_board
from spanmaze.boards.tiles import Tiles
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import OPTIONS, Recipe

VERSION = 1


class _Header(msgspec.Struct):
    format: Literal["spanmaze"]
    version: int


class _Board(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    shape: str
    size: str
    mask: bytes | None = None  # one bit a cell of the whole board, like `passages`
    tiles: bool = False  # whether the mask is the floor of a map of tiles


class _File(_Header, forbid_unknown_fields=True, omit_defaults=True):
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


def render(maze: Maze, style: Style) -> bytes:
    board, recipe = maze.board, maze.recipe
    file = _File(
        "spanmaze",
        VERSION,
        _Board(
            board.shape,
            board.size,
            np.packbits(board.mask).tobytes() if board.mask is not None else None,
            board.is_tiles,
        ),
        {"algorithm": recipe.algorithm, "seed": recipe.seed, **recipe.options} if recipe else None,
        maze.start,
        maze.goals,
        maze.gaps,
        np.packbits(maze.passages).tobytes(),
        maze.corridor,
        maze.solve() if style.solution else None,
    )
    return msgspec.json.encode(file) + b"\n"


def read(content: bytes) -> Maze:
    text = decoded(content) or ""
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version != VERSION:
            advice = "Upgrade spanmaze to open it." if version > VERSION else "The file is damaged."
            raise SpanmazeError(f"its format is version {version}, and this program reads {VERSION}. {advice}")
        file = msgspec.json.decode(text, type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SpanmazeError(f"it is damaged, or is not a maze saved by spanmaze ({error}).") from None
    board = whole_board(file.board.shape, file.board.size)
    if file.board.mask is not None:
        board = Masked(board, _unpack(file.board.mask, board.cell_count, "mask"))
        board = Tiles(board.mask.reshape(board.grid_for("a map of tiles").height, -1)) if file.board.tiles else board
    elif 8 * len(file.passages) < board.cell_count - 1:  # said before the walls of a huge board are counted
        raise SpanmazeError(f"it is damaged: passages is too short for a {board}.")
    if file.recipe is not None and file.recipe.keys() - OPTIONS.keys() != {"algorithm", "seed"}:
        raise SpanmazeError("it is damaged: its recipe lacks the algorithm or the seed, or has an unknown option.")
    recipe = Recipe(board, **file.recipe) if file.recipe else None
    return Maze(
        board,
        _unpack(file.passages, board.wall_count, "passages"),
        file.start,
        file.goals,
        file.gaps,
        recipe,
        file.corridor,
    )


def _unpack(packed: bytes, count: int, name: str) -> Flags:
    if len(packed) != (expected := (count + 7) // 8):
        raise SpanmazeError(f"it is damaged: {name} holds {len(packed)} bytes, and the board needs {expected}.")
    return np.unpackbits(np.frombuffer(packed, np.uint8), count=count).view(np.bool_)
