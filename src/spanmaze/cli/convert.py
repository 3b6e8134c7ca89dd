from typing import Any

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Position
from spanmaze.boards.sizes import parse_window
from spanmaze.cli import options
from spanmaze.cli.destination import Destination
from spanmaze.cli.terminal import progress_bar
from spanmaze.formats.reading import is_store, load
from spanmaze.lattice.area import Area
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.window import within


@click.command()
@click.argument("file")
@click.option(
    "--window", metavar="ROW,COL,WxH", callback=options.parsed(parse_window), help="Only this part: top left and size."
)
@options.ends
@click.option("--corridor", type=int, metavar="TILES", help="The width of the floor in a map of tiles.")
@options.solution
@options.output
def convert(
    file: str,
    window: tuple[int, int, int, int] | None,
    start: Position | None,
    goal: Position | None,
    corridor: int | None,
    **output: Any,
) -> None:
    """Write a maze in another format. FILE may be - for standard input. Without -o, the maze is printed.

    \b
    Examples:
      spanmaze convert maze.json -o maze.svg
      spanmaze convert maze.txt --format ascii --solution
      spanmaze convert maze.txt --corridor 2 -o level.tmx
      spanmaze convert maze.zarr --window 5000,7000,80x60 -o part.png
    """
    with progress_bar():
        maze = _part(file, window, start, goal) if window else load(file).with_ends(start, goal)
    if corridor is not None:
        maze = maze.with_corridor(corridor)
    Destination(maze.board, corridor=corridor or 1, marks=bool(start or goal), **output).send(maze)


def _part(file: str, window: tuple[int, int, int, int], *ends: Position | None) -> Maze:
    """The ends count from the whole maze's corner, as the window does."""
    row, column, width, height = window
    area = Area(row, column, height, width)
    for end in ends:
        if end and not within(area, end):
            raise SpanmazeError(
                f"position {end[0]},{end[1]} is outside the window. Count from the whole maze's corner."
            )
    if is_store(file):
        from spanmaze.store import open_store

        part = open_store(file).window(*window)
    else:
        part = load(file).window(*window)
    return part.with_ends(*(end and within(area, end) for end in ends))
