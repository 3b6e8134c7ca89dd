"""Our own format: the whole maze and its recipe, with a version number."""

from typing import Any, Literal

import msgspec
import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.linked import LEVEL, UPRIGHT, Linked
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze

VERSION = 2  # the newest. A file names the lowest version that can hold its maze
_FIRST_OPTIONS = {"start", "goal", "difficulty", "loops", "rooms", "corridor"}  # those of version 1


class Header(msgspec.Struct):
    format: Literal["spanmaze"]
    version: int


class _Board(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    shape: str
    size: str
    mask: bytes | None = None  # one bit a cell of the whole board, like `passages`
    tiles: bool = False  # whether the mask is the floor of a map of tiles
    ends: tuple[Position, Position] | None = None  # of a word: where its mazes start and end unless told otherwise
    floors: int = 1
    tunnels: bytes | None = None  # two bits a cell: whether a tunnel runs under it from side to side, or up and down
    stairs: bytes | None = None  # one bit a cell: whether a stair leads up from it


class _Room(msgspec.Struct, forbid_unknown_fields=True):
    cells: tuple[Position, ...]
    doors: tuple[tuple[Position, Position], ...]  # for other programs, like the solution


class File(Header, forbid_unknown_fields=True, omit_defaults=True):
    board: _Board
    recipe: dict[str, Any] | None  # the algorithm, the seed, and the options that are not at their defaults
    start: Position | None
    goals: tuple[Position, ...]
    gaps: tuple[Gap, ...]
    passages: bytes  # base64; one bit a wall, by id, from each byte's high bit down
    corridor: int = 1
    solution: list[Position] | None = None  # for other programs; we work it out again
    rooms: tuple[_Room, ...] = ()


def check(board: Board, style: Style) -> float:
    return board.wall_count


def as_json(maze: Maze, style: Style) -> bytes:
    board = maze.board
    recipe = maze.recipe if maze.recipe and isinstance(maze.recipe.algorithm, str) else None  # a file holds no code
    options = recipe.options if recipe else {}
    is_new = board.flat is not board or board.has_own_ends or maze.room_cells or options.keys() - _FIRST_OPTIONS
    file = File(
        "spanmaze",
        VERSION if is_new else 1,
        _described(board),
        {"algorithm": recipe.algorithm, "seed": recipe.seed, **options} if recipe else None,
        maze.start,
        maze.goals,
        maze.gaps,
        _bits(maze.passages),
        maze.corridor,
        board.positions(style.walk(maze)) or None,
        tuple(_Room(*room) for room in maze.rooms),
    )
    return msgspec.json.encode(file) + b"\n"


def _described(board: Board) -> _Board:
    flat = board.flat
    mask, ends = None if flat.mask is None else _bits(flat.mask), flat.default_ends() if flat.has_own_ends else None
    described = _Board(flat.shape, flat.size, mask, flat.is_tiles, ends, board.floors)
    if isinstance(board, Linked):
        described.tunnels = _bits(board.tunnels[:, None] == (LEVEL, UPRIGHT)) if board.tunnels.any() else None
        described.stairs = _bits(board.stairs) if board.floors > 1 else None
    return described


def _bits(flags: Flags) -> bytes:
    return np.packbits(flags).tobytes()
