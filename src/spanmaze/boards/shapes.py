"""The table of shapes."""

from typing import Literal, TypeAlias

from spanmaze.base.errors import look_up
from spanmaze.boards.board import Board
from spanmaze.boards.circle import Circle
from spanmaze.boards.hex import Hex
from spanmaze.boards.rows import Rows
from spanmaze.boards.square import Square
from spanmaze.boards.triangle import Triangle

ShapeName: TypeAlias = Literal["square", "hex", "triangle", "circle"]
SHAPES: dict[ShapeName, type[Rows] | type[Circle]] = {
    "square": Square,
    "hex": Hex,
    "triangle": Triangle,
    "circle": Circle,
}


def whole_board(shape: str, size: str | int | None = None) -> Board:
    """The board of a shape, from its size as typed.

    >>> whole_board("hex", "8x5"), whole_board("circle", 4)
    (Hex(width=8, height=5), Circle(rings=4))
    """
    return look_up("shape", shape, SHAPES).of_size(None if size is None else str(size))
