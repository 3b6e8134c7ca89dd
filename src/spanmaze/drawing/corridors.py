"""The lines along the middles of a maze's corridors, in corridor widths."""

from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.boards.board import Board
from spanmaze.boards.plan import BORDER
from spanmaze.drawing.paths import Points, Segments, lines, points, rectangles, shifted
from spanmaze.mazes.grids import cell_grid
from spanmaze.mazes.maze import Maze

_SPECK = 0.01  # the length of a line that stands for a dot, since some viewers skip a line of no length


class Bridges(NamedTuple):
    """The cells that an open tunnel runs under."""

    cells: Indices
    centres: Points
    along: Points  # one step along each bridge, to the right or downwards


def specks(spots: Points) -> Segments:
    """A very short line at each spot, which a wide pen draws as a dot."""
    return lines(spots, spots + _SPECK)


def pitch(board: Board) -> float:
    """The least distance between the centres of two neighbouring cells."""
    if board.flat.grid:
        return 1
    centres, (a, b) = points(board.flat.centres), board.flat.graph.ends.T
    return float(abs(centres[a] - centres[b]).min(initial=1))


def area_of(board: Board) -> Segments:
    """Outlines that together cover every cell, and on a map its solid tiles too."""
    flat = board.base if board.is_tiles else board.flat
    one = rectangles(cell_grid(flat).view(np.uint8))[1] if flat.grid else flat.plan.segments
    return np.concatenate([shifted(one, x, y) for x, y in board.origins])


def open_pairs(maze: Maze) -> Indices:
    """The two cells of each passage that can be drawn, which is any but a stair."""
    is_drawn = maze.passages.copy()
    is_drawn[maze.board.links.stairs] = False
    return np.asarray(maze.board.graph.ends.compress(is_drawn, axis=0))


def middle_lines(board: Board, pairs: Indices, visited: Indices) -> tuple[Segments, Indices]:
    """The lines that join these pairs of cells, and for each line the cell whose colour it takes.

    On a circle, a line need not pass through the centre of its cell, except in the `visited` cells.
    """
    centres, (a, b) = points(board.centres), pairs.T
    alone = np.flatnonzero(np.bincount(pairs.ravel(), minlength=board.cell_count) == 0)
    if board.flat.base.is_round:
        path, cells = _round_the_rings(board, a, b, visited)
    else:
        path, cells = lines(centres[a], centres[b]), a
    return np.concatenate((path, specks(centres[alone]))), np.concatenate((cells, alone))


def _round_the_rings(board: Board, a: Indices, b: Indices, visited: Indices) -> tuple[Segments, Indices]:
    """A spoke through each door between two rings, and in each cell an arc from its first door to its last."""
    flat, everywhere = board.flat, np.arange(board.cell_count)
    # The hub is the middle of the rings on each cell's floor. A mask may have shifted it, or left its cell out.
    first_on_base = flat.base.centres[flat.base.cell_at(flat.positions(everywhere[:1])[0])]
    hubs = points(flat.base.centres[0] - first_on_base + flat.centres[0] + board.origins).repeat(flat.cell_count)
    places = points(board.centres) - hubs
    radii: Floats = np.hypot(places.real, places.imag).round(6)
    inner, outer = np.where(radii[a] <= radii[b], (a, b), (b, a))
    turn = np.angle(places[outer] * places[inner].conj())
    is_spoke = radii[inner] < radii[outer]

    # A door's angle is measured from the centre of its cell.
    doors = np.concatenate((np.where(is_spoke, turn, turn / 2), np.where(is_spoke, 0, -turn / 2), 0 * visited))
    cells = np.concatenate((inner, outer, visited))
    first, last = np.full((2, board.cell_count), [[np.inf], [-np.inf]])
    np.minimum.at(first, cells, doors)
    np.maximum.at(last, cells, doors)
    bent = np.flatnonzero((last - first > 1e-6) & (radii > 0))
    begins, ends = (hubs[bent] + places[bent] * np.exp(1j * angle[bent]) for angle in (first, last))

    inner, outer = inner[is_spoke], outer[is_spoke]
    spokes = lines(hubs[outer] + places[outer] * radii[inner] / radii[outer], hubs[outer] + places[outer])
    return np.concatenate((lines(begins, ends, radii[bent]), spokes)), np.concatenate((bent, outer))


def open_corners(maze: Maze) -> tuple[Points, Indices]:
    """The corners that no wall touches, as in a room, and a cell at each."""
    board = maze.board
    if board.flat.grid:
        return _open_corners_of_squares(maze)
    plan = board.plan
    stands = ~np.append(maze.passages, False)[plan.walls_of_sides(board.graph.ends)]  # `BORDER` picks the False
    corners = points(plan.segments[:, :2])
    # Each wall at a corner has a face that begins there. Rounding gives those beginnings one name, and the odd
    # offset keeps a corner from lying just between two names.
    names = np.rint(plan.segments[:, :2] * 64 + 0.123).astype(np.int64) @ np.array([1 << 32, 1], np.int64)
    _, sides, corner_of = np.unique(names, return_index=True, return_inverse=True)
    sides = sides[np.bincount(corner_of, stands) == 0]
    return corners[sides], plan.cell[sides]


def _open_corners_of_squares(maze: Maze) -> tuple[Points, Indices]:
    """Like `open_corners`, without a plan. A corner is open if one can go round it on both sides."""
    centres, (a, b) = points(maze.board.centres), open_pairs(maze).T
    right, below = np.full((2, len(centres) + 1), BORDER)
    for reached, step in ((right, 1), (below, 1j)):
        fits: Flags = abs(centres[b] - centres[a] - step) < 0.1
        reached[a[fits]] = b[fits]
    cells = np.flatnonzero((right[below] == below[right]) & (right[below] != BORDER))
    return centres[cells] + (0.5 + 0.5j), cells


def bridges_of(maze: Maze) -> Bridges:
    tunnels, crossings, _ = maze.board.links
    if not len(tunnels):
        return Bridges(crossings, *np.empty((2, 0), np.complex128))
    centres, is_open = points(maze.board.centres), maze.passages[tunnels]
    cells, mouths = crossings[is_open], maze.board.graph.ends[tunnels[is_open], 0]
    return Bridges(cells, centres[cells], np.where(abs((centres[mouths] - centres[cells]).real) > 0.5, 1j, 1 + 0j))


def broken_under(path: Segments, clear: float) -> Segments:
    """A route's line, with the middle left out of each step through a tunnel, up to `clear` from the crossing."""
    starts, ends = points(path[:, :2]), points(path[:, 2:4])
    is_under = abs(ends - starts) > 1.5  # any other step is one cell long
    kept = np.where(is_under, (ends - starts) / 2 * (1 - clear), 0)
    halves = np.hstack((lines(starts, np.where(is_under, starts + kept, ends)), lines(ends - kept, ends)))
    return halves.reshape(-1, 5)[np.column_stack((np.ones_like(is_under), is_under)).ravel()]
