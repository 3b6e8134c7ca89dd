"""The ends that coloured marks show. Green is a start and blue a goal; red is whichever the other mark is not."""

from dataclasses import replace

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.boards.board import Position
from spanmaze.formats.readers.picture.colors import Colors
from spanmaze.formats.readers.picture.sighting import Sighting
from spanmaze.mazes.grids import cell_grid, tile_of_gap
from spanmaze.mazes.maze import Maze

RED, GREEN, BLUE = range(3)
VIVID = 35  # out of 255: by how much a mark's channel exceeds the other two
PALE = 110  # a colour with no channel below this is a tint
DARK = 90  # and one with no channel above this is a shadow
ROOMY = 6  # pixels: a floor this wide is searched from side to side
MOST_SEARCHED = 10_000  # cells
PROBES = 23  # points on each of the three lines along which a cell is searched
MOST_SPILT = 5  # cells
LARGEST_SPOT = 8  # tiles a side


def with_dots(sighting: Sighting, colors: Colors) -> Sighting:
    """The sighting with the ends that are marked. A colour in several cells is a tint or a route, and marks nothing."""
    if colors.are_two:
        return sighting
    maze, marks = sighting.maze, _marks(sighting, colors)
    if len(marks) == 3:
        marks = _without_route(maze, marks)
    start = marks.pop(GREEN, None) or (marks.pop(RED) if len(marks) == 2 else None)
    goal = next(iter(marks.values()), None)
    if start and goal:
        return sighting._replace(maze=maze.with_ends(start, goal))
    if mark := start or goal:
        ways_out = {*(gap.position for gap in maze.gaps), maze.start, *maze.goals} - {mark, None}
        other = ways_out.pop() if len(ways_out) == 1 else None
        start, goal = start or other, goal or other
        return sighting._replace(maze=replace(maze, start=start, goals=(goal,) if goal else ()))
    return sighting


def _marks(sighting: Sighting, colors: Colors) -> dict[int, Position]:
    """The cell of each colour that just one cell has. A mark in a gap belongs to the cell behind it."""
    maze, ys, xs = sighting.maze, sighting.ys, sighting.xs
    cells = np.s_[:] if maze.board.is_tiles else np.s_[1::2]
    is_cell = cell_grid(maze.board)
    found = _vivid(colors, ys[cells], xs[cells]) & is_cell
    for gap in maze.gaps:
        row, column = tile_of_gap(gap)
        found[:, *gap.position] |= _vivid(colors, ys[[row]], xs[[column]])[:, 0, 0]
    if sighting.floor >= ROOMY and is_cell.size <= MOST_SEARCHED:  # a ring or a letter may miss the middle
        across = (xs[cells, None] + sighting.floor * np.linspace(-0.44, 0.44, PROBES)).ravel()
        down = (ys[cells, None] + sighting.floor * np.linspace(-0.25, 0.25, 3)).ravel()
        anywhere = _vivid(colors, down, across).reshape(3, len(is_cell), 3, -1, PROBES).any(axis=(2, 4)) & is_cell
        # A large mark may spill into the cells beside it. Farther than that goes only a thin route.
        is_known = found.any(axis=(1, 2)) & (anywhere.sum(axis=(1, 2)) <= MOST_SPILT)
        is_known |= _vivid(colors, ys[:1], xs[:1])[:, 0, 0]  # the walls' own colour is no mark
        found[~is_known] |= anywhere[~is_known]
    marks = {own: _spot(np.argwhere(places), maze.board.is_tiles) for own, places in enumerate(found)}
    return {own: spot for own, spot in marks.items() if spot}


def _spot(places: Indices, are_tiles: bool) -> Position | None:
    """The only place, or the middle one of a small square of tiles, as a mark in a wide corridor covers."""
    if not len(places):
        return None
    height, width = np.ptp(places, axis=0) + 1
    if len(places) > 1 and not (are_tiles and height == width <= LARGEST_SPOT and len(places) > 0.75 * height * width):
        return None
    row, column = places[np.abs(places - places.mean(axis=0)).sum(axis=1).argmin()].tolist()
    return row, column


def _vivid(colors: Colors, ys: Floats, xs: Floats) -> Flags:
    """Which of the points are red, which green and which blue."""
    planes = colors.at(ys.astype(np.intp), xs.astype(np.intp)).astype(np.int16)
    leads = np.array([planes[own] - np.maximum(planes[own - 1], planes[own - 2]) for own in range(3)])
    leads[RED] -= np.maximum(0, planes[GREEN] - planes[BLUE])  # orange is not red
    return np.asarray((leads >= VIVID) & (planes >= DARK) & (planes.min(axis=0) < PALE))


def _without_route(maze: Maze, marks: dict[int, Position]) -> dict[int, Position]:
    """Two of three marks, if the third is a route of one cell between them. Otherwise none."""
    for route, goal in ((RED, BLUE), (BLUE, RED)):
        if maze.solve(marks[GREEN], marks[goal]) == [marks[GREEN], marks[route], marks[goal]]:
            return {GREEN: marks[GREEN], goal: marks[goal]}
    return {}
