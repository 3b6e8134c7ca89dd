"""A rectangle cut from a maze of square cells. Passages that leave it become gaps in its border."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.base.sides import BOTTOM, LEFT, RIGHT, TOP
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.boards.masked import Masked
from spanmaze.boards.square import Square
from spanmaze.boards.tiles import Tiles
from spanmaze.fast.area import Area, cells_of
from spanmaze.mazes.grids import Parts, passages_of


class Cutting(NamedTuple):
    """Every passage that touches a cell of an area."""

    connections: Flags  # (2, height, width): open downwards, open rightwards
    above: Flags  # the first row's ways up
    before: Flags  # the first column's ways left

    @classmethod
    def of(cls, read: Callable[[Area], Flags], area: Area) -> "Cutting":
        """The cutting of `area`. `read` gives the connections of any area of the board."""
        top, left, height, width = area
        above = read(Area(top - 1, left, 1, width))[0, 0] if top else np.zeros(width, np.bool_)
        before = read(Area(top, left - 1, height, 1))[1, :, 0] if left else np.zeros(height, np.bool_)
        return cls(read(area), above, before)

    def ways_out(self) -> list[Gap]:
        down, right = self.connections
        last_row, last_column = (length - 1 for length in down.shape)
        return [
            *(Gap((0, column), TOP) for column in np.flatnonzero(self.above).tolist()),
            *(Gap((row, last_column), RIGHT) for row in np.flatnonzero(right[:, -1]).tolist()),
            *(Gap((last_row, column), BOTTOM) for column in np.flatnonzero(down[-1]).tolist()),
            *(Gap((row, 0), LEFT) for row in np.flatnonzero(self.before).tolist()),
        ]


def area_on(board: Board, row: int, column: int, width: int, height: int) -> Area:
    """The window as an area; an error unless it lies on the board."""
    if not (square := board.grid):
        raise SpanmazeError(f"a window is cut from square cells only, not from {board:a}. Leave the window out.")
    row, column = whole_number("the window's row", row, 0), whole_number("the window's column", column, 0)
    width, height = whole_number("the window's width", width, 1), whole_number("the window's height", height, 1)
    if row + height > square.height or column + width > square.width:
        raise SpanmazeError(
            f"the window {row},{column},{width}x{height} reaches past the {board}. Keep it within "
            f"rows 0 to {square.height - 1} and columns 0 to {square.width - 1}."
        )
    return Area(row, column, height, width)


def within(area: Area, position: Position) -> Position | None:
    """A position on the board, counted from the corner of `area`; None if it lies outside."""
    row, column = position[0] - area.top, position[1] - area.left
    return (row, column) if 0 <= row < area.height and 0 <= column < area.width else None


def cut(
    board: Board,
    read: Callable[[Area], Flags],
    area: Area,
    start: Position | None,
    goals: tuple[Position, ...],
    gaps: tuple[Gap, ...],
) -> Parts:
    """The part of a maze in `area`, with those of its ends and gaps that lie there."""
    cutting, part = Cutting.of(read, area), _part_of(board, area)
    passages = passages_of(cutting.connections)[part.walls_on_base(np.ones(part.wall_count, np.bool_))]
    kept = [Gap(position, gap.side) for gap in gaps if (position := within(area, gap.position))]
    return Parts(
        part,
        passages,
        start and within(area, start),
        tuple(position for goal in goals if (position := within(area, goal))),
        tuple(kept if part.is_tiles else kept + cutting.ways_out()),
    )


def _part_of(board: Board, area: Area) -> Board:
    square = Square(area.width, area.height)
    if board.mask is None:
        return square
    mask = cells_of(board.mask.reshape(-1, int(board.extent[0])), area)
    if not mask.any():
        raise SpanmazeError(f"the window holds no cell of the {board}. Move it, or make it larger.")
    return Tiles(mask) if board.is_tiles else square if mask.all() else Masked(square, mask)


def rooms_in(area: Area, rooms: tuple[tuple[Position, ...], ...]) -> tuple[tuple[Position, ...], ...]:
    """What lies in `area` of each room, counted from the area's corner."""
    parts = (tuple(place for cell in room if (place := within(area, cell))) for room in rooms)
    return tuple(filter(None, parts))
