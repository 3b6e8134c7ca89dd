"""Pictures of square mazes.

Guess the walls' colour (`colors`), find the maze on the page (`page`), fit a lattice to the edges of its walls
(`lattice`), and read that as `cells` or as `tiles`. A guess stands only if its walls account for the picture.
"""

from collections.abc import Iterator
from dataclasses import replace

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.boards.masks import raster
from spanmaze.formats.readers.picture import cells, ours, page, tiles
from spanmaze.formats.readers.picture.colors import Colors
from spanmaze.formats.readers.picture.dots import with_dots
from spanmaze.formats.readers.picture.sighting import Misfit, Sighting
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.original import Original
from spanmaze.mazes.search import Search

BYTES_A_PIXEL = 16
SURE_FROM = 200  # cells: with so many, a negative never has just two gaps in its border


def read(content: bytes) -> Maze:
    """The maze in a PNG, JPEG, GIF, BMP or WebP file. It keeps the file as its `original`."""
    header = raster.opened("the file", content, raster.MAX_MAZE_PIXELS)
    require_memory(BYTES_A_PIXEL * header.width * header.height, "reading the picture", "Scale it down.")
    report("Reading the picture", 0)
    image = raster.decoded("the file", header)
    if (sighting := ours.sight(image)) is None:
        colors = Colors(image)
        sighting = with_dots(_best(colors), colors)
    return replace(sighting.maze, original=Original(content, sighting.ys, sighting.xs, sighting.floor))


def _best(colors: Colors) -> Sighting:
    """The negative of a maze is often a maze too, so a doubtful sighting has to compete with the others."""
    found: list[Sighting] = []
    misfits: list[Misfit] = []
    for sighting in _sightings(colors, misfits):
        maze = sighting.maze
        if maze.start and maze.board.cell_count >= SURE_FROM:
            return sighting
        if not sighting.has_moat or _is_perfect(maze) or (sighting.is_dark and _is_one_region(maze)):
            found.append(sighting)
    if not found:
        cause = max(misfits, key=lambda misfit: misfit.progress, default="it shows no walls")
        raise SpanmazeError(f"no square maze fits the picture: {cause}. Use a sharp, upright picture of one maze.")
    return found[0] if len(found) == 1 else max(found, key=_merit)


def _merit(sighting: Sighting) -> tuple[bool, bool, bool, int]:
    """The negative of a maze without a margin is smaller; with one, it has a moat, which is a loop."""
    maze = sighting.maze
    is_closed = len(maze.gaps) <= 2
    is_usual = is_closed and not sighting.has_moat and _is_one_region(maze)
    return is_usual, sighting.has_moat and _is_perfect(maze), sighting.is_dark or bool(maze.start), sighting.area


def _is_perfect(maze: Maze) -> bool:
    return maze.passages.sum() == maze.board.cell_count - 1 and _is_one_region(maze)


def _is_one_region(maze: Maze) -> bool:
    return not Search(maze.board, maze.passages).regions().any()


def _sightings(colors: Colors, misfits: list[Misfit]) -> Iterator[Sighting]:
    """At most one for each colour that the walls may have. Cells come before tiles."""
    for wall, paper in colors.guesses():
        attempts = (
            (reader, view)
            for reader in (cells, tiles)
            for ink in colors.inks(wall, paper)
            for view in page.views(colors, ink)
        )
        for reader, view in attempts:
            try:
                yield reader.sight(view)
                break
            except Misfit as misfit:
                misfits.append(misfit.with_traceback(None))
