"""A maze as a game sees it: tiles of wall and floor, and the tiles of its ends and its solution."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices
from spanmaze.base.memory import require_memory
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.mazes import grids

MAX_CORRIDOR = 64


class TileMap(NamedTuple):
    """Where a board's cells fall on its map."""

    board: Board
    corridor: int

    @property
    def shape(self) -> tuple[int, int]:
        """The map's rows and columns."""
        square = self.board.grid_for("a map of tiles")
        border = not self.board.is_tiles
        return square.height * self._pitch + border, square.width * self._pitch + border

    @property
    def _pitch(self) -> int:
        return self.corridor + (not self.board.is_tiles)

    def tiles(self, passages: Flags, gaps: tuple[Gap, ...]) -> Bytes:
        """The map, with 1 for a wall. One that was read tile for tile stays as it was."""
        rows, columns = self.shape
        require_memory(2 * rows * columns, f"a map of {columns}x{rows} tiles")
        if self.board.is_tiles:
            result, widths = (~grids.cell_grid(self.board)).view(np.uint8), [self.corridor]
        else:
            result, widths = grids.tiles(self.board, passages, gaps), [1, self.corridor]
        for axis in (0, 1) if self.corridor > 1 else ():
            result = result.repeat(np.resize(widths, result.shape[axis]), axis)
        return result

    def places(self, cells: Indices) -> Indices:
        """The row and column of the middle tile of each cell."""
        first = self._pitch - self.corridor
        return np.asarray(np.column_stack(self.board.locate(cells)) * self._pitch + first + (self.corridor - 1) // 2)

    def position_at(self, tile: Position) -> Position:
        """The cell that a tile of floor belongs to. A gap in the border belongs to the cell behind it."""
        first = self._pitch - self.corridor
        return max(tile[0] - first, 0) // self._pitch, max(tile[1] - first, 0) // self._pitch

    def box_round(self, cells: Sequence[Position]) -> tuple[Position, Position]:
        """The top left and the bottom right tile of the smallest box that holds the floor of `cells`."""
        (rows, columns), first = zip(*cells, strict=True), self._pitch - self.corridor
        top, left, bottom, right = (
            part * self._pitch + first for part in (min(rows), min(columns), max(rows), max(columns))
        )
        return (top, left), (bottom + self.corridor - 1, right + self.corridor - 1)

    def doorway(self, a: Position, b: Position) -> tuple[Position, Position]:
        """Like `box_round`, for the tiles between two neighbours."""
        (top, left), (bottom, right) = self.box_round((a, b))
        down, along = (self.corridor, 0) if a[0] != b[0] else (0, self.corridor)
        return (top + down, left + along), (bottom - down, right - along)

    def is_in_gap(self, tile: Position, gap: Gap) -> bool:
        """Whether a tile is part of an opening in the border. On a mask, the cell before that may be missing."""
        narrow = (2 * (part // self._pitch) + (part % self._pitch > 0) for part in tile)
        return not self.board.is_tiles and tuple(narrow) == grids.tile_of_gap(gap)

    def path(self, cells: Indices) -> Indices:
        """The row and column of every tile on a walk through neighbouring cells."""
        places = self.places(cells)
        steps = np.repeat(np.sign(np.diff(places, axis=0)), self._pitch, axis=0)
        return np.asarray(np.cumsum(np.concatenate((places[:1], steps)), axis=0))


def characters_a_tile(walls: Flags) -> int:
    """How many characters of block text make one tile: 2 where it is drawn in `##`, so that tiles look square.

    A map whose rows are repeated too, or that would be left with fewer than three columns, is taken as it is.
    """
    across = _common_run(walls)
    return across if across > 1 and walls.shape[1] > 2 * across and _common_run(walls.T) == 1 else 1


def _common_run(walls: Flags) -> int:
    """The greatest number that divides every column at which a wall begins or ends."""
    return int(np.gcd.reduce(np.flatnonzero(np.diff(walls, append=False).any(axis=0)) + 1))
