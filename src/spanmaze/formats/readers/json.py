"""Our own JSON, checked against the structure that its writer declares."""

from contextlib import suppress

import msgspec
import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.boards.board import Board, Position
from spanmaze.boards.linked import LEVEL, MAX_FLOORS, UPRIGHT, Linked
from spanmaze.boards.masked import Masked
from spanmaze.boards.shapes import whole_board
from spanmaze.boards.tiles import Tiles
from spanmaze.formats.writers.json import VERSION, File, Header
from spanmaze.mazes.generate import make
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import OPTIONS, Recipe


def read(text: str | bytes) -> Maze:
    try:
        version = msgspec.json.decode(text, type=Header).version
        if not 1 <= version <= VERSION:
            advice = "Upgrade spanmaze to open it." if version > VERSION else "The file is damaged."
            raise SpanmazeError(
                "its format is version {version}, and this program reads {known}. {advice}",
                code="saved.version",
                version=version,
                known=VERSION,
                advice=advice,
            )
        file = msgspec.json.decode(text, type=File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SpanmazeError(
            "it is damaged, or is not a maze saved by spanmaze ({error}).", code="saved.damaged", error=error
        ) from None
    board = whole_board(file.board.shape, file.board.size)
    if file.board.mask is not None:
        board = Masked(board, _unpack(file.board.mask, board.cell_count, "mask"))
        board = board.with_default_ends(*file.board.ends) if file.board.ends else board
        board = Tiles(board.mask.reshape(board.grid_for("a map of tiles").height, -1)) if file.board.tiles else board
    elif 8 * len(file.passages) < board.cell_count - 1:  # said before the walls of a huge board are counted
        raise SpanmazeError("it is damaged: passages is too short for {board:a}.", code="saved.damaged", board=board)
    if file.board.floors != 1 or file.board.tunnels is not None:
        board = _linked(board, file)
    if file.recipe is not None and file.recipe.keys() - OPTIONS.keys() != {"algorithm", "seed"}:
        raise SpanmazeError(
            "it is damaged: its recipe lacks the algorithm or the seed, or has an unknown option.", code="saved.damaged"
        )
    recipe = Recipe(board, **file.recipe) if file.recipe else None
    passages = _unpack(file.passages, board.wall_count, "passages")
    rooms = _rooms_of(recipe, passages) if version == 1 else tuple(room.cells for room in file.rooms)
    return Maze(board, passages, file.start, file.goals, file.gaps, recipe, file.corridor, room_cells=rooms)


def _rooms_of(recipe: Recipe | None, passages: Flags) -> tuple[tuple[Position, ...], ...]:
    """Version 1 did not list the rooms. Its recipe says where they are, unless the walls were edited since."""
    if recipe is None or not recipe.rooms:
        return ()
    with suppress(SpanmazeError):
        if np.array_equal((made := make(recipe)).passages, passages):
            return made.room_cells
    return ()


def _linked(flat: Board, file: File) -> Linked:
    floors = whole_number("the number of floors", file.board.floors, 1, MAX_FLOORS)
    cells = floors * flat.cell_count
    tunnels, stairs = np.zeros(cells, np.uint8), np.zeros(cells, np.bool_)
    if file.board.tunnels is not None:
        is_level, is_upright = _unpack(file.board.tunnels, 2 * cells, "tunnels").reshape(-1, 2).T
        tunnels[:] = LEVEL * is_level + UPRIGHT * is_upright
    if floors > 1:
        stairs = _unpack(file.board.stairs or b"", cells, "stairs")
    return Linked(flat, floors, tunnels, stairs)


def _unpack(packed: bytes, count: int, name: str) -> Flags:
    if len(packed) != (expected := (count + 7) // 8):
        raise SpanmazeError(
            "it is damaged: {name} holds {count} bytes, and the board needs {expected}.",
            code="saved.damaged",
            name=name,
            count=len(packed),
            expected=expected,
        )
    return np.unpackbits(np.frombuffer(packed, np.uint8), count=count).view(np.bool_)
