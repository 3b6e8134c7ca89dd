"""Notice a dot in the walls' own colour, which the lattice would take for a wall."""

from itertools import product

import numpy as np

from spanmaze.base.arrays import Flags, Floats
from spanmaze.formats.readers.picture.page import View

LEAST = 6  # pixels: a smaller dot is as square as a tile
SHARP = 11  # pixels: blur alone can round a smaller tile that stands free, or the tip of a wall
INSET = 0.06  # of a tile: a dot that fills it leaves twice this much of each corner bare


def has_blot(view: View, walls: Flags, ys: Floats, xs: Floats) -> bool:
    """Whether a wall tile is round, or bulges into the floor. `ys` and `xs` are the lines between the tiles."""
    turned = view.transposed(), walls.T, xs, ys
    return _has_round(view, walls, ys, xs) or _bulges(view, walls, ys, xs) or _bulges(*turned)


def _has_round(view: View, walls: Flags, ys: Floats, xs: Floats) -> bool:
    """Whether a tile has an inked middle and four bare corners, although most have none."""
    heights, widths = np.diff(ys), np.diff(xs)
    rows, columns = heights >= LEAST, widths >= LEAST
    if not (rows.any() and columns.any()):
        return False

    def inked(down: float, along: float) -> Flags:
        return _inked(view, (ys[:-1] + down * heights)[rows], (xs[:-1] + along * widths)[columns])

    corners = np.array([inked(*corner) for corner in product((INSET, 1 - INSET), repeat=2)]).sum(0, np.uint8)
    around = np.pad(walls, 1)
    is_joined = (
        around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:] | (heights >= SHARP)[:, None]
    )
    corners = np.asarray(corners)[(walls & is_joined)[np.ix_(rows, columns)] & inked(0.5, 0.5)]
    return bool(np.any(corners == 0) and np.mean(corners >= 3) > 0.5)


def _bulges(view: View, walls: Flags, ys: Floats, xs: Floats) -> bool:
    """Whether a wall swells both upwards and downwards, or a thick one has a bump. A letter may touch a thin one."""
    heights, widths = np.diff(ys), np.diff(xs)
    rows = 1 + np.flatnonzero((heights[:-2] >= LEAST) & (heights[2:] >= LEAST))
    columns = np.flatnonzero(widths >= LEAST)
    if not (len(rows) and len(columns)):
        return False
    is_thick = (heights[rows] >= np.maximum(SHARP, heights[rows - 1] / 2))[:, None]
    swells = walls[np.ix_(rows, columns)]
    bumps = np.zeros_like(swells)
    for beside, edges in ((rows - 1, ys[rows]), (rows + 1, ys[rows + 1])):
        line = edges + (beside - rows) * (0.6 + heights[beside] / 20)
        left, middle, right = (_inked(view, line, xs[columns] + share * widths[columns]) for share in (0.1, 0.5, 0.9))
        middle &= walls[np.ix_(rows, columns)] & ~walls[np.ix_(beside, columns)]
        swells &= middle
        bumps |= middle & ~left & ~right & is_thick
    return bool(swells.any() or bumps.any())


def _inked(view: View, ys: Floats, xs: Floats) -> Flags:
    """Which points have ink, where rows `ys` cross columns `xs`."""
    height, width = view.pixels.shape
    points = np.ix_(ys.astype(np.intp).clip(0, height - 1), xs.astype(np.intp).clip(0, width - 1))
    return np.asarray(view.pixels[points])
