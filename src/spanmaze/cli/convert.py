from dataclasses import replace
from typing import Any

import click

from spanmaze.boards.board import Position
from spanmaze.cli import options
from spanmaze.cli.destination import Destination
from spanmaze.cli.terminal import progress_bar
from spanmaze.formats import load


@click.command()
@click.argument("file")
@options.ends
@click.option("--corridor", type=int, metavar="TILES", help="The width of the floor in a map of tiles.")
@options.solution
@options.output
def convert(file: str, start: Position | None, goal: Position | None, corridor: int | None, **output: Any) -> None:
    """Write a maze in another format. FILE may be - for standard input. Without -o, the maze is printed.

    \b
    Examples:
      spanmaze convert maze.json -o maze.svg
      spanmaze convert maze.txt --format ascii --solution
      spanmaze convert maze.txt --corridor 2 -o level.tmx
    """
    with progress_bar():
        maze = load(file).with_ends(start, goal)
    if corridor is not None and corridor != maze.corridor:
        maze = replace(maze, corridor=corridor, recipe=None)
    Destination(maze.board, corridor=corridor or 1, marks=bool(start or goal), **output).send(maze)
