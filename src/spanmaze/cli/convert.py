from typing import Any

import click

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import check_distinct
from spanmaze.boards.board import Position
from spanmaze.boards.sizes import parse_window
from spanmaze.cli import options
from spanmaze.cli.destination import Destination
from spanmaze.cli.terminal import progress_bar
from spanmaze.fast.area import Area
from spanmaze.formats.reading import load, maze_or_store
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.window import within


@click.command()
@click.argument("file")
@click.option("--window", metavar="ROW,COL,WxH", help="Only this part: top left and size.")
@options.ends
@options.legend
@click.option("--corridor", type=int, metavar="TILES", help="The width of the floor in a map of tiles.")
@options.solution
@options.output
def convert(file: str, window: str | None, wall: str | None, marks: str | None, **output: Any) -> None:
    """Write a maze in another format. FILE may be - for standard input. Without -o, the maze is printed.

    \b
    Examples:
      spanmaze convert maze.json -o maze.svg
      spanmaze convert maze.txt --format ascii --solution
      spanmaze convert maze.txt --corridor 2 -o level.tmx
      spanmaze convert maze.zarr --window 5000,7000,80x60 -o part.png
    """
    start, goal, corridor = output.pop("start"), output.pop("goal"), output.pop("corridor")
    place = None if window is None else parse_window(window)
    check_distinct(output["paths"], [file])
    with progress_bar():
        if place:
            maze = _part(file, wall, marks, place, start, goal)
        else:
            maze = load(file, wall=wall, marks=marks).with_ends(start, goal)
    if corridor is not None:
        maze = maze.with_corridor(corridor)
    Destination(maze.board, corridor=corridor or 1, marks=bool(start or goal), **output).send(maze)


def _part(
    file: str, wall: str | None, marks: str | None, window: tuple[int, int, int, int], *ends: Position | None
) -> Maze:
    """The window of a maze, with its ends. Like the window, they are counted from the whole maze's corner."""
    row, column, width, height = window
    area = Area(row, column, height, width)
    for end in ends:
        if end and not within(area, end):
            raise SpanmazeError(
                f"position {end[0]},{end[1]} is outside the window. Count from the whole maze's corner."
            )
    part = maze_or_store(file, wall, marks).window(*window)
    return part.with_ends(*(end and within(area, end) for end in ends))
