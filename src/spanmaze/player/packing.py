"""A board as the rule that lays out its cells, which is far shorter than a list of their sides.

`web/unpack.js` makes the list from it.
"""

from base64 import b64encode
from typing import Any

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.boards.board import Board
from spanmaze.boards.circle import Circle
from spanmaze.boards.hex import Hex
from spanmaze.boards.masked import Masked, unmasked
from spanmaze.boards.rows import Rows
from spanmaze.boards.square import Square
from spanmaze.boards.triangle import Triangle


def packed(board: Board) -> dict[str, Any] | None:
    """The rule, and which of its cells the board has. None for a shape of the user's own."""
    base = unmasked(board)
    rule: dict[str, Any]
    if isinstance(base, Rows) and type(base) in (Square, Hex, Triangle):
        rule = {"rows": base.height, "columns": base.width, **_pattern(type(base))}
    elif type(base) is Circle:
        rule = {"rings": base.counts.tolist()}
    else:
        return None
    if not isinstance(board, Masked):
        return {"rule": rule, "mask": None, "origin": [0, 0]}
    origin = base.centres[board.cells[0]] - board.centres[0]
    return {"rule": rule, "mask": bits(board.mask), "origin": origin.tolist()}


def bits(flags: Flags) -> str:
    """One bit a flag, high bit first, as base64."""
    return b64encode(np.packbits(flags).tobytes()).decode()


def _pattern(shape: type[Rows]) -> dict[str, Any]:
    """The block of 2x2 cells that repeats. It is measured in the middle of a small board, clear of the border."""
    sample = shape(6, 6)
    plan, period = sample.plan, sample.centres[sample.number_of(2, 2)] - sample.centres[0]
    block = []
    for row, column in (2, 2), (2, 3), (3, 2), (3, 3):
        cell = sample.number_of(row, column)
        sides = plan.cell == cell
        block.append(
            {
                "centre": (plan.centres[cell] - period).tolist(),
                "corners": (plan.segments[sides, :2] - period).tolist(),
                "steps": (np.column_stack(sample.locate(plan.neighbour[sides])) - (row, column)).tolist(),
            }
        )
    return {"period": period.tolist(), "block": block}
