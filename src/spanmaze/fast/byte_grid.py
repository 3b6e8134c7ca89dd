"""A growing tree on a rectangle, as one byte a cell, with no list of walls.

Once a cell is reached, its byte says which way leads back towards the root. A border of reached cells round the grid
spares every check for the edge of the board. A first axis lists mazes, so one call can grow many.
"""

import numpy as np

from spanmaze.base.arrays import Bytes, Flags
from spanmaze.fast.ways import DOWN, RIGHT
from spanmaze.kernels.compile import helper, i64, u64
from spanmaze.kernels.randomness import pick

WAY, REACHED = 3, 4  # the parts of a byte: a reached cell holds `REACHED` plus its way back
NO_WAY_BACK = 8 + REACHED  # the root and the border

# A draw of one in twelve also serves as a draw of one in 1, 2, 3 or 4, so it can be made before the choices are known.
_CHOICES = [[way for way in range(4) if ways >> way & 1] or [0] for ways in range(16)]
_DRAWN = np.array([ways[twelfth * len(ways) // 12] for twelfth in range(12) for ways in _CHOICES], np.uint8)


def bordered(count: int, width: int, height: int, root: int) -> tuple[Bytes, int]:
    """`count` grids in which only the root is reached, and its place in one."""
    grids = np.full((count, height + 2, width + 2), NO_WAY_BACK, np.uint8)
    row, column = divmod(root, width)
    grids[:, 1:-1, 1:-1], grids[:, row + 1, column + 1] = 0, NO_WAY_BACK
    return grids, (row + 1) * (width + 2) + column + 1


@helper
def random_way(ways: int, key: np.uint64, draw: int) -> int:
    """One of the ways whose bits are set in `ways`: the one that `pick` would take from a list of them."""
    return i64(_DRAWN[u64(16 * pick(key, draw, 12) + ways)])


def read_walls(grids: Bytes, below: Flags, right: Flags) -> None:
    """Fill in the walls below and to the right of cells. A wall is open if a way back leads through it."""
    flat = grids.reshape(-1)  # NumPy is far quicker on one long row than on many short ones
    for walls, step, way in (below, grids.shape[-1], DOWN), (right, 1, RIGHT):
        is_open = flat == REACHED + way
        is_open[:-step] |= flat[step:] == REACHED + (way ^ 1)
        walls[...] = is_open.reshape(grids.shape)[..., 1 : walls.shape[-2] + 1, 1 : walls.shape[-1] + 1]


def memory(width: int, height: int) -> float:
    """About how many bytes one maze needs: the grid, the flags, and two bytes a cell to read one from the other."""
    return float(3 * (width + 2) * (height + 9) + 2 * width * height)
