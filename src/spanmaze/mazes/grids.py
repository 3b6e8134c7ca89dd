"""A maze of square cells to and from the two-dimensional arrays that games, models and printers use."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.base.sides import STEPS
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.masked import Masked
from spanmaze.boards.square import Square
from spanmaze.boards.tiles import Tiles
from spanmaze.fast.area import wall_halves


def on_grid(board: Board, values: Indices) -> Indices:
    """One value a cell as (height, width), with 0 outside a mask."""
    square = board.grid_for("a grid")
    return board.cells_on_base(values).reshape(square.height, -1)


def cell_grid(board: Board) -> Flags:
    """Which places of the board's rectangle are cells, as (height, width)."""
    return on_grid(board, np.ones(board.cell_count, np.bool_))


def connections(board: Board, passages: Flags) -> Flags:
    square = board.grid_for("an array of connections")
    result = np.zeros((2, square.height, square.width), np.bool_)
    result[0, :-1], result[1, :, :-1] = wall_halves(board.walls_on_base(passages), square.width, square.height)
    return result


def tiles(board: Board, passages: Flags, gaps: Iterable[Gap]) -> Bytes:
    """The maze as tiles, 1 for a wall, with corridors one tile wide. Whatever lies outside a mask is wall."""
    square = board.grid_for("a map of tiles")
    below, right = wall_halves(board.walls_on_base(passages), square.width, square.height)
    result = np.ones((2 * square.height + 1, 2 * square.width + 1), np.uint8)
    result[1::2, 1::2] = 0 if board.mask is None else ~board.mask.reshape(square.height, -1)
    result[2:-1:2, 1::2] = ~below
    result[1::2, 2:-1:2] = ~right
    result[2:-1:2, 2:-1:2] = ~(below[:, :-1] & below[:, 1:] & right[:-1] & right[1:])  # no lone post in a room
    for gap in gaps:
        result[tile_of_gap(gap)] = 0
    return result


def tile_of_gap(gap: Gap) -> tuple[int, int]:
    (row, column), (down, along) = gap.position, STEPS[gap.side]
    return 2 * row + 1 + down, 2 * column + 1 + along


class Parts(NamedTuple):
    """The first arguments of `Maze`."""

    board: Board
    passages: Flags
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    gaps: tuple[Gap, ...] = ()


def of_connections(connections: ArrayLike) -> Parts:
    """The maze of an array of connections, with the board's default start and goal."""
    array = _flags(connections, "connections")
    if array.ndim != 3 or len(array) != 2:
        raise SpanmazeError(f"connections must have the shape (2, height, width), not {array.shape}.")
    board = Square(array.shape[2], array.shape[1])
    if array[0, -1].any() or array[1, :, -1].any():
        raise SpanmazeError("a connection leads off the board. [0] must mean open downwards, and [1] rightwards.")
    start, goal = board.default_ends()
    return Parts(board, passages_of(array), start, (goal,), board.gaps_for(start, goal))


def passages_of(connections: Flags) -> Flags:
    """One flag for each inner wall, numbered as on a board of the array's size."""
    return np.concatenate((connections[0, :-1], connections[1, :, :-1]), axis=None)


def of_tiles(tiles: ArrayLike, corridor: int = 1) -> Parts:
    """Cells from a regular map, whose rows and columns are walls and corridors in turn."""
    floor = _narrowed(~_flags(tiles, "tiles"), whole_number("the corridor", corridor, 1))
    cells, below, right = floor[1::2, 1::2], floor[2:-1:2, 1::2], floor[1::2, 2:-1:2]
    in_the_open = below[:, :-1] & below[:, 1:] & right[:-1] & right[1:]
    has_cells = np.concatenate((cells[:-1] & cells[1:], cells[:, :-1] & cells[:, 1:]), axis=None)
    passages = np.concatenate((below, right), axis=None)
    if np.any(floor[2:-1:2, 2:-1:2] & ~in_the_open):
        raise _irregular("there is floor where walls should meet")

    gaps = []
    around, size = np.pad(cells, 1), np.s_[: cells.shape[0], : cells.shape[1]]
    for side, (down, along) in enumerate(STEPS):
        across, door = around[1 + down :, 1 + along :][size], floor[1 + down :: 2, 1 + along :: 2][size]
        gaps += [Gap(divmod(cell, cells.shape[1]), side) for cell in np.flatnonzero(cells & door & ~across).tolist()]
    gaps.sort(reverse=True)
    start, goals = (gaps[0].position, (gaps[1].position,)) if len(gaps) == 2 else (None, ())
    square = Square(*cells.shape[::-1])
    return Parts(square if cells.all() else Masked(square, cells), passages[has_cells], start, goals, tuple(gaps))


def of_floor(tiles: ArrayLike) -> Parts:
    """The maze in which every floor tile is a cell, open to each floor tile beside it."""
    board = Tiles(~_flags(tiles, "tiles"))
    return Parts(board, np.ones(board.wall_count, np.bool_))


def _narrowed(floor: Flags, corridor: int) -> Flags:
    """The same map with corridors one tile wide."""
    if floor.ndim != 2 or any(length < 2 or (length - 1) % (corridor + 1) for length in floor.shape):
        raise _irregular(f"its shape {floor.shape} does not fit corridors {corridor} wide")
    narrow = floor
    for axis in (0, 1) if corridor > 1 else ():
        widths = np.resize([1, corridor], (floor.shape[axis] - 1) // (corridor + 1) * 2 + 1)
        wide, narrow = narrow, narrow.take(np.cumsum(widths) - 1, axis)
        if not np.array_equal(narrow.repeat(widths, axis), wide):
            raise _irregular(f"its corridors are not all {corridor} wide")
    return narrow


def _irregular(cause: str) -> SpanmazeError:
    return SpanmazeError(
        f"the map is not a regular grid of cells: {cause}. Maze.from_floor reads any map, tile for tile."
    )


def _flags(values: ArrayLike, name: str) -> Flags:
    try:
        array = np.asarray(values)
    except ValueError:
        raise SpanmazeError(f"the rows of {name} must be equally long.") from None
    if array.dtype.kind not in "biuf" or not (array.dtype == np.bool_ or np.all((array == 0) | (array == 1))):
        raise SpanmazeError(f"{name} must hold only 0 and 1.")
    return array.astype(np.bool_, copy=False)
