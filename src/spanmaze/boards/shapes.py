"""The table of shapes."""

from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.boards.board import Board
from spanmaze.boards.circle import Circle
from spanmaze.boards.hex import Hex
from spanmaze.boards.rows import Rows
from spanmaze.boards.sizes import parse_size
from spanmaze.boards.square import Square
from spanmaze.boards.triangle import Triangle

SHAPES: dict[str, type[Rows] | type[Circle]] = {kind.shape: kind for kind in (Square, Hex, Triangle, Circle)}


def whole_board(shape: str, size: str | int | None = None) -> Board:
    """The board of a shape, from its size as typed.

    >>> whole_board("hex", "8x5"), whole_board("circle", 4)
    (Hex(width=8, height=5), Circle(rings=4))
    """
    kind = look_up("shape", shape, SHAPES)
    if issubclass(kind, Rows):
        return kind(*parse_size("20x12" if size is None else str(size)))
    width, height = parse_size("10" if size is None else str(size))
    if width != height:
        raise SpanmazeError(f"a circle's size is one number, its rings, such as 10; not {size}.")
    return kind(width)
