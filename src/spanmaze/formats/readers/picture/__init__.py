"""Pictures of square mazes.

Guess the walls' colour (`colors`), find the maze on the page (`page`), fit a lattice to the edges of its walls
(`lattice`), and read that as `cells` or as `tiles`. A guess stands only if its walls account for the picture.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, tee

import numpy as np

from spanmaze.base import images
from spanmaze.base.errors import Phrase, SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.base.raster import IN_BROWSER, Paletted
from spanmaze.formats.readers.picture import cells, ours, page, tiles
from spanmaze.formats.readers.picture.colors import Colors
from spanmaze.formats.readers.picture.dots import with_dots
from spanmaze.formats.readers.picture.sighting import (
    NEARLY_ALL,
    Misfit,
    Progress,
    Sighting,
    best,
    is_sure,
    largest_share,
)
from spanmaze.formats.seal import maze_in_png
from spanmaze.mazes.maze import Maze, Original

BYTES_PER_PIXEL = 16
FEWEST_CELLS, MOST_PASSAGES = 16, 1.3  # of a second maze. A perfect one has a passage a cell, and open floor has two


def read(content: bytes) -> Maze:
    """The maze in a PNG, JPEG, GIF, BMP or WebP file. One read from the pixels keeps the file as its `original`."""
    if sealed := maze_in_png(content):
        return sealed
    paletted = Paletted.in_browser(content) if IN_BROWSER else None
    sighting = paletted and not ours.has_other_paint(paletted) and ours.sight(paletted)
    sighting = sighting or _with_pillow(content)
    if sighting.has_blot:
        raise SpanmazeError(
            "a dot in the walls' colour may or may not be a wall. Erase it, or give it another colour.",
            code="picture.blot",
        )
    return replace(sighting.maze, original=Original(content, sighting.ys, sighting.xs, sighting.floor))


def _with_pillow(content: bytes) -> Sighting:
    header = images.opened("the file", content, images.MAX_MAZE_PIXELS)
    require_memory(BYTES_PER_PIXEL * header.width * header.height, "reading the picture", "Scale it down.")
    report("Reading the picture", 0)
    image = images.decoded("the file", header)
    if (paletted := Paletted.of(image)) and (sighting := ours.sight(paletted)):
        return with_dots(sighting, Colors(image)) if ours.has_other_paint(paletted) else sighting
    colors = Colors(image)
    sighting = _fittest(colors)
    if sighting.view and any(map(_shows_a_maze, page.views_beside(sighting.view))):
        raise SpanmazeError(
            "the picture shows more than one maze. Crop it to the one that you want.", code="picture.several"
        )
    return with_dots(sighting, colors)


def _shows_a_maze(view: page.View) -> bool:
    """Whether it holds a maze beyond doubt, and not a letter, a table or an empty box."""
    for sight in cells.sight, tiles.sight:
        with suppress(Misfit):
            maze = sight(view).maze
            count = maze.board.cell_count
            is_walled = np.count_nonzero(maze.passages) < MOST_PASSAGES * count
            return bool(count >= FEWEST_CELLS and is_walled and largest_share(maze) >= NEARLY_ALL)
    return False


def _fittest(colors: Colors) -> Sighting:
    """The maze that fits best, or an error that says why the guess that got farthest failed."""
    found: list[Sighting] = []
    misfits: list[Misfit] = []
    for sighting in _sightings(colors, misfits):
        if is_sure(sighting):
            return sighting
        found.append(sighting)
    if chosen := best(found, any(misfit.progress == Progress.ALL_BUT_A_WALL for misfit in misfits)):
        return chosen
    if found:
        misfits.append(Misfit(Progress.LATTICE, "either colour may be the walls'", code="misfit.colours"))
    farthest = max(misfits, key=lambda misfit: misfit.progress, default=None)
    cause = farthest.cause if farthest else Phrase("it shows no walls", code="misfit.blank")
    message = "no square maze fits the picture: {cause}. Use a sharp, upright picture of one maze."
    raise SpanmazeError(message, code="picture.noMaze", cause=cause)


def _sightings(colors: Colors, misfits: list[Misfit]) -> Iterator[Sighting]:
    """For each colour that the walls may have, at most one maze with a border and one without.

    Why a colour gave none is added to `misfits`.
    """
    for wall, paper in colors.guesses():
        inks = tee(colors.inks(wall, paper), 3)  # each is worked out once, when it is first needed
        as_cells = ((cells.sight, view) for ink in inks[0] for view in page.views(colors, ink))
        as_tiles = ((tiles.sight, view) for ink in inks[1] for view in page.views(colors, ink))
        unbordered = (
            (tiles.sight_borderless, view) for ink in islice(inks[2], 2) for view in page.whole_views(colors, ink)
        )
        failures: list[Misfit] = []
        is_seen = False
        for attempts in (chain(as_cells, as_tiles), unbordered):
            for sight, view in attempts:
                try:
                    yield sight(view)
                except Misfit as misfit:
                    failures.append(misfit.with_traceback(None))
                else:
                    is_seen = True
                    break
        misfits += [] if is_seen else failures
