"""The colours of an animation. All its frames share one palette, so a pixel left alone never flickers."""

from enum import IntEnum

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.drawing import style


class Paint(IntEnum):
    """A place in the palette. Where two paints overlap, the higher shows; 1 to 8 are for sets."""

    NONE = 0
    REACHED = 9
    UNDECIDED = 10
    FRONTIER = 11
    KEPT = 12
    LOOKED_AT = 13
    ROUTE = 14
    START = 15
    GOAL = 16


SET_PAINTS = range(Paint.NONE + 1, Paint.REACHED)
HERE, WAITING = SET_PAINTS[1], SET_PAINTS[2]  # a solver's cell, and those of its frontier
LOST = SET_PAINTS[1]  # a cell that is cut off

# Paul Tol's "light" scheme, for colour-blind readers too, less its grey, which would hide undecided walls.
_SETS = "77aadd ee8866 eedd88 ffaabb 99ddff 44bb99 bbcc33 aaaa00"
_SOLID = np.array(
    [
        style.PAPER,
        *(tuple(bytes.fromhex(color)) for color in _SETS.split()),
        (168, 220, 209),  # REACHED
        (201, 206, 216),  # UNDECIDED
        (232, 134, 12),  # FRONTIER
        style.INK,  # KEPT
        (214, 36, 159),  # LOOKED_AT
        style.ROUTE,
        style.START,
        style.GOAL,
    ]
)


def _blends(floors: range, lines: range, parts: int) -> list[Bytes]:
    """The shades between each paint of `floors` and each of `lines`, for pixels that the edge of a line crosses."""
    shares = np.arange(1, parts) / parts
    return [(_SOLID[a] + (_SOLID[b] - _SOLID[a]) * share).round() for a in floors for b in lines for share in shares]


PALETTE: Bytes = np.array(
    [
        *_SOLID,
        *_blends(range(1, Paint.UNDECIDED), range(Paint.UNDECIDED, Paint.ROUTE), 4),
        *_blends(range(1), range(Paint.UNDECIDED, len(_SOLID)), 9),
    ],
    np.uint8,
)


def nearest(colors: Bytes) -> Bytes:
    """For each row of red, green and blue, the closest place in the palette."""
    palette = PALETTE.astype(np.int32)
    return np.asarray(((palette**2).sum(axis=1) - colors @ (2 * palette.T)).argmin(axis=1), np.uint8)


# For each paint of a wall, the place in the palette of 256 steps from paper to that paint.
SHADES = {
    paint: nearest(np.linspace(PALETTE[Paint.NONE], PALETTE[paint], 256).astype(np.uint8))
    for paint in range(Paint.UNDECIDED, Paint.ROUTE)
}
