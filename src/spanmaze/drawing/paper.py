"""Lengths on paper. They are in points, 72 to the inch, from the top left of the page."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from spanmaze.boards.board import Board
from spanmaze.boards.plan import BORDER

INCH = 72.0
MM = INCH / 25.4

PaperName: TypeAlias = Literal["a4", "letter"]
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (8.5 * INCH, 11 * INCH)}
THINNEST_LINE = 0.75  # a printing press may lose anything finer
SMALLEST_TEXT = 7  # the least that printers of books accept


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    def less(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def grown(self, margin: float) -> "Box":
        return self.less(-margin, -margin, -margin, -margin)

    def with_(self, other: "Box") -> "Box":
        """The least box that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def holds(self, other: "Box") -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def meets(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def split(self, columns: int, rows: int, space: float) -> list["Box"]:
        """Equal boxes with `space` between them, in reading order."""
        across, down = (self.width + space) / columns, (self.height + space) / rows
        return [
            Box(self.x + column * across, self.y + row * down, across - space, down - space)
            for row in range(rows)
            for column in range(columns)
        ]


class Fit(NamedTuple):
    """Where a board lies on a page: its top left corner, a corridor's width and a wall's thickness."""

    x: float
    y: float
    cell: float
    wall: float

    @classmethod
    def of(cls, board: Board, box: Box, share: float, thickest: float = np.inf) -> "Fit":
        """As large as `box` holds, in its middle, with walls that take `share` of a corridor."""
        width, height = board.extent
        wall = min(box.width / (width + share), box.height / (height + share)) * share
        wall = max(THINNEST_LINE, min(thickest, wall))
        cell = min((box.width - wall) / width, (box.height - wall) / height)
        return cls(box.middle - width * cell / 2, box.y + (box.height - height * cell) / 2, cell, wall)

    def leaves(self, room: float, board: Board) -> bool:
        """Whether every corridor and every door is at least `room` wide, between the inked walls."""
        needed = room + self.wall
        # A huge board fails the first test, so its plan is never laid out for the second.
        return self.cell >= needed and self.cell * narrowest_door(board) >= needed


def narrowest_door(board: Board) -> float:
    """The shortest inner wall from corner to corner, in corridor widths."""
    if board.flat.grid:
        return 1
    doors = board.plan.segments[board.plan.neighbour != BORDER]
    return float(np.hypot(*(doors[:, 2:4] - doors[:, :2]).T).min(initial=1))
